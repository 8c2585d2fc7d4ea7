//! `use`, and the functions that it may bring in.

use super::items::spelling;
use super::{Reader, Result, outside};
use crate::engine::code::tree::Operator;

const ALLOWED: [&str; 7] = [
    "std::cmp",
    "std::cmp::self",
    "std::cmp::max",
    "std::cmp::min",
    "std::cmp::Ordering",
    "std::collections::HashMap",
    "std::collections::VecDeque",
];

/// Each path, written out, and the name that it brings in.
fn paths(tree: &syn::UseTree) -> Vec<(String, String)> {
    match tree {
        syn::UseTree::Path(outer) => {
            paths(&outer.tree).into_iter().map(|(rest, name)| (format!("{}::{rest}", outer.ident), name)).collect()
        }
        syn::UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
        syn::UseTree::Name(last) => vec![(last.ident.to_string(), last.ident.to_string())],
        syn::UseTree::Rename(last) => vec![(format!("{} as {}", last.ident, last.rename), last.rename.to_string())],
        syn::UseTree::Glob(_) => vec![("*".to_owned(), "*".to_owned())],
    }
}

impl Reader<'_> {
    pub(super) fn import(&mut self, import: &syn::ItemUse) -> Result<()> {
        let mut result = Ok(());
        for (path, name) in paths(&import.tree) {
            if ALLOWED.contains(&&*path) {
                self.imported.push(name);
            } else {
                self.declare_refused(name);
                result = outside(import);
            }
        }
        result
    }

    /// What a path means, if it is `std::cmp::max` or `std::cmp::min`.
    pub(super) fn in_std_cmp(&self, path: &syn::ExprPath) -> Option<Operator> {
        let spelt = spelling(path);
        let name = match path.path.get_ident() {
            Some(name) => (self.imported.contains(&spelt) && self.variable(name).is_none()).then_some(&*spelt),
            None => spelt.trim_start_matches("std::").strip_prefix("cmp::"),
        };
        match name? {
            "max" => Some(Operator::Max),
            "min" => Some(Operator::Min),
            _ => None,
        }
    }
}
