//! `check` and `race` on a Rust file that has only `fast`.

use super::lab::Lab;

const BEST_TRADE: &str = include_str!("../subset/ordinary/best-trade.rs");

#[test]
#[ignore = "slow"]
fn a_right_function_passes() {
    Lab::new().write("my.rs", BEST_TRADE).run(&["check", "best-trade", "my.rs"]).assert_says(0, "passed");
}

#[test]
fn a_function_is_raced_with_its_invariants_and_helpers() {
    let helper =
        "fn is_cheapest(a: &[i64], low: i64) -> bool { is_lowest(a, low) && HashMap::<u8, u8>::new().is_empty() }";
    let lab = Lab::new();
    lab.write("my.rs", format!("//! There is no fn main here.\n{BEST_TRADE}{helper} // The end"));
    lab.run(&["race", "best-trade", "my.rs"]).assert_says(0, "my.rs");
}

#[test]
fn a_fault_is_shown_with_the_file_s_own_line() {
    let lab = Lab::new();
    let check = |old, new| {
        lab.write("my.rs", BEST_TRADE.replace(old, new));
        lab.finish(lab.command(&["check", "best-trade", "my.rs"]).env_remove("RUST_BACKTRACE").output().unwrap())
    };
    check("price - lowest", "price - prices[day + 1]").assert_says(1, "my.rs:6");
    check("price - lowest", "price - cheapest").assert_says(1, "my.rs:6");
    check("prices: &[i64]", "_: usize, prices: &[i64]").assert_says(1, "takes 2 arguments");
}

#[test]
fn a_file_s_own_main_is_kept() {
    let lab = Lab::new();
    lab.write("my.rs", "fn fast() -> i64 { 77 }\nfn main() { println!(\"{}\", fast()); }");
    lab.run(&["check", "best-trade", "my.rs"]).assert_says(1, "Actual 77");
}
