//! Finds invariants: guesses many, keeps those that hold on short runs, and has z3 sift those for a proof.
//!
//! None of this is trusted. It only writes invariants into a function, which the prover then checks from nothing.

mod arithmetic;
mod bench;
mod filled;
mod fillers;
mod lesson;
mod liveness;
mod patterns;
mod samples;
mod spending;
mod terms;
mod wording;

use std::fmt;

use itertools::Itertools;

use self::bench::Bench;
pub use self::lesson::Lesson;
use self::patterns::Patterns;
use self::samples::Site;
use self::terms::Terms;
use self::wording::{Names, Words};
use super::code::{Action, Datum, Expr, Function, Head, Loop, Program, Refusal, Statement};
use super::proof::{FIRST_GUESS, Proof, Sifted, Solver, Standing, Subject, guess_on};
use super::workers::Workers;

/// How far a search has got.
#[derive(Clone, Copy)]
pub enum Stage {
    Running,
    Guessing,
    /// With how many guesses there are, and how many are in use.
    Sifting(usize, usize),
    Proving,
}

impl fmt::Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Running => write!(formatter, "Trying inputs"),
            Self::Guessing => write!(formatter, "Guessing invariants"),
            Self::Sifting(all, used) => write!(formatter, "Sifting {all} guesses, of which {used} are in use"),
            Self::Proving => write!(formatter, "Checking the proof"),
        }
    }
}

pub struct Found {
    /// With the invariants written into the function.
    pub program: Program,
    pub loops: Vec<Lesson>,
    /// Where the search got stuck, unless it has shown the answer to be right.
    pub gap: Option<Refusal>,
    /// A line whose cost it could not show.
    pub unpaid: Option<usize>,
}

struct Guess {
    fact: Expr,
    standing: Standing,
    sort: Sort,
    /// `None` if it is about something that the program has no name for.
    words: Option<Words>,
}

#[derive(PartialEq)]
enum Sort {
    Sum,
    Pattern,
}

/// What is to be written into one loop.
struct Plan {
    line: usize,
    guesses: Vec<Guess>,
    spends: Option<Expr>,
    has_a_turn: bool,
}

/// `inputs` should be short. `limits` are the numbers that bound the input's values.
pub fn find_invariants(
    problem: &str,
    subject: &Subject,
    inputs: &[Vec<Datum>],
    limits: &[i128],
    solver: &dyn Solver,
    progress: &dyn Fn(Stage),
) -> Result<Found, Refusal> {
    progress(Stage::Guessing);
    let statement = subject.specification.function("statement").expect("every specification has one");
    let (patterns, mut program) = Patterns::read(problem, statement, subject.program)?;
    let mut bare = subject.function.clone();
    each_loop(&mut bare.body, &mut cut_at_the_end);

    let plans = plans(&patterns, &program, &bare, inputs, limits, solver.workers());
    let guesses = plans.iter().flat_map(|plan| plan.guesses.iter().map(|guess| (plan.line, guess))).collect_vec();

    let function = &with_guesses(&bare, &plans, |guess| Some(FIRST_GUESS + guess));
    let real_line = |line: usize| guess_on(line).map_or(line, |guess| guesses[guess].0);
    let proof = Proof::of(&Subject { program: &program, function, ..*subject });
    let proof = proof.map_err(|refusal| Refusal { line: real_line(refusal.line), ..refusal })?;
    let standings = guesses.iter().map(|(_, guess)| guess.standing).collect_vec();
    let Sifted { needed, dropped, stuck, unpaid } =
        proof.sift(&standings, solver, &|used| progress(Stage::Sifting(guesses.len(), used)));

    let place = program.functions.iter().rposition(|it| it.name == bare.name).expect("it is in the program");
    program.functions[place] = with_guesses(&bare, &plans, |guess| needed.contains(&guess).then_some(guesses[guess].0));
    let by_line = needed.iter().map(|&guess| guesses[guess]).chunk_by(|&(line, _)| line);
    let loops = by_line.into_iter().map(|(line, used)| Lesson::new(line, used.map(|(_, guess)| guess))).collect();
    let gap =
        stuck.map(|(obligation, line)| gap(obligation, line, &plans, dropped.iter().map(|&guess| guesses[guess])));
    Ok(Found { program, loops: Lesson::worth_telling(loops), gap, unpaid })
}

