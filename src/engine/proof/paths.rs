//! Follows every path through a function, and notes what has to be true along it.
//!
//! An invariant cuts its loop where it stands, so the paths are few and have no loops: from the entry to a cut, from
//! a cut to the next, and from a cut to a `return`.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::cost::Allowance;
use super::formulas::{Formulas, Result};
use super::obligations::Subject;
use super::query::{Claim, Fact, Question, Scene};
use super::terms::{CELLS, State, Term, all_of, is_index, plus};
use crate::engine::code::{Action, End, Expr, Function, Integer, Invariant, Label, Loop, Move, Slot, Statement, Type};

/// The most statements to be followed, over all paths. Each `if` in a row doubles the paths.
const MOST_FOLLOWED: usize = 2000;

pub struct Follower<'a, 'b> {
    pub formulas: &'b mut Formulas<'a>,
    pub function: &'a Function,
    /// The index of the specification's `statement`.
    statement: usize,
    input: &'b [Term],
    /// With this, no loop is cut. Each is written out for so many turns, and longer runs are left out.
    pub unrolls: Option<usize>,
    pub allowance: Allowance,
    pub claims: Vec<Claim>,
    /// All that is known on each path that returns.
    pub endings: Vec<String>,
    followed: usize,
}

#[derive(Clone, Default)]
pub struct Path {
    pub state: State,
    pub facts: Vec<Fact>,
    pub purses: BTreeMap<*const Loop, String>,
    /// The latest cut.
    pub origin: Option<Scene>,
    /// The line of the first loop so far that lacks an invariant.
    pub bare_loop: Option<usize>,
    /// `None` outside any loop.
    pub during: Option<Move>,
}

/// The paths that come out of some statements: at their end, by a `break`, and on their way out of a block.
#[derive(Default)]
pub struct Exits {
    pub ended: Vec<Path>,
    pub broken: Vec<Path>,
    pub leaving: Vec<(Label, Path)>,
}

impl Exits {
    pub fn add(&mut self, more: Self) {
        self.ended.extend(more.ended);
        self.broken.extend(more.broken);
        self.leaving.extend(more.leaving);
    }

    /// For a loop's exits: takes the paths on which part of its body leaves it, and returns the others.
    pub fn part_from(&mut self, body: Self) -> Vec<Path> {
        self.ended.extend(body.broken);
        self.leaving.extend(body.leaving);
        body.ended
    }
}

impl Path {
    pub fn assume(&mut self, fact: impl Into<Arc<str>>) {
        self.facts.push(Fact { text: fact.into(), line: 0 });
    }

    /// The path on which a condition holds, and the one on which it does not.
    pub fn split(mut self, condition: &str) -> (Self, Self) {
        let mut otherwise = self.clone();
        self.assume(condition);
        otherwise.assume(format!("(not {condition})"));
        (self, otherwise)
    }
}

impl<'a, 'b> Follower<'a, 'b> {
    pub fn new(formulas: &'b mut Formulas<'a>, subject: &Subject<'a>, input: &'b [Term]) -> Self {
        let (function, statement) = (subject.function, subject.specified("statement"));
        let (allowance, claims, endings) = (subject.allowance(), Vec::new(), Vec::new());
        Self { formulas, function, statement, input, unrolls: None, allowance, claims, endings, followed: 0 }
    }

    pub fn follow(&mut self) -> Result<()> {
        let state = self.function.parameters.iter().copied().zip(self.input.iter().cloned()).collect();
        self.block(&self.function.body, Path { state, ..Path::default() }).map(drop)
    }

    /// Notes that `goal` must hold here. The rest of the path may then rely on it, unless it is about the cost: that
    /// the answer is right must not rest on the code being quick.
    pub(super) fn claim(&mut self, obligation: &'static str, path: &mut Path, goal: String, shown: &[(String, Term)]) {
        self.claims.push(Claim {
            obligation,
            facts: path.facts.clone(),
            question: Question::Follows(goal.clone()),
            origin: path.origin.clone(),
            bare_loop: path.bare_loop,
            place: Scene { line: self.formulas.line, values: shown.to_vec() },
        });
        if obligation != "cost" {
            path.facts.push(Fact { text: goal.into(), line: self.formulas.line });
        }
    }

