//! Work that a host may share among several cores, with a result that does not depend on how it does so.

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Clone, Copy)]
pub struct Workers {
    pub count: usize,
    /// Calls a function so many times, at once if it can, and waits for every call.
    pub start: fn(usize, &(dyn Fn() + Sync)),
}

impl Workers {
    /// For a host that has no threads.
    pub const ALONE: Self = Self { count: 1, start: |count, work| (0..count).for_each(|_| work()) };

    pub fn with_count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// The result for the earliest item that has one.
    ///
    /// Items are started in order, one for each worker at a time, and none is started once a result is known.
    pub fn find_map<Item, Found: Send>(
        self,
        items: impl Iterator<Item = Item> + Send,
        examine: impl Fn(Item) -> Option<Found> + Sync,
    ) -> Option<Found> {
        let (queue, results) = (Mutex::new(Some(items.enumerate())), Mutex::new(Vec::new()));
        let next = || lock(&queue).as_mut()?.next();
        (self.start)(self.count, &|| {
            while let Some((position, item)) = next() {
                if let Some(found) = examine(item) {
                    *lock(&queue) = None;
                    lock(&results).push((position, found));
                }
            }
        });
        lock(&results).drain(..).min_by_key(|&(position, _)| position).map(|(_, found)| found)
    }

    /// The same, where an error ends the search as a result does.
    pub fn find_first<Item, Found: Send>(
        self,
        items: impl Iterator<Item = Item> + Send,
        examine: impl Fn(Item) -> anyhow::Result<Option<Found>> + Sync,
    ) -> anyhow::Result<Option<Found>> {
        self.find_map(items, |item| examine(item).transpose()).transpose()
    }

    pub fn map<Item, Made: Send>(
        self,
        items: impl Iterator<Item = Item> + Send,
        make: impl Fn(Item) -> Made + Sync,
    ) -> Vec<Made> {
        let results = Mutex::new(BTreeMap::new());
        self.find_map(items.enumerate(), |(position, item)| {
            let made = make(item);
            lock(&results).insert(position, made)
        });
        take(&mut *lock(&results)).into_values().collect()
    }
}

/// A panic in another thread is reported when that thread is joined, so a poisoned lock needs no second report.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
