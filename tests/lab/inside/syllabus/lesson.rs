//! The tests in `tests/` are written out by hand, to be read. These make sure that they leave nothing out.

use itertools::Itertools;
use regex::Regex;

use crate::engine::catalogue::Problem;
use crate::tests::file;

pub fn cargo_test_covers_the_problem(problem: &Problem) {
    let module = problem.name.replace('-', "_");
    for name in ["tests/equivalence.rs", "tests/exhaustive.rs", "tests/samples.rs"] {
        assert!(file(name).contains(&format!("#[test]\nfn {module}")), "{name} has no test of it");
    }
    let part = |name: &str, opening: &str, closing: &str| {
        file(name).split_once(opening).map_or(String::new(), |(_, rest)| rest.split(closing).next().unwrap().to_owned())
    };
    let caught = part("tests/mistakes.rs", &format!("caught!({module}("), ";");
    for mistake in problem.mistakes {
        assert!(caught.contains(mistake.solution.name), "tests/mistakes.rs lacks {}", mistake.name);
    }
    let properties = part("tests/exercises.rs", &format!("\n    {module} {{"), "\n    }");
    for exercise in problem.exercises {
        let own_name = exercise.name[module.len() + 1..].replace('-', "_");
        assert!(properties.contains(&format!(" {own_name}: |")), "tests/exercises.rs lacks {}", exercise.name);
    }
}

pub fn cargo_test_snapshots_the_statement_s_sample(problem: &Problem) {
    let stored = file(&format!("snapshots/{}/samples__{}.snap", problem.name, problem.name.replace('-', "_")));
    let (_, result) = stored.rsplit_once("---\n").unwrap();
    let numbers = Regex::new(r"-?\d+").unwrap().find_iter(result).map(|it| it.as_str().parse().ok()).collect_vec();
    assert_eq!(numbers, problem.answers(problem.fast.compiled, &problem.sample_case()));
}
