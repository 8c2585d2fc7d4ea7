//! What a name means at this point of the text. Every name is declared and looked up here.

use syn::visit_mut::VisitMut;

use super::expressions::ungrouped;
use super::inference::Unknown;
use super::refusals::FOLLOWS_FROM_ANOTHER;
use super::{Reader, Result, outside, refuse};
use crate::engine::code::tree::Slot;
use crate::engine::code::types::Type;

/// The prelude's names that a pattern matches, as it does a constant's.
pub const VARIANTS: [&str; 4] = ["None", "Some", "Ok", "Err"];

pub enum Meaning {
    Variable(Slot),
    /// The index of a function or a constant.
    Item(usize),
}

impl Reader<'_> {
    /// A variable hides the file's functions and constants, and those hide the ones in `spec.rs`.
    pub(super) fn meaning(&self, name: &syn::Ident) -> Option<Meaning> {
        let item = || self.functions.iter().rposition(|item| *name == item.name);
        self.variable(name).map(Meaning::Variable).or_else(|| item().map(Meaning::Item))
    }

    pub(super) fn variable(&self, name: &syn::Ident) -> Option<Slot> {
        self.alive.iter().copied().rfind(|&slot| *name == self.local(slot).name)
    }

    /// Whether both the file and `spec.rs` have something of this name.
    pub(super) fn hides_the_specification(&self, name: &syn::Ident) -> bool {
        let specified = &self.earlier.functions;
        let is_own = !matches!(self.meaning(name), Some(Meaning::Item(item)) if item < specified.len());
        is_own && specified.iter().any(|item| *name == item.name)
    }

    /// Declares the variable in a pattern such as `mut best`, `&prize` or `_`.
    ///
    /// A shared reference is read as a copy of the number that it points to. rustc lets nothing change that number
    /// while the reference is in use.
    pub(super) fn declare_immutable(&mut self, pattern: &syn::Pat, ty: Type<Unknown>) -> Result<Slot> {
        let slot = self.unnamed(ty);
        self.name_immutable(slot, pattern).map(|()| slot)
    }

    pub(super) fn name_immutable(&mut self, slot: Slot, pattern: &syn::Pat) -> Result<()> {
        self.name(slot, pattern)?;
        if self.local(slot).is_mutable { refuse(pattern, "only a `let` statement may say `mut`") } else { Ok(()) }
    }

    /// Gives an unnamed variable the name in `pattern`.
    pub(super) fn name(&mut self, slot: Slot, pattern: &syn::Pat) -> Result<()> {
        let ty = self.local(slot).ty;
        match pattern {
            syn::Pat::Wild(_) => Ok(()),
            syn::Pat::Reference(syn::PatReference { mutability: None, pat, .. }) => self.name(slot, pat),
            syn::Pat::TupleStruct(item)
                if self.is_exercise && item.path.is_ident("Reverse") && item.elems.len() == 1 =>
            {
                self.name(slot, &item.elems[0])
            }
            syn::Pat::Type(annotated) => {
                let written = self.written_type(&annotated.ty)?;
                self.expect(pattern, ty, written)?;
                self.name(slot, &annotated.pat)
            }
            syn::Pat::Ident(syn::PatIdent { by_ref: None, subpat: None, mutability, ident, .. }) => {
                let is_constant = self.functions.iter().any(|item| item.is_constant && *ident == item.name);
                if is_constant || VARIANTS.iter().any(|variant| ident == variant) {
                    return refuse(
                        ident,
                        format_args!("Rust takes `{ident}` for a value to match, not a new variable"),
                    );
                }
                let local = self.local_mut(slot);
                (local.name, local.is_mutable) = (ident.to_string(), mutability.is_some());
                self.alive.push(slot);
                Ok(())
            }
            _ => outside(pattern),
        }
    }

    /// Declares a name whose own line was refused, so that the lines that use it are not blamed for that.
    pub(super) fn declare_refused(&mut self, name: String) {
        let slot = self.unnamed(Type::Bool);
        let local = self.local_mut(slot);
        (local.name, local.unusable) = (name, Some(FOLLOWS_FROM_ANOTHER.to_owned()));
        self.alive.push(slot);
    }

    /// The same, for each variable in a pattern.
    pub(super) fn refuse_names(&mut self, pattern: &syn::Pat) {
        struct Declared(Vec<String>);
        impl VisitMut for Declared {
            fn visit_pat_ident_mut(&mut self, name: &mut syn::PatIdent) {
                self.0.push(name.ident.to_string());
            }
        }
        let mut declared = Declared(Vec::new());
        declared.visit_pat_mut(&mut pattern.clone());
        declared.0.into_iter().filter(|name| name != "None").for_each(|name| self.declare_refused(name));
    }

    /// Refuses text such as `name[i].method()` if the name that it begins with may not be used.
    pub(super) fn refuse_unusable(&self, text: &syn::Expr) -> Result<()> {
        match ungrouped(text) {
            syn::Expr::MethodCall(syn::ExprMethodCall { receiver: first, .. })
            | syn::Expr::Call(syn::ExprCall { func: first, .. })
            | syn::Expr::Index(syn::ExprIndex { expr: first, .. })
            | syn::Expr::Field(syn::ExprField { base: first, .. }) => self.refuse_unusable(first),
            syn::Expr::Path(path)
                if let Some(slot) = path.path.segments.first().and_then(|first| self.variable(&first.ident))
                    && let Some(reason) = &self.local(slot).unusable =>
            {
                refuse(path, reason)
            }
            _ => Ok(()),
        }
    }

    /// The variables that are sure to have a value here.
    pub(super) fn existing(&self) -> Vec<Slot> {
        let exists = |slot: &Slot| self.local(*slot).unusable.is_none() && self.local(*slot).stands_for.is_none();
        self.alive.iter().copied().filter(exists).collect()
    }

    /// Reads a closure, a branch or a block. Whatever `read` declares is forgotten afterwards.
    pub(super) fn scoped<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped_once(|reader| reader.not_once(read))
    }

    /// The same, for a statement whose head is worked out exactly once.
    pub(super) fn scoped_once<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.alive.len();
        let result = read(self);
        self.alive.truncate(before);
        result
    }
}
