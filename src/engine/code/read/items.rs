//! Functions, constants and the types that they name.

use quote::ToTokens;

use super::inference::Unknown;
use super::library::is_left_unread;
use super::names::VARIANTS;
use super::{Reader, Refusal, Result, line_of, outside, refuse};
use crate::engine::code::tree::{Action, Function, Statement};
use crate::engine::code::types::{Integer, Type};

const MOST_FUNCTIONS: usize = 100;

/// A path or a type, without its spaces.
pub fn spelling(text: &impl ToTokens) -> String {
    text.to_token_stream().to_string().replace(' ', "")
}

pub fn name_of(item: &syn::Item) -> Option<&syn::Ident> {
    match item {
        syn::Item::Fn(function) => Some(&function.sig.ident),
        syn::Item::Const(syn::ItemConst { ident, .. })
        | syn::Item::Static(syn::ItemStatic { ident, .. })
        | syn::Item::Struct(syn::ItemStruct { ident, .. })
        | syn::Item::Enum(syn::ItemEnum { ident, .. })
        | syn::Item::Mod(syn::ItemMod { ident, .. }) => Some(ident),
        _ => None,
    }
}

impl Reader<'_> {
    pub(super) fn file(mut self, file: &syn::File) -> Self {
        let mut items: Vec<&syn::Item> = file.items.iter().collect();
        items.retain(|item| !(self.is_exercise && is_left_unread(item)));
        // Imports and constants come first, since they limit the names of functions and parameters further up too.
        items.sort_by_key(|item| (!matches!(item, syn::Item::Use(_)), !matches!(item, syn::Item::Const(_))));
        items.retain(|item| self.announce(item));
        let refused = self.alive.clone();
        for (index, item) in (self.earlier.functions.len()..).zip(items) {
            (self.current, self.alive) = (index, [&refused[..], &self.functions[index].parameters].concat());
            self.functions[index].body = match item {
                syn::Item::Fn(function) => self.block(&function.block, true),
                syn::Item::Const(constant) => {
                    let wanted = self.types.known(self.functions[index].returns);
                    let (line, value) = (line_of(&constant.expr), self.of_type(&constant.expr, wanted));
                    Vec::from_iter(self.noted(value).map(|value| Statement { line, action: Action::Return(value) }))
                }
                _ => unreachable!("nothing else has a signature"),
            };
        }
        let recursion = self.refuse_recursion();
        self.noted(recursion);
        self
    }

    /// Makes an item's name known, and says whether it has a body to be read.
    fn announce(&mut self, item: &syn::Item) -> bool {
        if let syn::Item::Use(import) = item {
            let imported = self.import(import);
            self.noted(imported);
            return false;
        }
        let signature = self.scoped(|reader| reader.signature(item));
        let is_read = self.noted(signature).is_some();
        if let (false, Some(name)) = (is_read, name_of(item)) {
            self.declare_refused(name.to_string());
        }
        is_read
    }

    fn signature(&mut self, item: &syn::Item) -> Result<()> {
        let (name, inputs, returns) = match item {
            syn::Item::Const(constant) => (&constant.ident, Vec::new(), &constant.ty),
            syn::Item::Fn(syn::ItemFn { sig, .. }) => {
                let is_ordinary =
                    spelling(sig).starts_with(&format!("fn{}(", sig.ident)) && sig.generics.where_clause.is_none();
                match &sig.output {
                    _ if !is_ordinary => return outside(sig),
                    syn::ReturnType::Type(_, returns) => (&sig.ident, sig.inputs.iter().collect(), returns),
                    syn::ReturnType::Default => {
                        return refuse(
                            sig,
                            format_args!("`{}` returns nothing, so it has no place in a proof", sig.ident),
                        );
                    }
                }
            }
            _ => return outside(item),
        };
        let own = &self.functions[self.earlier.functions.len()..];
        if own.iter().map(|function| &function.name).chain(&self.imported).any(|taken| name == taken) {
            return refuse(name, format_args!("`{name}` is defined twice"));
        } else if VARIANTS.iter().any(|variant| name == variant) {
            return refuse(name, format_args!("this would hide Rust's own `{name}`, so give it another name"));
        } else if own.len() == MOST_FUNCTIONS {
            return refuse(name, format_args!("a file may have at most {MOST_FUNCTIONS} functions and constants"));
        }
        let mut parameters = Vec::new();
        for input in inputs {
            let syn::FnArg::Typed(parameter) = input else { return outside(input) };
            if self.is_exercise && spelling(&parameter.ty) == "&[String]" {
                parameters.extend(self.words(&parameter.pat)?);
                continue;
            }
            let ty = self.written_type(&parameter.ty)?;
            parameters.push(self.declare_immutable(&parameter.pat, ty)?);
        }
        let returns = self.written_type(returns)?;
        let (line, returns) = (line_of(name), self.types.resolve(returns));
        self.functions.push(Function {
            name: name.to_string(),
            line,
            is_constant: matches!(item, syn::Item::Const(_)),
            parameters,
            returns,
            body: Vec::new(),
            passes: 0,
        });
        Ok(())
    }

    pub(super) fn written_type(&mut self, ty: &syn::Type) -> Result<Type<Unknown>> {
        let spelt = spelling(ty);
        let spelt = spelt.strip_prefix('&').unwrap_or(&spelt);
        if ["Vec<_>", "VecDeque<_>"].contains(&spelt) {
            return Ok(Type::List(self.types.unknown()));
        }
        let inside = |open: &str, close: &str| Integer::named(spelt.strip_prefix(open)?.strip_suffix(close)?);
        let list = inside("[", "]").or(inside("Vec<", ">")).or(inside("VecDeque<", ">")).map(Type::List);
        let found = list.or(inside("Option<", ">").map(Type::Optional)).or(inside("", "").map(Type::Integer));
        let dictionary = || {
            let (key, value) = spelt.strip_prefix("HashMap<")?.strip_suffix('>')?.split_once(',')?;
            Some(Type::Dictionary(Integer::named(key)?, Integer::named(value)?))
        };
        match found.or_else(dictionary).or((spelt == "bool").then_some(Type::Bool)) {
            Some(found) => Ok(self.types.known(found)),
            None => outside(ty),
        }
    }

    fn refuse_recursion(&mut self) -> Result<()> {
        // Striking out every call to a function that makes none leaves only the calls that lead to a circle.
        let mut calls = std::mem::take(&mut self.calls);
        calls.sort_unstable();
        calls.dedup();
        for _ in 0..=MOST_FUNCTIONS {
            let mut callers: Vec<usize> = calls.iter().map(|&(caller, _)| caller).collect();
            callers.dedup();
            calls.retain(|(_, callee)| callers.contains(callee));
        }
        let Some(&(_, callee)) = calls.first() else { return Ok(()) };
        let Function { name, line, .. } = &self.functions[callee];
        Err(Refusal { line: *line, reason: format!("`{name}` leads to recursion, and only loops can be proved") })
    }
}