fn plans(
    patterns: &Patterns,
    program: &Program,
    function: &Function,
    inputs: &[Vec<Datum>],
    limits: &[i128],
    workers: Workers,
) -> Vec<Plan> {
    let mut sites = samples::sites(program, function, inputs);
    // An inner loop comes first, as it may give the outer one more to speak of.
    let spends = (0..sites.len()).rev().map(|place| spending_at(&mut sites, place, program, function)).collect_vec();
    let mut constants = function.constants();
    constants.retain(|&number| number >= 1000);
    constants.extend(limits);
    workers.map(sites.iter().zip(spends.into_iter().rev()), |(site, spends)| {
        let names = Names { site, patterns, program, function, legend: Default::default() };
        let (terms, mut guesses) = (&Terms::at(site, program, function), Vec::new());
        if !site.states.is_empty() {
            guesses = arithmetic::guesses(terms, &constants, &names);
            guesses.extend(Bench { site, terms, patterns, program, function, inputs }.guesses(&names));
        }
        guesses.sort_by_key(|guess| (guess.standing.is_heavy, guess.standing.rank));
        let is_a_pass = matches!(site.repeated.head, Head::For(_)) && site.outer.is_none();
        Plan {
            line: site.line,
            guesses,
            spends,
            has_a_turn: is_a_pass && !site.is_ever_skipped && !site.states.is_empty(),
        }
    })
}

/// For the answer, the blame goes to a loop with a fact that could not be proved, or else to one with no fact at all.
fn gap<'a>(
    obligation: &str,
    line: usize,
    plans: &[Plan],
    dropped: impl Iterator<Item = (usize, &'a Guess)>,
) -> Refusal {
    let unproved = dropped.filter(|(_, guess)| guess.sort == Sort::Pattern).map(|(line, _)| line);
    let unknown = plans.iter().filter(|plan| plan.guesses.iter().all(|guess| guess.sort == Sort::Sum));
    match unproved.chain(unknown.chain(plans.last()).map(|plan| plan.line)).next() {
        Some(line) if obligation == "conclusion" => {
            Refusal { line, reason: "no invariant was found that says enough about this loop".into() }
        }
        _ => Refusal { line, reason: "no invariant was found that says enough for this line".into() },
    }
}

/// In the order of the text.
fn each_loop(statements: &mut [Statement], change: &mut dyn FnMut(&mut Loop)) {
    for Statement { action, .. } in statements {
        if let Action::Loop(repeated) = action {
            change(repeated);
        }
        action.blocks_mut().into_iter().for_each(|block| each_loop(block, change));
    }
}

/// What is guessed holds after each turn, unless the loop has an invariant elsewhere.
fn cut_at_the_end(repeated: &mut Loop) {
    if repeated.invariant().facts.is_empty() {
        repeated.body[repeated.cut..].rotate_left(1);
        repeated.cut = repeated.body.len() - 1;
    }
}

fn spending_at(sites: &mut [Site], place: usize, program: &Program, function: &Function) -> Option<Expr> {
    let site = Some(&sites[place]).filter(|site| matches!(site.repeated.head, Head::While(_)))?;
    let (terms, outer) = (Terms::at(site, program, function), site.outer);
    let lists = function.parameters.iter().copied().filter(|&slot| program.variables[slot].ty.is_collection());
    let (spends, parts) = spending::spent_by(site, outer.map(|outer| &sites[outer]), &terms, &lists.collect_vec())?;
    if let Some(outer) = outer {
        sites[outer].live.extend(spends.reads());
        sites[outer].spent.extend(parts);
    }
    Some(spends)
}

/// `line` is given the number of a guess, and says where it is to stand, if anywhere.
fn with_guesses(bare: &Function, plans: &[Plan], line: impl Fn(usize) -> Option<usize>) -> Function {
    let (mut function, mut plans, mut numbers) = (bare.clone(), plans.iter(), 0..);
    each_loop(&mut function.body, &mut |repeated| {
        let (plan, invariant) = (plans.next().expect("each loop has a plan"), repeated.invariant_mut());
        let kept = plan
            .guesses
            .iter()
            .zip(&mut numbers)
            .filter_map(|(guess, number)| Some((line(number)?, guess.fact.clone())));
        invariant.facts.splice(..0, kept);
        invariant.spends = invariant.spends.take().or(plan.spends.clone());
        invariant.has_a_turn = plan.has_a_turn;
    });
    function
}
