//! Keeps a check within about a minute, however the program sleeps.
//!
//! What is counted is the time that runs spend on something other than their input: starting, and waiting. A busy
//! machine adds nothing to it, and so does not make a check less thorough.

use std::time::Duration;

use crate::engine::judge::{MEMORY_LIMIT, Spent};

/// For the short inputs. Half is there from the start, and the rest is spread over them, so every kind gets some.
const FOR_SHORT_INPUTS: Duration = Duration::from_secs(24);
const FOR_EVERYTHING: Duration = Duration::from_secs(40);

const MOST_SLEEPERS: u64 = 16;

#[derive(Clone, Copy, Default)]
pub struct Pace {
    overhead: Duration,
    total: Spent,
}

impl Pace {
    /// Adds a run that shared its time with others, and spent `starting` on a processor before its work.
    pub fn record(&mut self, spent: Spent, starting: Duration, runs_at_once: usize) {
        self.overhead += (spent.idle + starting) / runs_at_once as u32;
        self.total.idle += spent.idle;
        self.total.processor += spent.processor;
        self.total.memory = self.total.memory.max(spent.memory);
    }

    /// Whether there is time for a short input, when this fraction of the plan is behind us.
    pub fn allows_short_input(&self, done: f64) -> bool {
        self.overhead <= FOR_SHORT_INPUTS.mul_f64(done.midpoint(1.0))
    }

    pub fn is_overdue(&self) -> bool {
        self.overhead > FOR_EVERYTHING
    }

    /// How many runs can go on at once, if the program mostly sleeps and so leaves the cores free.
    pub fn sleepers(&self) -> Option<usize> {
        let Spent { idle, processor, memory, .. } = self.total;
        (idle > processor.max(Duration::from_millis(500)))
            .then(|| (MEMORY_LIMIT / memory.max(1)).clamp(1, MOST_SLEEPERS) as usize)
    }
}

#[test]
fn a_sleeper_is_run_many_at_once_and_on_fewer_inputs() {
    let nap = Spent { idle: Duration::from_secs(1), memory: MEMORY_LIMIT / 8, ..Spent::default() };
    let mut pace = Pace::default();
    assert_eq!(pace.sleepers(), None);
    (0..160).for_each(|_| pace.record(nap, Duration::ZERO, 8));
    assert_eq!(pace.sleepers(), Some(8));
    assert_eq!([0.5, 0.9].map(|done| pace.allows_short_input(done)), [false, true]);
    assert!(!pace.is_overdue());
    (0..21).for_each(|_| pace.record(nap, Duration::ZERO, 1));
    assert!(pace.is_overdue());
}
