//! Before Python 3.14, an annotation is worked out like any expression, and can fail.

use super::syntax::Node;
use super::values::Value;
use super::{Result, Translator, refuse};

/// How many types may stand in brackets after this one.
fn room_after(name: &str) -> Option<[usize; 2]> {
    match name.split_once('.')? {
        ("builtins", "list" | "tuple" | "dict" | "set")
        | ("collections", "deque" | "defaultdict")
        | ("typing", "Tuple" | "Union") => Some([1, usize::MAX]),
        ("typing", "List" | "Deque" | "Set" | "Optional" | "Sequence" | "Iterable" | "Iterator") => Some([1, 1]),
        ("typing", "Dict" | "DefaultDict") => Some([2, 2]),
        _ => None,
    }
}

impl Translator<'_> {
    pub(super) fn annotation(&self, node: &Node) -> Result<()> {
        let is_harmless = matches!(node, Node::Constant { .. }) || self.named(node).is_some() || self.is_type(node);
        match is_harmless || !self.scopes[self.frame].is_shown {
            true => Ok(()),
            false => refuse("this annotation, or a name in it that was never imported,"),
        }
    }

    /// Whether `typing` lets it stand in brackets.
    fn is_type(&self, node: &Node) -> bool {
        match node {
            Node::Constant { of, .. } => of == "NoneType",
            Node::Subscript { value, slice } => {
                let parts = if let Node::Tuple { elts } = &**slice { elts } else { std::slice::from_ref(&**slice) };
                let room = self.named(value).and_then(|name| room_after(&name));
                room.is_some_and(|[least, most]| (least..=most).contains(&parts.len()))
                    && parts.iter().all(|part| self.is_type(part))
            }
            _ => self.named(node).is_some_and(|name| match &*name {
                "typing.Optional" | "typing.Union" => false,
                "builtins.int" | "builtins.str" | "builtins.bool" | "builtins.float" | "builtins.bytes" => true,
                "builtins.object" | "typing.Any" => true,
                other => room_after(other).is_some(),
            }),
        }
    }

    /// The whole name of something of Python's own. A class of the script's is as good as `object`.
    fn named(&self, node: &Node) -> Option<String> {
        let value = match node {
            Node::Name { id } => self.certainly(id)?,
            Node::Attribute { value, attr } => self.in_module(&self.named(value)?, attr).ok()?,
            _ => return None,
        };
        match value {
            Value::Library(name) => Some(name),
            Value::Class(_) => Some("builtins.object".to_owned()),
            _ => None,
        }
    }
}