    pub(super) fn run(&mut self, expr: &Expr, path: &mut Path) -> Result<Term> {
        let (term, requirements) = self.formulas.of_code(expr, &mut path.state)?;
        if !requirements.is_empty() {
            self.claim("safety", path, all_of(requirements.iter().unique()), &[]);
        }
        Ok(term)
    }

    pub(super) fn run_scalar(&mut self, expr: &Expr, path: &mut Path) -> Result<String> {
        Ok(self.run(expr, path)?.scalar().to_owned())
    }

    pub(super) fn set(&mut self, slot: Slot, value: &Term, path: &mut Path) {
        let variable = &self.formulas.program.variables[slot];
        path.state.insert(slot, self.formulas.vocabulary.abbreviate(&variable.name, variable.ty, value));
    }

    pub(super) fn block(&mut self, statements: &'a [Statement], path: Path) -> Result<Exits> {
        let mut exits = Exits { ended: vec![path], ..Exits::default() };
        for statement in statements {
            for path in std::mem::take(&mut exits.ended) {
                self.statement(statement, path, &mut exits)?;
            }
        }
        Ok(exits)
    }

    fn statement(&mut self, statement: &'a Statement, mut path: Path, exits: &mut Exits) -> Result<()> {
        let is_a_part = matches!(statement.action, Action::Assign(slot, _) if self.formulas.program.variables[slot].name.is_empty());
        (self.formulas.line, self.followed) = (statement.line, self.followed + usize::from(!is_a_part));
        if self.followed > MOST_FOLLOWED {
            return self
                .formulas
                .refuse(format!("the paths through this function have over {MOST_FOLLOWED} statements in all"));
        }
        match &statement.action {
            Action::Assign(slot, value) => {
                let value = self.run(value, &mut path)?;
                self.set(*slot, &value, &mut path);
            }
            Action::Fill { list, .. } | Action::Store { list, .. } | Action::Push(list, _) | Action::Pop(list, _) => {
                let changed = self.changed_list(*list, &statement.action, &mut path)?;
                self.set(*list, &changed, &mut path);
            }
            Action::Tabulate { list, index, length, item } => {
                let made = self.tabulated(*index, length, item, &mut path)?;
                self.set(*list, &made, &mut path);
            }
            Action::Extend(..) | Action::Reorder(..) => unreachable!("only an exercise has these, and none is proved"),
            Action::Empty(dictionary) => {
                let zeros = format!("((as const {CELLS}) 0)");
                self.set(*dictionary, &Term::Dictionary { keys: zeros.clone(), values: zeros }, &mut path);
            }
            Action::Insert { dictionary, key, value } => {
                let (key, value) = (self.run_scalar(key, &mut path)?, self.run_scalar(value, &mut path)?);
                self.set(*dictionary, &path.state[dictionary].with_entry(&key, &value), &mut path);
            }
            Action::If(condition, yes, no) => {
                let condition = self.run_scalar(condition, &mut path)?;
                let (taken, otherwise) = path.split(&condition);
                exits.add(self.block(yes, taken)?);
                exits.add(self.block(no, otherwise)?);
                return Ok(());
            }
            Action::Loop(repeated) => {
                exits.add(match self.unrolls {
                    None => self.repeat(repeated, statement.line, path)?,
                    Some(turns) => self.unroll(repeated, statement.line, path, turns)?,
                });
                return Ok(());
            }
            Action::Break => {
                exits.broken.push(path);
                return Ok(());
            }
            Action::Block(label, inside) => {
                let mut inside = self.block(inside, path)?;
                inside.ended.extend(inside.leaving.extract_if(.., |(left, _)| left == label).map(|(_, path)| path));
                exits.add(inside);
                return Ok(());
            }
            Action::Leave(label) => {
                exits.leaving.push((*label, path));
                return Ok(());
            }
            Action::Return(value) => {
                let returned = self.run(value, &mut path)?;
                let is_right =
                    self.formulas.apply(self.statement, [self.input, std::slice::from_ref(&returned)].concat())?;
                if let Some(has_its_sign) = self.sign_of(&returned) {
                    self.claim("conclusion", &mut path, has_its_sign, &[]);
                }
                self.claim("conclusion", &mut path, is_right.scalar().to_owned(), &[("result".to_owned(), returned)]);
                self.endings.push(all_of(path.facts));
                return Ok(());
            }
            Action::Assert(condition, _) => {
                let condition = self.run_scalar(condition, &mut path)?;
                let is_the_end = condition == "false";
                self.claim("safety", &mut path, condition, &[]);
                if is_the_end {
                    return Ok(());
                }
            }
            Action::Invariant(_) if self.unrolls.is_some() => (),
            Action::Invariant(invariant) => self.establish(invariant, &mut path)?,
        }
        exits.ended.push(path);
        Ok(())
    }

