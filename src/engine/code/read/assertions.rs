//! `assert!`, which runs, and `invariant!`, which does not.

use proc_macro2::{TokenStream, TokenTree};
use syn::punctuated::Punctuated;

use super::expressions::ungrouped;
use super::items::spelling;
use super::refusals::refusal;
use super::{Reader, Result, line_of, outside, refuse};
use crate::engine::code::tree::{Action, Expr, Failure, Invariant};
use crate::engine::code::types::Type;

pub fn arguments(call: &syn::Macro) -> Result<Vec<syn::Expr>> {
    Ok(call.parse_body_with(Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated)?.into_iter().collect())
}

fn names_in(tokens: TokenStream) -> Vec<syn::Ident> {
    let names = |token| match token {
        TokenTree::Ident(name) => vec![name],
        TokenTree::Group(group) => names_in(group.stream()),
        TokenTree::Punct(_) | TokenTree::Literal(_) => Vec::new(),
    };
    tokens.into_iter().flat_map(names).collect()
}

impl Reader<'_> {
    pub(super) fn assertion(&mut self, call: &syn::Macro) -> Result<Action> {
        match &*spelling(&call.path) {
            "assert" | "debug_assert" => {
                Ok(Action::Assert(self.asserted(call)?, Failure::Fault("the assertion fails")))
            }
            "invariant" => {
                self.refuse_two_meanings(call);
                self.types.is_in_an_invariant = true;
                let invariant = self.not_once(|reader| reader.invariant(call));
                self.types.is_in_an_invariant = false;
                invariant.map(Action::Invariant)
            }
            _ => outside(call),
        }
    }

    fn asserted(&mut self, call: &syn::Macro) -> Result<Expr> {
        match &arguments(call)?[..] {
            [fact] => self.of_type(fact, Type::Bool),
            [fact, syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(message), .. })] => {
                // `{x:width$}` and `{x:.digits$}` make a `usize` of a variable. No other placeholder settles a type.
                if message.value().split_once('{').is_some_and(|(_, rest)| rest.contains('$')) {
                    return refuse(message, "a `$` after a `{` can settle a variable's type, so leave it out");
                }
                self.of_type(fact, Type::Bool)
            }
            _ => outside(call),
        }
    }

    /// We take the file's own meaning of a name, but the course's `invariant!` has rustc take the one in `spec.rs`.
    /// rustc never runs that line, so the choice can reach the code only through a type that is still open.
    fn refuse_two_meanings(&mut self, call: &syn::Macro) {
        let names = names_in(call.tokens.clone());
        let is_open = |name| self.variable(name).is_some_and(|slot| self.types.is_left_open(self.local(slot).ty));
        if self.types.is_settled
            && !self.types.is_incomplete
            && let Some(twofold) = names.iter().find(|name| self.hides_the_specification(name))
            && let Some(open) = names.iter().find(|name| is_open(name))
        {
            let advice = format!("so rename your `{twofold}`, or write the type of `{open}`");
            let reason = format!("Rust may learn a type from the `{twofold}` in spec.rs, {advice}");
            self.refusals.push(refusal(twofold, reason));
        }
    }

    fn invariant(&mut self, call: &syn::Macro) -> Result<Invariant> {
        let (fact, spends) = match &arguments(call)?[..] {
            [fact] => (self.of_type(fact, Type::Bool)?, None),
            [fact, syn::Expr::Assign(spends)] if spelling(&spends.left) == "spends" => {
                (self.of_type(fact, Type::Bool)?, Some(self.integer(&spends.right)?.0))
            }
            _ => return outside(call),
        };
        Ok(Invariant { facts: vec![(line_of(call), fact)], spends, alive: self.existing(), has_a_turn: false })
    }

    /// `answer == naive(input)`, either way round, is `statement(input, answer)`, which allows no other answer.
    pub(super) fn agrees_with_naive(&mut self, sides: [&syn::Expr; 2]) -> Result<Option<Expr>> {
        let Some(statement) = self.earlier.functions.iter().position(|function| function.name == "statement") else {
            return Ok(None);
        };
        for [answer, other] in [sides, [sides[1], sides[0]]] {
            if let syn::Expr::Call(call) = ungrouped(other)
                && let syn::Expr::Path(path) = &*call.func
                && let Some(name) = path.path.get_ident().filter(|name| self.is_the_problem_s_naive(name))
                && self.types.is_in_an_invariant
            {
                let takes = self.functions[statement].parameters.len().saturating_sub(1);
                if call.args.len() != takes {
                    return refuse(name, format_args!("`naive` takes {takes} arguments"));
                }
                let arguments: Vec<&syn::Expr> = call.args.iter().chain([answer]).collect();
                return Ok(Some(self.own_call(name, statement, &arguments)?.0));
            }
        }
        Ok(None)
    }

    pub(super) fn is_the_problem_s_naive(&self, name: &syn::Ident) -> bool {
        name == "naive" && self.meaning(name).is_none()
    }
}
