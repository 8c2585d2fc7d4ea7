//! Turns the solver's replies into verdicts.

use std::iter::zip;

use itertools::Itertools;

use super::obligations::{Obligation, Proof};
use super::query::{CELL_BY_CELL, Claim, Question};
use super::solver::{Reply, Solver};
use super::vocabulary::Purpose;
use super::witness::Witness;
use crate::engine::format::LARGE_N;

/// How hard z3 may try, in its own units of work, which do not depend on the machine. This is about half a second.
const GLANCE: u32 = 2_000_000;
const SKIM: u32 = GLANCE / 20;
const STUDY: u32 = GLANCE * 3;

/// Has z3 look at cases before it follows a long chain of facts.
const SHALLOW: &str = "(set-option :smt.qi.eager_threshold 2.0)";

const OTHER_SEARCHES: [&str; 4] = [
    SHALLOW,
    "(set-option :smt.random_seed 1)",
    "(set-option :auto_config false)",
    "(set-option :smt.random_seed 2) (set-option :smt.qi.eager_threshold 5.0)",
];

const BATCH: usize = 12;

/// The longest input that is asked for whole.
const LONGEST_EXAMPLE: usize = 20_000;

pub enum Verdict {
    Holds,
    Breaks(Box<Witness>),
    /// Neither.
    Open {
        reason: String,
        /// The line of a loop on the way to the claim that lacks an invariant.
        bare_loop: Option<usize>,
    },
}

fn with_effort(effort: u32, script: &str) -> String {
    format!("(set-option :rlimit {effort})\n{script}")
}

fn ask(solver: &dyn Solver, effort: u32, script: &str) -> Reply {
    solver.ask(&with_effort(effort, script))
}

/// The first hint helps z3 4.8 to find an example. z3 5 finds some only without it, and some only by trying models.
fn ask_for_example(solver: &dyn Solver, effort: u32, script: &str) -> Reply {
    let searches = [(CELL_BY_CELL, effort), ("", effort / 10), ("(set-option :smt.ematching false)", effort / 10)];
    let replies = searches.into_iter().map(|(hint, effort)| ask(solver, effort, &format!("{hint}\n{script}")));
    // When it gives up, any request for the example's values is an error.
    replies.find_or_last(|reply| matches!(reply, Reply::Sat(_) | Reply::Unsat)).expect("there are searches")
}

/// Whether a reply settles a claim, or else why not.
fn judged(claim: &Claim, reply: Reply) -> Result<(), String> {
    Err(match (&claim.question, reply) {
        (_, Reply::Trouble(reason)) => reason,
        (_, Reply::Sat(rest)) if !rest.is_empty() => format!("z3 printed {rest:?} after `sat`"),
        (Question::Follows(_), Reply::Unsat)
        | (Question::Possible | Question::NotAbsurd, Reply::Sat(_))
        | (Question::NotAbsurd, Reply::Unknown) => return Ok(()),
        (Question::Follows(_), Reply::Sat(_)) => "it does not follow from what z3 was told".to_owned(),
        (_, Reply::Unsat) => "the assumptions are contradictory, and would prove anything".to_owned(),
        (_, Reply::Unknown) => "z3 answered `unknown`".to_owned(),
    })
}

