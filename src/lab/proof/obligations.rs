//! The induction that follows the driver, as a list of things to prove.

use std::sync::Arc;

use itertools::Itertools;

use super::preamble::{bound, preamble};
use super::query::{FieldTerms, Query, Scene, StateTerms};
use super::{Behaviour, Lemma, Path, Proof};
use crate::lab::format::{Format, Output};
use crate::lab::scan::Move;

/// What a fast solution is proved against.
pub struct Subject<'a> {
    pub format: &'a Format,
    pub output: Output,
    pub proof: &'a Proof,
}

/// One named claim. It holds if all its queries come out right.
pub struct Obligation {
    pub name: &'static str,
    pub about: &'static str,
    pub queries: Vec<Query>,
}

/// Everything that must hold for a scan that behaves like this to be right on every input.
pub fn obligations(subject: &Subject, behaviour: &Behaviour) -> Vec<Obligation> {
    let (first, last) = (behaviour.starts_with.to_string(), format!("(+ n {})", behaviour.closing_steps));
    let first_due = match subject.output {
        Output::EachFrom(from) => bound(subject.format, from),
        _ => last.clone(),
    };
    let mut induction = Induction::new(subject, &behaviour.layout);
    induction.lemmas(subject.proof.lemmas);
    if behaviour.survey.is_empty() {
        induction.start(&behaviour.start, &first, "invariant");
    } else {
        induction.start(&behaviour.start, &first, "surveyed");
        induction.survey(&behaviour.survey);
    }
    induction.steps(&behaviour.advance, &first, &last, subject.proof.inner_loop.is_some());
    induction.conclusion(&behaviour.answer, &first, &first_due, &last);
    induction.finish()
}

struct Induction {
    preamble: Arc<str>,
    /// Any state's variables, as the arguments of a function.
    any_state: String,
    /// Variables that the invariants take after the state's, and that no move changes.
    arbitrary: &'static [&'static str],
    shortest: usize,
    /// The lemmas proved so far.
    known: Vec<String>,
    hides_products: bool,
    obligations: Vec<Obligation>,
    safety: Vec<Query>,
    consistency: Vec<Query>,
}

impl Induction {
    fn new(subject: &Subject, layout: &StateTerms) -> Self {
        let (arbitrary, mut layout) = (subject.proof.arbitrary, layout.clone());
        layout.0.extend(arbitrary.iter().map(|&name| (name, FieldTerms::Number(name.to_owned()))));
        Self {
            preamble: preamble(subject, &layout).into(),
            any_state: layout.variables().map(|(name, _)| name).join(" "),
            arbitrary,
            shortest: *subject.format.n.start(),
            known: Vec::new(),
            hides_products: false,
            obligations: Vec::new(),
            safety: Vec::new(),
            consistency: Vec::new(),
        }
    }

    fn lemmas(&mut self, lemmas: &[Lemma]) {
        for Lemma { name, about, .. } in lemmas {
            let base = self.implies(&[], format!("({name} 0)"));
            let step = self.implies(&["(<= 1 k n)".to_owned(), format!("({name} (- k 1))")], format!("({name} k)"));
            self.add(name, about, vec![base, step]);
            self.known.push(format!("(forall ((k Int)) (=> (<= 0 k n) ({name} k)))"));
        }
        self.hides_products = lemmas.iter().any(|lemma| lemma.claim.contains("(times "));
    }

    fn start(&mut self, paths: &[Path<Scene>], first: &str, invariant: &str) {
        let given = [format!("(= k {first})")];
        self.assume(&given, paths);
        let goal = |scene: &Scene| Some(format!("(and (<= k n) {})", self.after(scene, invariant, "k")));
        self.add("start", "the first state meets the invariant", self.on_paths(&given, paths, goal));
    }

    fn survey(&mut self, paths: &[Path<Scene>]) {
        let given = ["(<= 1 k n)".to_owned(), self.of_any_state("surveyed", "(- k 1)")];
        self.assume(&given, paths);
        let mut queries = self.on_paths(&given, paths, |scene| Some(self.after(scene, "surveyed", "k")));
        queries.push(self.implies(&[self.of_any_state("surveyed", "n")], self.of_any_state("invariant", "0")));
        self.add("survey", "the first pass keeps its invariant, and hands over to the second", queries);
    }

    fn steps(&mut self, paths: &[Path<Scene>], first: &str, last: &str, has_inner_loop: bool) {
        let in_range = format!("(and (< {first} k) (<= k {last}))");
        let settled = [in_range.clone(), self.of_any_state("invariant", "(- k 1)")];
        let given = if has_inner_loop { [in_range, self.of_any_state("adjusting", "k")] } else { settled.clone() };
        self.assume(&given, paths);
        let stepped = |scene: &Scene| scene.made == Some(Move::Step);

        if has_inner_loop {
            let mut queries = vec![self.implies(&settled, self.of_any_state("adjusting", "k"))];
            let goal = |scene: &Scene| (!stepped(scene)).then(|| self.after(scene, "adjusting", "k"));
            queries.extend(self.on_paths(&given, paths, goal));
            self.add("adjust", "the inner loop starts with its own invariant, and each turn keeps it", queries);
        }
        let goal = |scene: &Scene| match stepped(scene) {
            true => Some(self.after(scene, "invariant", "k")),
            // A loop that the proof says nothing about must never run.
            false => (!has_inner_loop).then(|| "false".to_owned()),
        };
        self.add("step", "each step keeps the invariant", self.on_paths(&given, paths, goal));
        if has_inner_loop {
            self.cost(&given, paths, first, last);
        }
    }

