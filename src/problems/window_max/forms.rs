//! Other ways in which people write the same mistakes, so that `check` can name those too.

use std::collections::VecDeque;

use crate::problems::prelude::*;

/// When, in a turn, the front of the deque is asked whether it is too old.
#[derive(Clone, Copy, PartialEq)]
enum Moment {
    First,
    BeforeThePush,
    AfterThePush,
}

/// The deque of heirs. `has_expired` is given the deque, and the index of the newest reading.
fn slide(
    case: &Case,
    keeps_equal: bool,
    moment: Moment,
    has_expired: impl Fn(&VecDeque<usize>, usize) -> bool,
) -> Prediction {
    let (width, readings) = (case.parameters[0] as usize, case.values());
    let (mut deque, mut maxima) = (VecDeque::new(), Vec::new());
    for (i, &reading) in readings.iter().enumerate() {
        let expire = |deque: &mut VecDeque<usize>, now: Moment| {
            if now == moment && !deque.is_empty() && has_expired(deque, i) {
                deque.pop_front();
            }
        };
        expire(&mut deque, Moment::First);
        while deque.pop_back_if(|back| readings[*back] + i64::from(keeps_equal) <= reading).is_some() {}
        expire(&mut deque, Moment::BeforeThePush);
        deque.push_back(i);
        expire(&mut deque, Moment::AfterThePush);
        if i + 1 >= width {
            let Some(&front) = deque.front() else { return Prediction::Anything };
            maxima.push(readings[front]);
        }
    }
    Prediction::list(maxima)
}

/// It also waits for the wider window to fill, and so prints one answer too few.
pub fn expires_late(_: &mut Way, case: &Case) -> Prediction {
    let readings = case.values();
    Prediction::list(
        readings.windows(case.parameters[0] as usize + 1).filter_map(|window| window.iter().copied().max()),
    )
}

pub fn expires_by_length(way: &mut Way, case: &Case) -> Prediction {
    let width = case.parameters[0] as usize;
    let (moment, longest) = way.one_of([(Moment::First, width - 1), (Moment::AfterThePush, width)]);
    slide(case, way.perhaps(), moment, |deque, _| deque.len() > longest)
}

pub fn expires_by_value(way: &mut Way, case: &Case) -> Prediction {
    let (width, readings) = (case.parameters[0] as usize, case.values());
    let moment = way.one_of([Moment::First, Moment::BeforeThePush, Moment::AfterThePush]);
    slide(case, false, moment, |deque, i| i >= width && readings[deque[0]] == readings[i - width])
}