impl Proof<'_> {
    /// The indices of the obligations that z3 does not settle at a glance.
    pub fn doubts(&self, solver: &dyn Solver) -> Vec<usize> {
        let is_in_doubt = |claim: &Claim| judged(claim, self.glance(claim, solver)).is_err();
        let first_doubt = |claims| self.not_plain(claims, solver).into_iter().find(|claim| is_in_doubt(claim));
        let workers = solver.workers();
        let doubts = workers.map(self.obligations.iter(), |it| workers.find_map(it.claims.chunks(BATCH), first_doubt));
        doubts.iter().positions(Option::is_some).collect()
    }

    /// The line of a claim that z3 does not prove, among those about the cost or among the others.
    pub fn unproved(&self, solver: &dyn Solver, is_cost: bool) -> Option<usize> {
        let is_open = |claim: &&Claim| {
            let fails = |reply| judged(claim, reply).is_err();
            match claim.question {
                Question::Follows(_) => {
                    fails(ask(solver, GLANCE, &format!("{SHALLOW}\n{}", self.script(claim))))
                        && fails(self.glance(claim, solver))
                        && fails(self.study(claim, solver))
                }
                _ => fails(self.glance(claim, solver)),
            }
        };
        let obligations = self.obligations.iter().filter(|obligation| (obligation.name == "cost") == is_cost);
        let batches = obligations.flat_map(|obligation| obligation.claims.chunks(2 * BATCH));
        let open =
            solver.workers().find_map(batches, |claims| self.not_plain(claims, solver).into_iter().find(is_open));
        open.map(|claim| claim.place.line)
    }

    /// Leaves out the claims that follow with little effort. They are asked about together, since z3 takes longer to
    /// start than to prove most of them.
    fn not_plain<'c>(&self, claims: &'c [Claim], solver: &dyn Solver) -> Vec<&'c Claim> {
        if !claims.iter().all(|claim| matches!(claim.question, Question::Follows(_))) {
            return claims.iter().collect();
        }
        let scripts: String = claims.iter().map(|claim| format!("(push)\n{}(pop)\n", self.script(claim))).collect();
        let are_proved = solver.which_are_unsat(&with_effort(SKIM, &scripts), claims.len());
        zip(claims, are_proved).filter(|(_, is_proved)| !is_proved).map(|(claim, _)| claim).collect()
    }

    /// The obligation's first claim that does not hold decides.
    pub fn check(&self, obligation: &Obligation, solver: &dyn Solver) -> Verdict {
        let failure = |claim| Some(self.decide(claim, solver)).filter(|verdict| !matches!(verdict, Verdict::Holds));
        solver.workers().find_map(obligation.claims.iter(), failure).unwrap_or(Verdict::Holds)
    }

    fn glance(&self, claim: &Claim, solver: &dyn Solver) -> Reply {
        match claim.question {
            Question::Follows(_) => ask(solver, GLANCE, &self.script(claim)),
            Question::Possible => ask_for_example(solver, GLANCE, &self.script(claim)),
            Question::NotAbsurd => ask(solver, SKIM, &self.script(claim)),
        }
    }

    fn decide(&self, claim: &Claim, solver: &dyn Solver) -> Verdict {
        let reply = match (&claim.question, self.glance(claim, solver)) {
            (Question::Follows(_), Reply::Sat(_) | Reply::Unknown) => match self.example(claim, solver) {
                Some(witness) => return Verdict::Breaks(Box::new(witness)),
                None => self.study(claim, solver),
            },
            (_, reply) => reply,
        };
        let reason = match (judged(claim, reply), claim.place.line) {
            (Ok(()), _) => return Verdict::Holds,
            (Err(reason), 0) => reason,
            (Err(reason), line) => format!("{reason}, about line {line}"),
        };
        Verdict::Open { reason, bare_loop: claim.bare_loop }
    }

    /// Whether z3 finds a proof is partly luck, so several short searches do better than one long one.
    fn study(&self, claim: &Claim, solver: &dyn Solver) -> Reply {
        let mut replies =
            OTHER_SEARCHES.iter().map(|options| ask(solver, STUDY, &format!("{options}\n{}", self.script(claim))));
        replies.find(|reply| *reply != Reply::Unknown).unwrap_or(Reply::Unknown)
    }

    /// A case in which the claim is false: the shortest there is, in single digits if they will do.
    fn example(&self, claim: &Claim, solver: &dyn Solver) -> Option<Witness> {
        let breaks = |narrowing: &[String]| {
            let script = self.background.script(claim, Purpose::Example, narrowing, "");
            matches!(ask_for_example(solver, GLANCE, &script), Reply::Sat(_))
        };
        let will_do = |length: &String| breaks(std::slice::from_ref(length));
        let mut short = (self.input.format.shortest()..=Witness::SHORT).map(|n| format!("(= n {n})"));
        let mut long = (1..=LARGE_N.ilog10()).map(|zeros| format!("(<= n {})", 10_usize.pow(zeros)));
        let length =
            short.find(will_do).or_else(|| breaks(&[]).then(|| long.find(will_do).unwrap_or("true".to_owned())))?;
        let [small_input, small_state] = Witness::in_single_digits(self, claim);
        let mut choices =
            [vec![length.clone(), small_input.clone(), small_state], vec![length.clone(), small_input]].into_iter();
        let mut narrowing = choices.find(|narrowing| breaks(narrowing)).unwrap_or_else(|| vec![length]);

        let witness = self.witness(claim, &narrowing, Witness::SHORT, solver)?;
        if witness.case.n() == witness.n || witness.n > LONGEST_EXAMPLE {
            return Some(witness);
        }
        narrowing.push(format!("(= n {})", witness.n));
        self.witness(claim, &narrowing, witness.n, solver).or(Some(witness))
    }

    /// z3's example, with at most so many rows of the input.
    pub(super) fn witness(
        &self,
        claim: &Claim,
        narrowing: &[String],
        rows: usize,
        solver: &dyn Solver,
    ) -> Option<Witness> {
        Witness::find(self, claim, rows, |requests| {
            ask_for_example(solver, STUDY, &self.background.script(claim, Purpose::Example, narrowing, requests))
        })
    }
}
