//! How a program's time grows with n.

use std::time::Duration;

use itertools::Itertools;

use super::examiner::{Attempt, Examiner};
use super::plan::{Family, SMALL};
use crate::lab::format::TIME_LIMIT;

/// Shorter times than this are mostly noise.
const MEASURABLE: Duration = Duration::from_millis(12);

/// Times at sizes that double.
#[derive(Clone)]
pub struct Growth {
    pub shape: &'static str,
    pub times: Vec<(usize, Duration)>,
}

impl Growth {
    /// Times the program on ever longer inputs of a family, below `n`, until it is clear how the time grows.
    ///
    /// If the program fails on the way, that attempt is returned too.
    pub fn measure(
        examiner: &Examiner,
        family: Family,
        n: usize,
        limit: Duration,
    ) -> anyhow::Result<(Self, Option<Attempt>)> {
        let format = &examiner.problem.format;
        // A strict limit must not cut the measurements short.
        let limit = limit.max(TIME_LIMIT);
        let sizes = std::iter::successors(Some(n), |size| Some(size / 2)).take_while(|&size| size >= SMALL / 4);
        let mut growth = Self { shape: family.shape.name, times: Vec::new() };
        for size in sizes.collect_vec().into_iter().rev() {
            let case = family.case(format, size);
            let attempt = examiner.attempt(&case, limit * 2)?;
            if attempt.fault.is_some() {
                return Ok((growth, Some(attempt)));
            }
            // Noise only ever adds time, and matters most in the short runs.
            let mut time = attempt.time;
            if time >= MEASURABLE && time < limit / 2 {
                time = time.min(examiner.attempt(&case, limit * 2)?.time);
            }
            if time < MEASURABLE.max(examiner.start_up()) {
                growth.times.clear();
                continue;
            }
            growth.times.push((size, time));
            // Noise can make a short stretch look linear, so that finding has to hold to the end.
            if time > limit / 3 && growth.times.len() >= 3 && !growth.is_linear() {
                break;
            }
        }
        Ok((growth, None))
    }

    /// The last few measurements, which are the ones to trust.
    pub fn latest(&self) -> &[(usize, Duration)] {
        &self.times[self.times.len().saturating_sub(3)..]
    }

    /// The k for which the time is about proportional to n to the power of k.
    pub fn exponent(&self) -> Option<f64> {
        let [(first_n, first_time), .., (last_n, last_time)] = *self.latest() else { return None };
        Some(last_time.div_duration_f64(first_time).ln() / (last_n as f64 / first_n as f64).ln())
    }

    pub fn is_linear(&self) -> bool {
        self.exponent().is_some_and(|exponent| exponent < 1.4)
    }

    /// The seconds that an input of `n` elements would take, if the growth went on.
    pub fn forecast(&self, n: usize) -> Option<f64> {
        let &(last_n, last_time) = self.times.last()?;
        // What a logarithm or a cache adds to the exponent does not last, so it is left out.
        let exponent = self.exponent()?.min((self.exponent()? + 0.2).floor().max(2.0));
        Some(last_time.as_secs_f64() * (n as f64 / last_n as f64).powf(exponent))
    }

    /// Completes "Time grows …".
    pub fn describe(&self) -> &'static str {
        match self.exponent().unwrap_or(f64::INFINITY) {
            _ if self.is_linear() => "about as n",
            ..1.6 => "faster than n",
            ..2.3 => "about as n²",
            // Logarithms and caches push a square up to here, and a short input pulls a cube down.
            ..2.8 => "about as n², or somewhat faster",
            ..3.5 => "about as n³",
            _ => "faster than n³",
        }
    }
}

#[test]
fn growth_is_read_from_the_latest_times() {
    let growth = |times: &[u64]| {
        let sizes = (0..).map(|doublings| 1000 << doublings);
        Growth { shape: "random", times: sizes.zip(times.iter().copied().map(Duration::from_millis)).collect() }
    };
    assert_eq!(growth(&[50, 110, 190, 420]).describe(), "about as n");
    assert_eq!(growth(&[20, 15, 20, 80, 310, 1300]).describe(), "about as n²");
    assert_eq!(growth(&[60, 310, 1990]).describe(), "about as n², or somewhat faster");
    assert_eq!(growth(&[15, 110, 900]).describe(), "about as n³");
    assert_eq!(growth(&[250, 1000]).forecast(8000).map(f64::round), Some(16.0));
    assert_eq!(growth(&[250]).forecast(8000), None);
}
