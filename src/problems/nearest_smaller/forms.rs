//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;
use crate::problems::prelude::*;

/// Its one test may also let a tower of equal height stay.
pub fn pops_once(_: &mut Way, case: &Case) -> Prediction {
    let (towers, mut stack) = (case.values(), Vec::new());
    Prediction::list((0..towers.len()).map(|i| {
        stack.pop_if(|top: &mut usize| towers[*top] > towers[i]);
        let nearest = stack.last().map_or(0, |&top| top as i64 + 1);
        stack.push(i);
        nearest
    }))
}

/// It goes from right to left, and a tower answers those that it pops.
pub fn pops_once_leftwards(_: &mut Way, case: &Case) -> Prediction {
    let (towers, mut stack) = (case.values(), Vec::new());
    let mut nearest = vec![0; towers.len()];
    for i in (0..towers.len()).rev() {
        if let Some(answered) = stack.pop_if(|top: &mut usize| towers[i] < towers[*top]) {
            nearest[answered] = i as i64 + 1;
        }
        stack.push(i);
    }
    Prediction::list(nearest)
}

/// With 0 taken by the first tower, it needs another mark for "no lower tower".
pub fn counts_from_zero(way: &mut Way, case: &Case) -> Prediction {
    let mark = way.sentinel().min(-1);
    Prediction::list(
        fast(&case.values()).into_iter().map(|position| if position == 0 { mark } else { position as i64 - 1 }),
    )
}
