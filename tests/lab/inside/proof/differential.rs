//! rustc, the interpreter and the formulas must agree on random programs.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use regex::Regex;

use super::agreement::{ANY_PAIR, assert_formulas_agree};
use super::author::{Author, SPECIFICATION};
use super::unproved;
use crate::engine::code::{Datum, Program};
use crate::engine::format::Scale;
use crate::engine::proof::{Proof, Subject};
use crate::tests::code::interpreted;

const INPUTS: [[i64; 2]; 5] = [[3, 1], [0, 2], [-7, 4], [5, 300], [i64::MIN, 1 << 31]];

/// A random program that the reader has accepted.
struct Sample {
    seed: u64,
    source: String,
    program: Program,
}

impl Sample {
    fn hides_loops(seed: u64) -> bool {
        seed.is_multiple_of(4)
    }

    /// What its function is called when it is read, since `fast` may not use `all` and `any`.
    fn name(seed: u64) -> &'static str {
        if Self::hides_loops(seed) { "hidden" } else { "fast" }
    }

    fn all(seeds: u64) -> Vec<Self> {
        let specification = Program::default().with(SPECIFICATION).unwrap();
        let read = |seed| {
            let source = Author::write(seed, Self::hides_loops(seed));
            let program = specification.with(&source.replace("fn fast", &format!("fn {}", Self::name(seed)))).ok()?;
            Some(Self { seed, program, source })
        };
        let samples: Vec<Self> = (0..seeds).into_par_iter().filter_map(read).collect();
        assert!(samples.len() as u64 > seeds / 2, "the reader accepts only {}", samples.len());
        samples
    }

    /// A program that is proved only if this one gives `result`. A hidden loop may stand only in an invariant.
    fn claiming(&self, result: &str) -> Program {
        let source = self.source.replace("fn fast", "fn hidden");
        let claim = format!("fn fast(a: &[i64]) -> i64 {{ invariant!(hidden(a) {result}); 0 }}");
        Program::default().with(SPECIFICATION).unwrap().with(&(source + &claim)).unwrap()
    }
}

fn subject(program: &Program) -> Subject<'_> {
    let function = program.function("fast").unwrap();
    Subject { format: &ANY_PAIR, scale: Scale::Large, specification: program, lemmas: &[], program, function }
}

/// What each program that rustc accepts gives on each input, by its seed. `None` is a panic.
fn compiled(samples: &[Sample], invariant_macro: &str) -> BTreeMap<u64, Vec<Option<Datum>>> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for Sample { seed, source, .. } in samples {
        fs::write(folder.join(format!("p{seed}.rs")), source).unwrap();
    }
    let mut seeds = samples.iter().map(|sample| sample.seed).collect_vec();
    while let Err(errors) = build(folder, &seeds, invariant_macro) {
        let refused = seeds.extract_if(.., |seed| errors.contains(&format!("p{seed}.rs:")));
        assert!(refused.count() > 0, "{errors}");
    }
    let printed = String::from_utf8(Command::new(folder.join("main")).output().unwrap().stdout).unwrap();
    let results =
        printed.lines().map(|line| line.split(' ').map(|word| word.parse().ok().map(Datum::Number)).collect());
    seeds.into_iter().zip_eq(results).collect()
}

fn build(folder: &Path, seeds: &[u64], invariant_macro: &str) -> Result<(), String> {
    let modules = seeds.iter().map(|seed| format!("mod p{seed};")).join("\n");
    let functions = seeds.iter().map(|seed| format!("p{seed}::fast")).join(", ");
    let main = format!(
        r#"{invariant_macro}
        mod spec {{ {SPECIFICATION} }}
        {modules}
        fn main() {{
            std::panic::set_hook(Box::new(|_| ()));
            for function in [{functions}] {{
                let run = |a: [i64; 2]| std::panic::catch_unwind(|| function(&a).to_string()).unwrap_or("panic".into());
                println!("{{}}", {INPUTS:?}.map(run).join(" "));
            }}
        }}"#
    );
    fs::write(folder.join("main.rs"), main).unwrap();
    let flags = "--edition 2024 --error-format short --cap-lints allow -C overflow-checks main.rs";
    let output = Command::new("rustc").args(flags.split(' ')).current_dir(folder).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into_owned()) }
}

