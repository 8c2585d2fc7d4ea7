//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

use std::collections::HashMap;

/// The floor on which the lift starts is not counted as a visit.
pub fn forgets_the_start(rise: i64, rides: &[i64]) -> u64 {
    let (mut floor, mut runs) = (0, 0);
    // ANCHOR: forgets-the-start
    let mut visits = HashMap::new();
    // ANCHOR_END: forgets-the-start
    for i in 0..rides.len() {
        floor += rides[i];
        runs += visits.get(&(floor - rise)).unwrap_or(&0);
        *visits.entry(floor).or_insert(0) += 1;
        invariant!(floor == moved(rides, 0, i + 1) && are_visits(rise, rides, i + 1, &visits));
        invariant!(statement(rise, &rides[..=i], runs));
    }
    runs
}

/// A visit is recorded before the dictionary is asked, so it can be paired with itself.
pub fn records_too_soon(rise: i64, rides: &[i64]) -> u64 {
    let (mut floor, mut runs) = (0, 0);
    let mut visits = HashMap::from([(0, 1)]); // How often the lift has stood on each floor.
    for i in 0..rides.len() {
        floor += rides[i];
        // ANCHOR: records-too-soon
        *visits.entry(floor).or_insert(0) += 1;
        runs += visits.get(&(floor - rise)).unwrap_or(&0);
        // ANCHOR_END: records-too-soon
        invariant!(floor == moved(rides, 0, i + 1) && are_visits(rise, rides, i + 1, &visits));
        invariant!(statement(rise, &rides[..=i], runs));
    }
    runs
}

/// It remembers that a floor was visited, but not how often.
pub fn keeps_a_set(rise: i64, rides: &[i64]) -> u64 {
    let (mut floor, mut runs) = (0, 0);
    let mut visits = HashMap::from([(0, 1)]); // How often the lift has stood on each floor.
    for i in 0..rides.len() {
        floor += rides[i];
        runs += visits.get(&(floor - rise)).unwrap_or(&0);
        // ANCHOR: keeps-a-set
        visits.insert(floor, 1);
        // ANCHOR_END: keeps-a-set
        invariant!(floor == moved(rides, 0, i + 1) && are_visits(rise, rides, i + 1, &visits));
        invariant!(statement(rise, &rides[..=i], runs));
    }
    runs
}