    /// The turns left start at n or so, never rise, and fall with each turn without going below zero.
    fn cost(&mut self, given: &[String], paths: &[Path<Scene>], first: &str, last: &str) {
        let at_first = format!("(<= {} {last})", self.of_any_state("turns-left", first));
        let mut queries = vec![self.implies(&[self.of_any_state("invariant", first)], at_first)];
        let before = self.of_any_state("turns-left", "(- k 1)");
        queries.extend(self.on_paths(given, paths, |scene| {
            Some(match scene.made {
                Some(Move::Step) => format!("(<= {} {before})", self.after(scene, "turns-left", "k")),
                _ => format!("(< (- 1) {} {before})", self.after(scene, "turns-left", "(- k 1)")),
            })
        }));
        self.add("cost", "the inner loop turns at most once for each step, all told", queries);
    }

    fn conclusion(&mut self, paths: &[Path<Scene>], first: &str, first_due: &str, last: &str) {
        let due = format!("(<= {first_due} k {last})");
        let invariant = self.of_any_state("invariant", "k");
        let mut given = vec![due.clone(), invariant.clone()];
        self.assume(&given, paths);
        if !self.arbitrary.is_empty() {
            // The induction assumed nothing about these numbers, so it has proved the invariant for all of them.
            let variables = self.arbitrary.iter().map(|name| format!("({name} Int)")).join(" ");
            given.push(format!("(forall ({variables}) {invariant})"));
        }
        let mut queries = self.on_paths(&given, paths, |scene| Some(scene.after.apply("statement", "k", &[])));
        queries.push(self.implies(&[], format!("(and (<= 1 {first_due}) (<= {first} {first_due}))")));
        self.add("conclusion", "each answer meets the statement", queries);

        // A statement that allowed two answers would be too weak to be worth proving.
        let one_answer = "(forall ((found Bool) (x Int) (found-too Bool) (y Int)) \
            (=> (and (statement k found x) (statement k found-too y)) (and (= found found-too) (= x y))))";
        self.add("unique", "the statement allows no other answer", vec![self.implies(&[due], one_answer.to_owned())]);
    }

    fn finish(mut self) -> Vec<Obligation> {
        let (safety, consistency) = (std::mem::take(&mut self.safety), std::mem::take(&mut self.consistency));
        self.add("safety", "nothing overflows, goes out of bounds or panics", safety);
        self.add("consistent", "the assumptions do not contradict each other", consistency);
        self.obligations
    }

    /// Notes that some code runs under these assumptions: they must be possible, and it must be safe.
    fn assume(&mut self, given: &[String], paths: &[Path<Scene>]) {
        // One example shows that assumptions can hold, and z3 finds short ones best.
        self.consistency.push(self.query(&[given, &[format!("(<= n {})", self.shortest + 2)]].concat(), None));
        for path in paths.iter().filter(|path| path.result.is_none() || !path.requirements.is_empty()) {
            let goal = match path.result {
                Some(_) => format!("(and true {})", path.requirements.iter().unique().join(" ")),
                None => "false".to_owned(),
            };
            self.safety.push(self.on_path(given, path, goal));
        }
    }

    /// One query for each path that ends, and for which there is a goal.
    fn on_paths(&self, given: &[String], paths: &[Path<Scene>], goal: impl Fn(&Scene) -> Option<String>) -> Vec<Query> {
        paths.iter().filter_map(|path| Some(self.on_path(given, path, goal(path.result.as_ref()?)?))).collect()
    }

    fn on_path(&self, given: &[String], path: &Path<Scene>, goal: String) -> Query {
        let query = self.implies(&[given, &path.conditions].concat(), goal);
        Query { scene: path.result.clone().unwrap_or_default(), ..query }
    }

    fn implies(&self, given: &[String], goal: String) -> Query {
        self.query(given, Some(goal))
    }

    fn query(&self, given: &[String], goal: Option<String>) -> Query {
        Query {
            preamble: Arc::clone(&self.preamble),
            lemmas: self.known.clone(),
            hides_products: self.hides_products,
            assumptions: given.to_vec(),
            goal,
            scene: Scene::default(),
        }
    }

    /// Applies a function such as the invariant to the state that a move leaves.
    fn after(&self, scene: &Scene, function: &str, position: &str) -> String {
        scene.after.apply(function, position, self.arbitrary)
    }

    fn of_any_state(&self, function: &str, position: &str) -> String {
        format!("({function} {position} {})", self.any_state)
    }

    fn add(&mut self, name: &'static str, about: &'static str, queries: Vec<Query>) {
        self.obligations.push(Obligation { name, about, queries });
    }
}
