//! The snapshots that the book includes, for every test program that makes some.

/// Compares `text` with `snapshots/FOLDER/NAME.snap`, in which it starts at line 4. The usual folder is `lab`.
pub fn snapshot(path: &str, text: &str) {
    let (folder, name) = path.split_once('/').unwrap_or(("lab", path));
    let folder = format!("../../snapshots/{folder}");
    insta::with_settings!(
        { snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, text) }
    );
}
