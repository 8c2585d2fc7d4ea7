//! `include_dir!` does not notice a new file by itself. Only a release build of the command embeds more than the listings.

fn main() {
    println!("cargo::rerun-if-changed=book/listings");
    let is_set = |name| std::env::var_os(name).is_some();
    if is_set("CARGO_FEATURE_LAB") && !is_set("CARGO_CFG_DEBUG_ASSERTIONS") {
        for folder in ["book", "snapshots", "src/engine/course", "src/problems", "tests/course"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
