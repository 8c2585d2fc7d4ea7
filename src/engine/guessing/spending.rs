//! Guesses what each turn of a `while` loop uses up.

use itertools::{Itertools, iproduct};

use super::samples::{Site, State};
use super::terms::{Quantity, Terms, calculation};
use crate::engine::code::{Expr, Operator, Slot};

#[derive(Clone)]
enum Measure {
    Plain(Quantity),
    Of(Box<Measure>, Operator, Box<Measure>),
}

impl Measure {
    fn with(&self, operator: Operator, other: &Self) -> Self {
        Self::Of(Box::new(self.clone()), operator, Box::new(other.clone()))
    }

    fn of(&self, state: &State) -> Option<i128> {
        match self {
            Self::Plain(quantity) => quantity.of(state),
            Self::Of(left, Operator::Add, right) => Some(left.of(state)? + right.of(state)?),
            Self::Of(left, Operator::Max, right) => left.of(state)?.max(right.of(state)?).into(),
            Self::Of(left, _, right) => Some(left.of(state)? - right.of(state)?),
        }
    }

    fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::Plain(quantity) => vec![quantity.clone()],
            Self::Of(left, _, right) => [left.quantities(), right.quantities()].concat(),
        }
    }

    fn expr(&self) -> Expr {
        match self {
            Self::Plain(quantity) => quantity.expr(),
            Self::Of(left, operator, right) => calculation(left.expr(), *operator, right.expr()),
        }
    }
}

/// A quantity that falls in each turn, and that the outer loop raises least. Also what it is made of.
pub fn spent_by(site: &Site, outer: Option<&Site>, terms: &Terms, sizes: &[Slot]) -> Option<(Expr, Vec<Quantity>)> {
    let whole = terms.distinct[1..].iter().filter(|term| term.is_position && !term.is_partial());
    let (moving, fixed): (Vec<_>, Vec<_>) = whole.partition(|term| term.changes);
    let [moving, fixed] =
        [moving, fixed].map(|terms| terms.iter().map(|it| Measure::Plain(it.quantity.clone())).collect_vec());
    let ends =
        sizes.iter().map(|&list| Measure::Plain(Quantity::Length(list))).chain(fixed.iter().cloned()).collect_vec();

    let to_go = iproduct!(&ends, &moving).map(|(end, pointer)| end.with(Operator::Subtract, pointer));
    let single = moving.iter().cloned().chain(to_go).collect_vec();
    let double = single.iter().array_combinations().map(|[one, other]| one.with(Operator::Add, other));
    // The prefix function, as one loop, gives back a step of its border for each letter that it passes.
    let weighted =
        iproduct!(&single, &single).map(|(one, other)| one.with(Operator::Add, one).with(Operator::Add, other));
    // The Z-function spends the letters that no match has reached.
    let reached = iproduct!(&fixed, &fixed, &moving)
        .map(|(stop, at, more)| stop.with(Operator::Max, &at.with(Operator::Add, more)));
    let unreached = iproduct!(ends.first(), reached).map(|(end, reached)| end.with(Operator::Subtract, &reached));

    let own = site.states.iter().map(|state| (true, state));
    let timeline = own
        .merge_by(outer.iter().flat_map(|outer| &outer.states).map(|state| (false, state)), |one, other| {
            one.1.time < other.1.time
        });
    let steps = timeline.tuple_windows().filter(|((_, one), (_, other))| one.run == other.run).collect_vec();
    let greatest_rise = |measure: &Measure| {
        steps.iter().try_fold(0, |most, &((is_own, before), (is_still_own, after))| {
            let rise = measure.of(after)? - measure.of(before)?;
            (rise < 0 || !(is_own && is_still_own)).then_some(rise.max(most).max(2))
        })
    };
    let measures = single.iter().cloned().chain(double).chain(unreached).chain(weighted);
    let rated = measures.filter_map(|measure| {
        let least = site.states.iter().map(|state| measure.of(state)).min()??;
        Some((greatest_rise(&measure).filter(|_| least >= -3)?, measure))
    });
    let (_, best) = rated.min_by_key(|&(rise, _)| rise)?;
    // The last turn may take a pointer a little past its end.
    Some((calculation(best.expr(), Operator::Add, Expr::Number(3)), best.quantities()))
}
