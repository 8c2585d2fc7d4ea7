//! Sifts guessed invariants for the few that a proof needs. Nothing here is trusted: what it finds is proved again.
//!
//! It starts from the claims about the code itself. z3 names the guesses that it used for each, and only those are
//! tried in their turn. A guess that cannot be proved is dropped, and whatever rested on it is asked again.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::obligations::Proof;
use super::query::{Claim, Fact};
use super::solver::Solver;
use super::vocabulary::Purpose;

/// Each guess stands on a line of its own, from this one on.
pub const FIRST_GUESS: usize = 1 << 30;

/// One way to ask.
#[derive(Clone, Copy)]
struct Attempt {
    /// The guesses up to this rank are offered, besides those already needed.
    rank: Option<usize>,
    effort: u64,
    /// How long a chain of facts z3 follows before it looks at any case. Sums can lead it on for ever.
    depth: u32,
    /// Whether z3 may try models. Without them, it soon sees that it has nothing left to try.
    tries_models: bool,
}

const fn attempt(rank: usize, effort: u64, depth: u32, tries_models: bool) -> Attempt {
    Attempt { rank: Some(rank), effort, depth, tries_models }
}

const QUICK: [Attempt; 3] =
    [attempt(0, 120_000, 2, false), attempt(1, 300_000, 2, false), attempt(2, 300_000, 5, true)];
const PATIENT: [Attempt; 3] =
    [attempt(0, 600_000, 10, true), attempt(1, 1_200_000, 3, true), attempt(2, 1_200_000, 10, false)];
const WITH_NO_MORE: Attempt = Attempt { rank: None, effort: 100_000, depth: 2, tries_models: false };

/// The effort after which the search gives up. A question that is answered counts as one of the least.
const BUDGET: u64 = 70_000_000;
const LEAST: u64 = 15_000;

type Guesses = BTreeSet<usize>;

#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// z3 is offered the lowest first.
    pub rank: usize,
    /// Whether it has so many quantifiers that it would swamp the proof of a simpler fact.
    pub is_heavy: bool,
}

pub struct Sifted {
    pub needed: Guesses,
    pub dropped: Guesses,
    /// The obligation and the line of a claim that could not be proved, other than about the cost.
    pub stuck: Option<(&'static str, usize)>,
    /// The line of one about the cost.
    pub unpaid: Option<usize>,
}

struct Sieve<'a> {
    proof: &'a Proof<'a>,
    solver: &'a dyn Solver,
    standings: &'a [Standing],
    claims: Vec<&'a Claim>,
    /// For each claim that is proved, the guesses that it rests on.
    uses: BTreeMap<usize, Guesses>,
    dropped: Guesses,
    /// The claims about the cost that have been given up.
    unpaid: BTreeSet<usize>,
    spent: u64,
}

pub fn guess_on(line: usize) -> Option<usize> {
    line.checked_sub(FIRST_GUESS)
}

impl Proof<'_> {
    /// `progress` is told how many guesses are in use.
    pub fn sift(&self, standings: &[Standing], solver: &dyn Solver, progress: &dyn Fn(usize)) -> Sifted {
        let claims = self.obligations.iter().flat_map(|obligation| &obligation.claims).filter(|it| it.place.line > 0);
        let (uses, dropped, unpaid) = Default::default();
        let mut sieve =
            Sieve { proof: self, solver, standings, claims: claims.collect(), uses, dropped, unpaid, spent: 0 };
        let mut stuck = sieve.search(false, progress);
        if (stuck.is_some() || !sieve.unpaid.is_empty()) && !sieve.dropped.is_empty() {
            // `unknown` is not false.
            let before = (sieve.uses.clone(), std::mem::take(&mut sieve.unpaid));
            sieve.dropped.clear();
            match sieve.search(true, progress) {
                Some(_) if stuck.is_none() => (sieve.uses, sieve.unpaid) = before,
                again => stuck = again.and(stuck),
            }
        }
        if stuck.is_none() {
            sieve.thin_out();
        }
        let stuck = stuck.map(|claim| (sieve.claims[claim].obligation, sieve.claims[claim].place.line));
        let unpaid = sieve.unpaid.first().map(|&claim| sieve.claims[claim].place.line);
        Sifted { needed: sieve.needed(), dropped: sieve.dropped, stuck, unpaid }
    }
}

