//! This computer's cores, as the engine's workers.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::thread;

use rayon::prelude::*;

use crate::engine::workers::Workers;

/// Room for the deepest code that is not refused, even in a debug build. Only the part that is used takes memory.
const STACK: usize = 512 << 20;

/// A thread for each core. A search may ask for more, when its runs mostly sleep.
pub fn cores() -> Workers {
    Workers {
        count: thread::available_parallelism().map_or(1, NonZero::get),
        start: |count, work| thread::scope(|scope| (0..count).for_each(|_| _ = scope.spawn(work))),
    }
}

/// For work within work, which must all share the same few threads.
pub fn pool() -> Workers {
    Workers {
        count: rayon::current_num_threads(),
        start: |count, work| (0..count).into_par_iter().for_each(|_| work()),
    }
}

/// Does the work, and all that it gives to [`pool`], on stacks that are large enough for the prover.
pub fn with_room_to_prove<T: Send>(work: impl FnOnce() -> anyhow::Result<T> + Send) -> anyhow::Result<T> {
    rayon::ThreadPoolBuilder::new().stack_size(STACK).build()?.install(work)
}

pub fn both<First, Second: Send>(
    first: impl FnOnce() -> First,
    second: impl FnOnce() -> Second + Send,
) -> (First, Second) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), second.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

#[test]
fn the_earliest_result_wins_when_several_are_found_at_once() {
    let all_found = std::sync::Barrier::new(4);
    let found = cores().with_count(4).find_map(0.., |item| {
        (item >= 10).then(|| {
            all_found.wait();
            item
        })
    });
    assert_eq!(found, Some(10));
}