#[test]
#[ignore = "needs rustc on PATH"]
fn the_interpreter_agrees_with_rustc_on_random_programs_with_their_invariants_and_without() {
    let course = include_str!("../../../../src/problems/mod.rs");
    let real_macro = &course[course.find("macro_rules! invariant").unwrap()..course.find("pub mod").unwrap()];
    let samples = Sample::all(600);
    let no_macro = "macro_rules! invariant { ($($any:tt)*) => {}; }";
    let (with, without) = rayon::join(|| compiled(&samples, real_macro), || compiled(&samples, no_macro));
    let mut returned = 0;
    for (Sample { seed, source, program }, (place, input)) in iproduct!(&samples, INPUTS.into_iter().enumerate()) {
        let results = [&with, &without].iter().filter_map(|runs| Some(runs.get(seed)?[place].clone())).collect_vec();
        let ours = interpreted(program, Sample::name(*seed), input);
        let agrees = match &ours {
            Some(_) => results.iter().all(|result| *result == ours),
            // A panic in either build is one for us, so a program that has only one build tells nothing.
            None => results.contains(&None) || results.len() < 2,
        };
        assert!(agrees, "seed {seed}, on {input:?}: we have {ours:?}, and rustc has {results:?}\n{source}");
        returned += usize::from(ours.is_some() && results.len() == 2);
    }
    assert!(returned > samples.len() * INPUTS.len() / 2, "only {returned} runs were compiled and did not panic");
}

#[test]
#[ignore = "needs z3"]
fn the_formulas_agree_with_the_interpreter_on_random_programs() {
    let check = |sample: &Sample| {
        let pair = INPUTS[sample.seed as usize % INPUTS.len()];
        let (input, label) =
            ([Datum::List(pair.map(i128::from).to_vec(), 0)], format!("seed {}:\n{}", sample.seed, sample.source));
        if !Sample::hides_loops(sample.seed) {
            // It may have too many paths.
            Proof::of(&subject(&sample.program)).ok()?;
            assert_formulas_agree(&ANY_PAIR, &sample.program, "fast", &input, &label);
        } else {
            let result = interpreted(&sample.program, "hidden", pair)?;
            // Its formula may be too long.
            Proof::of(&subject(&sample.claiming("== 0"))).ok()?;
            let is_proved = |sign| unproved(&subject(&sample.claiming(&format!("{sign} {result}"))), &input).is_empty();
            assert!(!is_proved("!="), "{label}");
            // z3 unfolds a sum by only a few terms, so it may prove neither.
            is_proved("==").then_some(())?;
        }
        Some(())
    };
    let samples = Sample::all(48);
    let checked: Vec<&Sample> = samples.par_iter().filter(|sample| check(sample).is_some()).collect();
    let with_hidden_loops = checked.iter().filter(|sample| Sample::hides_loops(sample.seed)).count();
    assert!(checked.len() > 24 && with_hidden_loops > 4, "only {} and {with_hidden_loops} were checked", checked.len());
}

/// So no name of the program's can have been taken for one of ours.
#[test]
fn the_formulas_agree_whatever_the_variables_are_called() {
    let name = Regex::new(r"[A-Za-z_][A-Za-z_0-9]*\.([0-9])").unwrap();
    let queries = |program: &Program| {
        let proof = Proof::of(&subject(program)).ok()?;
        let scripts = proof.obligations.iter().flat_map(|obligation| proof.scripts(obligation).last()).join("");
        Some(name.replace_all(&scripts, "name.$1").into_owned())
    };
    let compare = |sample: &Sample| {
        let mut program =
            if Sample::hides_loops(sample.seed) { sample.claiming("== 0") } else { sample.program.clone() };
        let with_names = queries(&program)?;
        program.variables.iter_mut().for_each(|variable| variable.name = "имя (1)".to_owned());
        assert!(queries(&program) == Some(with_names), "seed {}:\n{}", sample.seed, sample.source);
        Some(())
    };
    let compared = Sample::all(48).par_iter().filter_map(compare).count();
    assert!(compared > 24, "only {compared} programs were compared");
}
