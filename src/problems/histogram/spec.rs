//! Take any poster. At every moment it can still be measured, or else it is no larger than the best.

// ANCHOR: statement
pub fn statement(boards: &[i64], best: i64) -> bool {
    let n = boards.len();
    is_possible(boards, best)
        && (0..n).all(|left| {
            (1..=n).all(|width| {
                (0..=boards[left]).all(|height| {
                    !fits(boards, left, width, height) || area(width, height) <= best
                })
            })
        })
}

/// Some poster has this area. One of no height has the area 0.
pub fn is_possible(boards: &[i64], best: i64) -> bool {
    let n = boards.len();
    best == 0
        || (0..n).any(|left| {
            (1..=n).any(|width| {
                (0..=boards[left]).any(|height| {
                    fits(boards, left, width, height) && area(width, height) == best
                })
            })
        })
}

/// A poster that starts at index `left` stays on the fence, and has wood behind it.
fn fits(boards: &[i64], left: usize, width: usize, height: i64) -> bool {
    left + width <= boards.len()
        && height <= boards[left]
        && (left..left + width).all(|i| boards[i] >= height)
}

fn area(width: usize, height: i64) -> i64 {
    height * width as i64
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// Every poster on the boards before index i is beaten, open at i, or waiting:
/// open at i − 1, and starting before `waits_below`.
pub fn none_missed(boards: &[i64], i: usize, waits_below: usize, best: i64) -> bool {
    let n = boards.len();
    (0..n).all(|left| {
        (1..=n).all(|width| {
            (0..=boards[left]).all(|height| {
                !(left + width <= i && fits(boards, left, width, height))
                    || area(width, height) <= best
                    || is_open(boards, left, height, i + 1)
                    || (left < waits_below && is_open(boards, left, height, i))
            })
        })
    })
}

/// The poster could be stretched to just before `end`.
fn is_open(boards: &[i64], left: usize, height: i64, end: usize) -> bool {
    end <= boards.len() && (left..end).all(|i| boards[i] >= height)
}

/// A poster as tall as the top board fits between the board under it and index i.
pub fn top_reaches(boards: &[i64], stack: &[usize], i: usize) -> bool {
    let place = stack.len() - 1;
    let left = if place == 0 { 0 } else { stack[place - 1] + 1 };
    fits(boards, left, i - left, boards[stack[place]])
}

/// The stack holds indices below k, and each lies on its own nearest lower board.
pub fn is_chain(boards: &[i64], stack: &[usize], k: usize) -> bool {
    (0..stack.len()).all(|place| {
        let under = if place == 0 { 0 } else { stack[place - 1] + 1 };
        stack[place] < k.min(boards.len()) && is_nearest_lower(boards, stack[place], under)
    })
}

fn is_nearest_lower(boards: &[i64], i: usize, position: usize) -> bool {
    position <= i
        && (position == 0 || boards[position - 1] < boards[i])
        && (position..i).all(|between| boards[between] >= boards[i])
}
// ANCHOR_END: invariant

// ANCHOR: lemmas
pub fn bounded(height: i64, width: i64) -> bool {
    !((0..=1_000_000_000).contains(&height) && (0..=10_000_000).contains(&width))
        || (0..=10_000_000_000_000_000).contains(&(height * width))
}

pub fn grows(height: i64, width: i64, taller: i64, wider: i64) -> bool {
    !(0 <= height && height <= taller && 0 <= width && width <= wider)
        || height * width <= taller * wider
}
// ANCHOR_END: lemmas
