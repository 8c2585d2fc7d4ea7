//! The tests that every registered problem gets, under names such as `prizes::fast_agrees_with_naive`.

pub mod agreement;
pub mod chapter;
pub mod game;
pub mod growth;
pub mod proofs;
mod property;
pub mod snapshots;

macro_rules! for_each_problem {
    ($($problem:ident,)*) => {$(
        mod $problem {
            crate::lab::syllabus::tests_of! {
                $problem:
                agreement::the_sample_has_the_stated_answer,
                agreement::fast_agrees_with_naive,
                agreement::fast_agrees_with_naive_on_every_small_input,
                agreement::fast_agrees_with_naive_on_every_shape,
                agreement::quickcheck_catches_every_mistake,
                agreement::shrinking_stays_within_the_limits,
                growth::naive_work_quadruples_when_n_doubles,
                growth::fast_work_doubles_when_n_doubles,
                growth::the_book_shows_the_real_counts,
                snapshots::the_book_shows_the_real_limits_sample_and_trace,
                snapshots::each_mistake_has_its_smallest_counterexample,
                snapshots::the_invariant_reads_as_a_sentence,
                chapter::the_chapter_has_every_part,
                chapter::the_map_of_the_course_tells_the_truth,
                #[ignore = "needs z3"]
                proofs::z3_proves_fast_right_for_every_n,
                #[ignore = "needs z3"]
                proofs::z3_refutes_every_mistake,
            }
        }
    )*};
}
pub(crate) use for_each_problem;

macro_rules! tests_of {
    ($problem:ident: $($(#[$attribute:meta])* $topic:ident::$test:ident,)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $test() {
            crate::lab::syllabus::$topic::$test(crate::lab::syllabus::registered(stringify!($problem)));
        }
    )*};
}
pub(crate) use tests_of;

/// The problem that lives in this folder.
pub fn registered(folder: &str) -> &'static crate::lab::catalogue::Problem {
    crate::problems::find(&folder.replace('_', "-")).expect("a problem's folder is named after it")
}

/// Compares `text` with `snapshots/NAME.snap`. The text starts at line 4 of that file, where the book includes it.
pub fn snapshot(name: &str, text: &str) {
    insta::with_settings!(
        { snapshot_path => "../../../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, text) }
    );
}
