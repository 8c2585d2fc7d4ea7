//! What a piece of a tree is made of, and which variables it reads.

use std::collections::BTreeSet;

use super::tree::{Action, Expr, Function, Head, Slot, Statement, Walk, flattened};

impl Walk {
    fn parts(&self) -> Vec<&Expr> {
        [&self.from, &self.to].into_iter().chain(self.bindings.iter().map(|(_, value)| value)).collect()
    }
}

impl Function {
    /// The numbers that are written in it.
    pub fn constants(&self) -> Vec<i128> {
        let mut parts =
            Vec::from_iter(flattened(&self.body).into_iter().flat_map(|statement| statement.action.parts()));
        let mut constants = Vec::new();
        while let Some(part) = parts.pop() {
            constants.extend(if let Expr::Number(number) = part { Some(*number) } else { None });
            parts.extend(part.parts());
        }
        constants
    }
}

impl Expr {
    /// The expressions directly inside it.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) | Self::Bool(_) | Self::Variable(_) | Self::Optional(None) => Vec::new(),
            Self::Wrap(_, one) | Self::Not(one) | Self::Optional(Some(one)) | Self::IsSome(_, one) => vec![one],
            Self::Unwrap(one) | Self::Length(one) | Self::Sum(_, one) | Self::Lookup(_, one) => vec![one],
            Self::EveryEntry(_, _, one) => vec![one],
            Self::Arithmetic(_, _, two) | Self::Compare(_, _, two) | Self::Let(_, two) => two.iter().collect(),
            Self::And(two) | Self::Or(two) | Self::Item(two) => two.iter().collect(),
            Self::If(three) | Self::Slice(three) => three.iter().collect(),
            Self::Call(_, arguments) => arguments.iter().collect(),
            Self::Quantified(_, walk, one) | Self::Total(_, walk, one) => [walk.parts(), vec![one]].concat(),
        }
    }

    /// Every variable that it mentions, apart from those that a `Let` or an `IsSome` in it sets.
    pub fn reads(&self) -> BTreeSet<Slot> {
        let mut reads: BTreeSet<Slot> = self.parts().into_iter().flat_map(Self::reads).collect();
        match self {
            Self::Variable(slot) | Self::Lookup(slot, _) | Self::EveryEntry(slot, ..) => _ = reads.insert(*slot),
            Self::Let(slot, parts) if !parts[0].reads().contains(slot) => _ = reads.remove(slot),
            Self::If(parts) if let Self::IsSome(slot, _) = &parts[0] => _ = reads.remove(slot),
            _ => (),
        }
        reads
    }
}

impl Action {
    /// Its own expressions, without those of the statements inside it.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Assign(_, one) | Self::Push(_, one) | Self::Extend(_, one) | Self::If(one, ..) => vec![one],
            Self::Return(one) | Self::Assert(one, _) => vec![one],
            Self::Fill { item, length, .. } | Self::Tabulate { length, item, .. } => vec![item, length],
            Self::Store { index: key, item: value, .. } | Self::Insert { key, value, .. } => vec![key, value],
            Self::Loop(repeated) => match &repeated.head {
                Head::For(walk) => walk.parts(),
                Head::While(condition) => vec![condition],
            },
            Self::Invariant(invariant) => {
                invariant.facts.iter().map(|(_, fact)| fact).chain(&invariant.spends).collect()
            }
            Self::Pop(..) | Self::Reorder(..) | Self::Empty(_) | Self::Break | Self::Block(..) | Self::Leave(_) => {
                Vec::new()
            }
        }
    }

    pub fn reads(&self) -> BTreeSet<Slot> {
        let is_own = |slot: &Slot| matches!(self, Self::Tabulate { index, .. } if index == slot);
        self.parts().into_iter().flat_map(Expr::reads).filter(|slot| !is_own(slot)).collect()
    }

    /// The lists of statements directly inside it.
    pub fn blocks_mut(&mut self) -> Vec<&mut Vec<Statement>> {
        match self {
            Self::If(_, yes, no) => vec![yes, no],
            Self::Loop(repeated) => vec![&mut repeated.body],
            Self::Block(_, inside) => vec![inside],
            _ => Vec::new(),
        }
    }
}
