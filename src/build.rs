//! `include_dir!` does not notice a new file by itself. Only a release build embeds more than the listings.

fn main() {
    println!("cargo::rerun-if-changed=book/listings");
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        for folder in ["book", "snapshots", "src/engine/course", "src/problems", "tests/course"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
