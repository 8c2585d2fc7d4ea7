//! The `invariant!` of the exercise in proving. `prove` checks it for every input, and this does on each run.

macro_rules! invariant {
    ($fact:expr) => {{
        #[allow(unused_imports, reason = "a fact may not need it")]
        use linear_lab::best_trade::naive;
        assert!($fact, "the invariant is false: {}", stringify!($fact));
    }};
}