impl Sieve<'_> {
    fn owner(&self, claim: usize) -> Option<usize> {
        guess_on(self.claims[claim].place.line)
    }

    fn wanted(&self, needed: &Guesses) -> impl Iterator<Item = usize> {
        (0..self.claims.len()).filter(|&claim| self.owner(claim).is_none_or(|guess| needed.contains(&guess)))
    }

    /// The guesses that the claims about the code rest on, and those that these rest on.
    fn needed(&self) -> Guesses {
        let mut needed = Guesses::new();
        loop {
            let more: Guesses =
                self.wanted(&needed).filter_map(|claim| self.uses.get(&claim)).flatten().copied().collect();
            if more.len() == needed.len() {
                return needed;
            }
            needed = more;
        }
    }

    /// The claim about the code on which it is stuck, if any.
    fn search(&mut self, is_patient: bool, progress: &dyn Fn(usize)) -> Option<usize> {
        loop {
            let needed = self.needed();
            progress(needed.len());
            let is_open = |claim: &usize| !self.uses.contains_key(claim) && !self.unpaid.contains(claim);
            let mut open = self.wanted(&needed).filter(is_open).collect_vec();
            let &first = open.first()?;
            if self.spent > BUDGET {
                return (0..self.claims.len()).rfind(|&claim| self.owner(claim).is_none()).or(Some(first));
            }
            QUICK.into_iter().for_each(|attempt| self.ask(&mut open, attempt, &needed));
            // The first failure changes what the others may use, so each gets its patience only while it matters.
            for claim in open {
                let (owner, mut alone) = (self.owner(claim), vec![claim]);
                if owner.is_some_and(|guess| self.dropped.contains(&guess) || !self.needed().contains(&guess)) {
                    continue;
                }
                let is_cost = self.claims[claim].obligation == "cost";
                if (is_patient || owner.is_none()) && self.spent <= BUDGET && (!is_cost || self.unpaid.is_empty()) {
                    PATIENT.into_iter().for_each(|attempt| self.ask(&mut alone, attempt, &needed));
                }
                match owner {
                    _ if alone.is_empty() => (),
                    Some(guess) => self.drop_guess(guess),
                    None if is_cost => _ = self.unpaid.insert(claim),
                    None => return Some(claim),
                }
            }
        }
    }

    fn drop_guess(&mut self, guess: usize) {
        self.dropped.insert(guess);
        self.uses.retain(|_, used| !used.contains(&guess));
    }

    /// Does without each guess that it can, beginning with the last.
    fn thin_out(&mut self) {
        for guess in self.needed().into_iter().rev() {
            let mut others = self.needed();
            if !others.remove(&guess) {
                continue;
            }
            let rests_on_it = |claim: &usize| self.uses.get(claim).is_some_and(|used| used.contains(&guess));
            let mut open = self.wanted(&others).filter(rests_on_it).collect_vec();
            // The first few show whether it is worth asking about the rest.
            let mut rest = open.split_off(open.len().min(2));
            self.ask(&mut open, WITH_NO_MORE, &others);
            if open.is_empty() {
                self.ask(&mut rest, WITH_NO_MORE, &others);
            }
        }
    }

    fn is_offered(&self, claim: usize, guess: usize, attempt: Attempt, needed: &Guesses) -> bool {
        let Standing { rank, is_heavy } = self.standings[guess];
        let is_conclusion = self.claims[claim].obligation == "conclusion";
        let may_be_heavy = self.owner(claim).map_or(is_conclusion, |own| self.standings[own].is_heavy);
        match attempt.rank {
            None => needed.contains(&guess),
            Some(_) if self.dropped.contains(&guess) || (is_heavy && !may_be_heavy && !attempt.tries_models) => false,
            Some(most) => rank <= most || needed.contains(&guess),
        }
    }

    /// Leaves in `open` the claims that this attempt does not prove.
    fn ask(&mut self, open: &mut Vec<usize>, attempt: Attempt, needed: &Guesses) {
        // The batches do not depend on the number of cores, and so neither does the result.
        let batches = open.chunks(open.len().div_ceil(if open.len() > 16 { 4 } else { 2 }).max(1));
        let answers = self.solver.workers().map(batches, |batch| {
            let script: String = batch
                .iter()
                .map(|&claim| self.script(self.claims[claim], &|guess| self.is_offered(claim, guess, attempt, needed)))
                .collect();
            let Attempt { effort, depth, tries_models, .. } = attempt;
            let options =
                format!("(set-option :produce-unsat-cores true) (set-option :smt.qi.eager_threshold {depth}.0)");
            let printed = self.solver.run(&format!(
                "{options} (set-option :smt.mbqi {tries_models}) (set-option :rlimit {effort})\n{script}"
            ));
            let text = printed.map(|printed| printed.text).unwrap_or_default();
            text.split(END).map(core).chain(std::iter::repeat(None)).take(batch.len()).collect_vec()
        });
        for (claim, answer) in std::mem::take(open).into_iter().zip(answers.concat()) {
            self.spent += if answer.is_some() { LEAST } else { attempt.effort };
            match answer {
                Some(used) => _ = self.uses.insert(claim, used),
                None => open.push(claim),
            }
        }
    }

    fn script(&self, claim: &Claim, is_offered: &(dyn Fn(usize) -> bool + Sync)) -> String {
        let named = |(place, fact): (usize, &Fact)| match guess_on(fact.line) {
            None => Some(fact.clone()),
            Some(guess) if is_offered(guess) => {
                Some(Fact { text: format!("(! {fact} :named guess-{guess}-{place})").into(), ..*fact })
            }
            Some(_) => None,
        };
        let facts = claim.facts.iter().enumerate().filter_map(named).collect();
        let claim = Claim { facts, ..Claim::without_code(claim.obligation, Vec::new(), claim.question.clone()) };
        let script = self.proof.background.script(&claim, Purpose::Proof, &[], "(get-unsat-core)\n");
        format!("(push)\n{script}(pop)\n(echo \"{END}\")\n")
    }
}

const END: &str = "end of answer";

/// The guesses that an answer names, if it is `unsat`.
fn core(answer: &str) -> Option<Guesses> {
    let names = answer.trim_start_matches(['"', '\n', '\r']).strip_prefix("unsat")?.split("guess-").skip(1);
    names.map(|name| name.split('-').next()?.parse().ok()).collect()
}
