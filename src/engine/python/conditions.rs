//! What counts as true, and `and`, `or` and `not`.

use super::builder::{Atom, FALSE, Known, TRUE};
use super::splitting::has_whole_words;
use super::syntax::Node;
use super::text::{Piece, Text};
use super::values::{Kinds, Value};
use super::{Result, Translator, refuse};

impl Translator<'_> {
    /// Whether an expression counts as true. `a and b` may then mix a list with a comparison.
    pub(super) fn test(&mut self, node: &Node) -> Result<Atom> {
        let as_bool = |this: &mut Self, node: &Node| this.test(node).map(|truth| Value::scalar(Kinds::BOOL, truth));
        let value = match node {
            Node::UnaryOp { op, operand } if op == "Not" => {
                return self.test(operand).map(|truth| self.code.not(truth));
            }
            Node::BoolOp { op, values } => self.first_decisive(op == "Or", values, &as_bool)?,
            _ => self.evaluate(node)?,
        };
        self.truth(&value)
    }

    /// `or`, which the first true value decides, and `and`, which the first false one does.
    pub(super) fn first_decisive(
        &mut self,
        decisive: bool,
        nodes: &[Node],
        evaluate: &dyn Fn(&mut Self, &Node) -> Result<Value>,
    ) -> Result<Value> {
        let first = evaluate(self, &nodes[0])?;
        if nodes.len() == 1 {
            return Ok(first);
        }
        let truth = self.truth(&first)?;
        let decides = if decisive { truth } else { self.code.not(truth) };
        self.either(decides, &|_| Ok(first.clone()), &|this| this.first_decisive(decisive, &nodes[1..], evaluate))
    }

    pub(super) fn truth(&mut self, value: &Value) -> Result<Atom> {
        match value {
            Value::Scalar(scalar) => Ok(self.code.truth(*scalar)),
            Value::Text(Text { pieces, .. }) if pieces.is_empty() => Ok(FALSE),
            Value::Text(Text { pieces, .. }) if has_whole_words(pieces) => {
                let is_there = |piece: &Piece| match piece {
                    Piece::Joined(joined) => self.code.less(Known(0), joined.items.length),
                    _ => TRUE,
                };
                Ok(pieces.iter().fold(FALSE, |so_far, piece| self.code.or(so_far, is_there(piece))))
            }
            Value::List(_) | Value::Tuple(_) | Value::Row(_) | Value::Range(..) | Value::Sequence(_) => {
                self.items_of(value).map(|items| self.code.less(Known(0), items.length))
            }
            _ => refuse(format!("{} as a condition", value.description())),
        }
    }
}
