//! What may go into a pattern's holes at one loop, and around it: a range of indices, or a condition.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::bench::Bench;
use super::terms::{Quantity, Term};
use crate::engine::code::{Comparison, Slot, Type};

#[derive(Clone)]
pub enum Filler {
    Number(Term),
    Collection(Slot),
}

/// That a term equals another, or that it does not.
pub struct Guard {
    pub sides: [Term; 2],
    pub sign: Comparison,
    /// In each state.
    pub holds: Vec<bool>,
}

impl Filler {
    pub fn slot(&self) -> Slot {
        let Self::Collection(slot) = self else { unreachable!("this hole is for a list") };
        *slot
    }
}

impl Bench<'_> {
    pub fn changes(&self, filler: &Filler) -> bool {
        match filler {
            Filler::Number(term) => term.changes,
            Filler::Collection(slot) => self.site.changing.contains(slot),
        }
    }

    /// Whether it is a number of the input.
    fn is_given(&self, filler: &Filler) -> bool {
        let Filler::Number(Term { quantity: Quantity::Number(slot) | Quantity::Item(slot, _), .. }) = filler else {
            return false;
        };
        self.function.parameters.contains(slot)
    }

    pub fn fillers(&self) -> BTreeMap<char, Vec<Filler>> {
        let (distinct, own) = (&self.terms.distinct, &self.site.indices);
        let is_a_stack_length = |term: &Term| matches!(term.quantity, Quantity::Length(list) if self.site.pops(list));
        let positions =
            distinct[1..].iter().filter(|term| term.is_position && !is_a_stack_length(term)).flat_map(|term| {
                // A loop over `a[2:]` has its own index, from 0.
                let furthest =
                    if matches!(term.quantity, Quantity::Number(slot) if own.contains(&slot)) { 3 } else { 1 };
                [0, 1, -1, 2, 3]
                    .into_iter()
                    .filter(move |&offset| offset <= furthest)
                    .map(|offset| Filler::Number(term.plus(offset)))
            });
        let positions = positions.chain([Filler::Number(distinct[0].clone())]).collect_vec();
        // A variable that only follows a position, as a length does, stands among the equal terms.
        let values = distinct
            .iter()
            .filter(|term| !is_a_stack_length(term))
            .chain(self.terms.equal.iter().map(|[_, equal]| equal).filter(|it| it.offset != 0));
        let minus_one = distinct[0].plus(-1);
        let values =
            values.chain([&minus_one]).unique_by(|term| &term.values).cloned().map(Filler::Number).collect_vec();
        let shifts = [0, 1, -1].map(|shift| Filler::Number(distinct[0].plus(shift))).to_vec();

        let of_type = |is_wanted: fn(Type) -> bool| {
            self.site.live.iter().copied().filter(move |&slot| is_wanted(self.program.variables[slot].ty))
        };
        let contents = |slot: &Slot| self.site.states.iter().map(|state| &state.values[slot]).collect_vec();
        let mut lists: Vec<Slot> = Vec::new();
        for list in
            of_type(|ty| matches!(ty, Type::List(_))).sorted_by_key(|slot| !self.function.parameters.contains(slot))
        {
            let is_a_copy =
                !self.site.changing.contains(&list) && lists.iter().any(|earlier| contents(earlier) == contents(&list));
            lists.extend((!is_a_copy).then_some(list));
        }
        let own_lists = lists
            .iter()
            .filter(|slot| !self.function.parameters.contains(slot))
            .copied()
            .map(Filler::Collection)
            .collect_vec();
        let is_an_end =
            |it: &Filler| matches!(it, Filler::Number(Term { quantity: Quantity::First(_) | Quantity::Last(_), .. }));
        let plain = positions.iter().filter(|it| !is_an_end(it)).cloned().collect_vec();
        BTreeMap::from([
            ('P', own_lists.iter().filter(|list| self.site.pops(list.slot())).cloned().collect()),
            (
                'A',
                lists.into_iter().filter(|list| !self.site.changing.contains(list)).map(Filler::Collection).collect(),
            ),
            ('T', own_lists.clone()),
            ('S', own_lists),
            ('H', of_type(|ty| matches!(ty, Type::Dictionary(..))).map(Filler::Collection).collect()),
            ('K', plain.clone()),
            ('L', positions),
            ('M', plain),
            ('X', values.iter().filter(|it| !self.is_given(it)).cloned().collect()),
            ('Y', values),
            ('D', shifts.clone()),
            ('E', shifts),
        ])
    }

    /// A variable often has a special value until it gets a real one.
    pub fn guards(&self) -> Vec<Guard> {
        let (distinct, mut guards) = (&self.terms.distinct, Vec::new());
        let is_two_valued = |term: &Term| term.values.iter().unique().count() == 2;
        for term in distinct
            .iter()
            .filter(|term| term.changes && !term.is_partial() && (!term.is_position || is_two_valued(term)))
        {
            if matches!(term.quantity, Quantity::Item(..) | Quantity::First(_) | Quantity::Last(_)) {
                continue;
            }
            let gaps = distinct
                .iter()
                .filter(|other| !other.changes && !other.is_position || other.quantity == Quantity::Zero)
                .flat_map(|other| {
                    let gaps =
                        term.values.iter().zip(&other.values).filter_map(|(own, other)| Some((*own)? - (*other)?));
                    let counts = gaps
                        .sorted()
                        .dedup_with_count()
                        .filter(|(_, gap)| other.quantity == Quantity::Zero || gap.abs() == 1);
                    counts.map(move |(count, gap)| (count, other, gap))
                });
            let Some((_, other, gap)) =
                gaps.max_by_key(|&(count, ..)| count).filter(|(count, ..)| 10 * count > term.values.len())
            else {
                continue;
            };
            let special = other.plus(gap);
            for sign in [Comparison::Equal, Comparison::Unequal] {
                let holds = term
                    .values
                    .iter()
                    .zip(&special.values)
                    .map(|(own, other)| (own == other) == (sign == Comparison::Equal));
                guards.push(Guard { holds: holds.collect(), sides: [term.clone(), special.clone()], sign });
            }
        }
        guards
    }

    /// The beginnings and the ends of a list that are worth speaking of.
    pub fn ranges(&self, list: Slot, positions: &[Filler]) -> Vec<[Term; 2]> {
        let values = self.site.states.iter().map(|state| Quantity::Length(list).of(state)).collect();
        let length = Term { quantity: Quantity::Length(list), offset: 0, values, changes: false, is_position: true };
        let numbers = positions
            .iter()
            .filter_map(|filler| if let Filler::Number(term) = filler { Some(term.clone()) } else { None });
        let ends = [length.clone(), length.plus(-1), self.terms.distinct[0].plus(1), self.terms.distinct[0].plus(2)]
            .into_iter()
            .chain(numbers)
            .filter(|it| !it.is_partial() && !matches!(it.quantity, Quantity::First(_)));
        let ends = ends.unique_by(|end| end.values.clone()).collect_vec();
        if self.site.pops(list) {
            // Only the bottom of a stack may be special.
            return [0, 1].map(|from| [self.terms.distinct[0].plus(from), length.clone()]).into();
        }
        let is_worthwhile = |[from, to]: &[Term; 2]| {
            let spans = from
                .values
                .iter()
                .zip(&to.values)
                .zip(&length.values)
                .map(|((from, to), length)| [from, to, length].map(|it| it.unwrap_or(0)));
            let is_an_edge = from.quantity == Quantity::Zero || to.quantity == length.quantity || !to.changes;
            is_an_edge
                && spans.clone().all(|[from, to, length]| from >= to || (0 <= from && to <= length))
                && spans.filter(|[from, to, _]| from + 1 < *to).count() > 4
        };
        iproduct!(&ends, &ends).map(|(from, to)| [from.clone(), to.clone()]).filter(is_worthwhile).collect()
    }
}
