//! Keeps an eye on a running process. Time that it spends waiting for its turn is never held against it.

use std::time::{Duration, Instant};

use anyhow::ensure;

use super::{Limits, Usage, interrupt, platform};
use crate::engine::judge::{Ending, Spent};

/// How often a running process is looked at.
const TICK: Duration = Duration::from_millis(50);
const FIRST_TICK: Duration = Duration::from_millis(20);

/// A process that keeps its limits is given up after this many times its allowance of time, and without a verdict.
const PATIENCE: u32 = 30;
const LEAST_ALLOWANCE: Duration = Duration::from_secs(3);

/// Waits until the child ends by itself, or must be stopped for the reason returned.
pub fn watch(
    child: &mut platform::Child,
    limits: &Limits,
    spent: &mut Spent,
    flood: impl Fn() -> Option<Ending>,
) -> anyhow::Result<Option<Ending>> {
    let (mut elapsed, mut is_active, mut crowding) = (Duration::ZERO, true, 1.0_f64);
    loop {
        let before = Instant::now();
        let has_ended = child.ends_within(if elapsed.is_zero() { FIRST_TICK } else { TICK })?;
        // A long gap means that we were suspended, which is not the child's doing.
        let tick = before.elapsed().min(2 * TICK);
        elapsed += tick;
        if has_ended {
            spent.idle += if is_active { Duration::ZERO } else { tick };
            return Ok(None);
        }
        interrupt::heed()?;
        let usage = child.usage();
        let is_told = usage.is_some();
        // Where the system tells us nothing, assume that the child has a third of a processor.
        let usage = usage.unwrap_or(Usage { processor: elapsed / 3, is_active: true, ..Usage::default() });
        is_active = usage.is_active;
        spent.idle += if is_active { Duration::ZERO } else { tick };
        spent.memory = spent.memory.max(usage.memory);
        spent.stack = spent.stack.max(usage.stack);

        let overrun = usage.processor.div_duration_f64(limits.processor);
        let overslept = spent.idle.div_duration_f64(limits.idle);
        // Only Linux tells a process that waits for its turn from one that sleeps. Elsewhere we see how long we wait.
        if !cfg!(target_os = "linux") && (overslept > crowding || !is_told && overrun > crowding) {
            crowding = crowding.max(measure_crowding());
        }
        let breaches = [
            (usage.memory > limits.memory, Ending::OutOfMemory),
            (usage.processes > limits.processes, Ending::TooManyProcesses),
            (overrun > if is_told { 1.0 } else { crowding }, Ending::OutOfTime),
            (overslept > crowding, Ending::Idle),
        ];
        let breach = breaches.into_iter().find_map(|(happened, ending)| happened.then_some(ending));
        if let Some(ending) = flood().or(breach) {
            return Ok(Some(ending));
        }
        ensure!(
            elapsed < (limits.processor + limits.idle).max(LEAST_ALLOWANCE) * PATIENCE,
            "this computer is too busy: a program has hardly had a turn in {} s. Try again later",
            elapsed.as_secs()
        );
    }
}

/// How many times longer work takes now than on an idle machine. A gap in a busy loop's clock is another's turn.
fn measure_crowding() -> f64 {
    const WORK: Duration = Duration::from_millis(100);
    const GAP: Duration = Duration::from_micros(500);
    let began = Instant::now();
    let (mut last, mut worked) = (began, Duration::ZERO);
    while worked < WORK {
        let now = Instant::now();
        worked += (now - last).min(GAP);
        last = now;
    }
    began.elapsed().div_duration_f64(worked)
}