    /// The statement was written for answers of a Rust type, and may mean nothing of a negative position.
    pub(super) fn sign_of(&self, answer: &Term) -> Option<String> {
        let program = self.formulas.program;
        let wanted = program.variables[*program.functions[self.statement].parameters.last()?].ty;
        let is_a_position = matches!(wanted, Type::Integer(Integer::Usize) | Type::List(Integer::Usize));
        (is_a_position && wanted != self.function.returns).then(|| answer.is_not_negative())
    }

    fn new_length(&mut self, length: &Expr, path: &mut Path) -> Result<String> {
        let length = self.run_scalar(length, path)?;
        if length != "0" {
            self.claim("safety", path, format!("(<= 0 {length})"), &[]);
            self.claim("cost", path, format!("(<= {length} {})", self.allowance.at_once(path.during.is_some())), &[]);
        }
        Ok(length)
    }

    fn tabulated(&mut self, index: Slot, length: &Expr, item: &Expr, path: &mut Path) -> Result<Term> {
        let (length, mut any_turn) = (self.new_length(length, path)?, path.clone());
        let at = self.formulas.vocabulary.unknown("at", self.formulas.program.variables[index].ty);
        any_turn.assume(is_index(at.scalar(), &length));
        any_turn.state.insert(index, at.clone());
        let item = self.run_scalar(item, &mut any_turn)?;
        Ok(Term::List { cells: self.formulas.vocabulary.table(at.scalar(), &item), from: "0".to_owned(), length })
    }

    fn changed_list(&mut self, list: Slot, change: &Action, path: &mut Path) -> Result<Term> {
        if let Action::Fill { item, length, .. } = change {
            let (item, length) = (self.run_scalar(item, path)?, self.new_length(length, path)?);
            return Ok(Term::List { cells: format!("((as const {CELLS}) {item})"), from: "0".to_owned(), length });
        }
        let old = path.state[&list].clone();
        let (cells, from, length) = old.list();
        let stored = |index: &str, item: String| format!("(store {cells} {} {item})", plus(from, index));
        let shorter = format!("(greatest (- {length} 1) 0)");
        let (cells, from, length) = match change {
            Action::Store { index, item, .. } => {
                let (item, index) = (self.run_scalar(item, path)?, self.run_scalar(index, path)?);
                self.claim("safety", path, is_index(&index, length), &[]);
                (stored(&index, item), from.to_owned(), length.to_owned())
            }
            Action::Push(_, item) => (stored(length, self.run_scalar(item, path)?), from.to_owned(), plus(length, "1")),
            Action::Pop(_, End::Back) => (cells.to_owned(), from.to_owned(), shorter),
            _ => (self.formulas.vocabulary.table("i", &format!("(select {cells} (+ i 1))")), from.to_owned(), shorter),
        };
        Ok(Term::List { cells, from, length })
    }

    /// Each side of an `&&` is a claim of its own, which is easier for z3.
    fn establish(&mut self, invariant: &Invariant, path: &mut Path) -> Result<()> {
        let shown = self.shown(invariant, path);
        for (line, fact) in &invariant.facts {
            self.formulas.line = *line;
            for part in fact.conjuncts() {
                let goal = self.formulas.scalar(part, &mut path.state)?;
                self.claim(path.during.map_or("conclusion", Move::name), path, goal, &shown);
            }
        }
        Ok(())
    }

    pub(super) fn shown(&self, invariant: &Invariant, path: &Path) -> Vec<(String, Term)> {
        let variables = invariant.state(self.formulas.program, self.function);
        variables.map(|(slot, name)| (name.to_owned(), path.state[&slot].clone())).collect()
    }
}
