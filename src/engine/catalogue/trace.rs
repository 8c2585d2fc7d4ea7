//! The real functions, run by the interpreter and watched after each turn of a loop.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::mem::take;

use itertools::Itertools;

use super::problem::Problem;
use super::solution::Solution;
use super::stepper::{Cell, Frame, Item, Meaning, Shown, Work};
use crate::engine::code::{Action, Datum, Event, Expr, Function, Memory, Move, Program, Slot, Statement, flattened};
use crate::engine::format::Case;
use crate::engine::format::table::Table;

/// A frame keeps this many items from the end of a list, so that a long trace does not cost O(n²).
const KEPT: usize = 64;

/// A round of the naive solution's outer loop.
pub struct Round {
    /// The position that the loop had reached.
    pub k: i64,
    pub work: Work,
    /// The list of answers, if the solution fills it in place.
    pub row: Option<Shown>,
}

/// The work since this was last asked. `elements` are the variables that hold the input's elements.
fn take_work(memory: &mut Memory, elements: &[Slot]) -> Work {
    let read = memory.accesses.drain(..).filter(|access| elements.contains(&access.owner));
    Work { touched: read.map(|access| access.at as usize + 1).collect(), operations: take(&mut memory.operations) }
}

fn shown(memory: &Memory, slot: Slot, (name, meaning): (&'static str, Meaning)) -> Option<Shown> {
    let content = match (memory.get(slot, KEPT)?, meaning) {
        (Datum::Number(index), Meaning::Position) => Datum::Number(index + 1),
        (Datum::List(indices, left_out), Meaning::Position) => {
            Datum::List(indices.into_iter().map(|index| index + 1).collect(), left_out)
        }
        (content, _) => content,
    };
    let first = match (meaning, &content) {
        (Meaning::Row(first), _) => Some(first.into()),
        (_, Datum::Dictionary(..)) => Some(0),
        _ => None,
    };
    Some(Shown { name, meaning, content, used: first.map(|first| used(memory, slot, first)).unwrap_or_default() })
}

/// The cells of a collection that have been used since the work was last taken, with `first` added to each index.
fn used(memory: &Memory, slot: Slot, first: i128) -> BTreeMap<i128, Cell> {
    let mut cells: BTreeMap<i128, Cell> = BTreeMap::new();
    for &access in memory.accesses.iter().filter(|access| access.owner == slot) {
        let cell = cells.entry(access.at + first).or_default();
        *cell = Cell { value: memory.at(access), was_written: cell.was_written || access.is_write };
    }
    cells
}

/// The function's own variable of this name. Its neighbours in the file may use the name too.
fn slot_of(program: &Program, function: &Function, name: &str) -> Option<Slot> {
    let changed = flattened(&function.body).into_iter().filter_map(|statement| statement.action.changes());
    changed.rev().find(|&slot| program.variables[slot].name == name)
}

/// The list that a function returns, if its loops add one answer after another, and nothing moves or changes them.
fn growing_answers(function: &Function) -> Option<Slot> {
    let Action::Return(Expr::Variable(list)) = function.body.last()?.action else { return None };
    let grows = |statement: &Statement| matches!(&statement.action, Action::Loop(it) if it.changes().contains(&list));
    let mut changes =
        flattened(&function.body).into_iter().map(|it| &it.action).filter(|it| it.changes() == Some(list));
    let only_grows = changes.all(|change| matches!(change, Action::Fill { .. } | Action::Push(..)));
    (only_grows && function.body.iter().any(grows)).then_some(list)
}

impl Problem {
    /// Shows `visit` the fast solution's state after each move.
    pub fn frames(&self, case: &Case, visit: &mut dyn FnMut(Frame)) {
        self.frames_of(&self.fast, case, visit);
    }

    /// For a short input.
    pub fn all_frames(&self, case: &Case) -> Vec<Frame> {
        let mut frames = Vec::new();
        self.frames(case, &mut |frame| frames.push(frame));
        frames
    }

    /// [`Self::frames`] for a solution that is like the fast one. A variable that it lacks is left out of the frames.
    pub fn frames_of(&self, solution: &Solution, case: &Case, visit: &mut dyn FnMut(Frame)) {
        let (program, function) = (self.program(solution.source), self.function(solution));
        let slots = self.stepper.state.iter().map(|&(name, _)| slot_of(program, function, name)).collect_vec();
        let elements = &self.elements_in(function);
        let answers = growing_answers(function);

        // Each frame is held back until the next, because the last one also gets whatever follows the loop.
        let (mut held, mut answers_given): (Option<Frame>, usize) = (None, 0);
        let mut watch = |event: Event, memory: &mut Memory| {
            let made = match (event, &mut held) {
                (Event::Made(made), _) => made,
                // With no loop, there is one move.
                (Event::Returned, None) => Move::Start,
                (Event::Returned, Some(last)) => return last.work.add(take_work(memory, elements)),
                (Event::Reached(_) | Event::Skipped(_), _) => return,
            };
            let answer = match answers.and_then(|list| memory.get(list, 1)) {
                Some(Datum::List(newest, earlier)) if earlier + newest.len() > answers_given => {
                    answers_given += 1;
                    Some(newest[0].to_string())
                }
                _ => None,
            };
            let fields = slots.iter().zip(self.stepper.state).filter_map(|(&slot, &field)| shown(memory, slot?, field));
            let (fields, k) = (fields.collect(), memory.index as i64 + i64::from(made != Move::Start));
            let work = take_work(memory, elements);
            if let Some(previous) = held.replace(Frame { made, k, fields, answer, work }) {
                visit(previous);
            }
        };
        let mut interpreter = self.interpreter(solution);
        interpreter.watcher = Some(&mut watch);
        let returned = interpreter.run(self.arguments(case)).expect("the course's solutions do not panic");
        let last = held.expect("returning makes a frame if nothing else has");
        let left = returned.output().into_iter().skip(answers_given).map(|answer| self.spell(case, answer));
        let answer = last.answer.into_iter().chain(left).join(" ");
        visit(Frame { answer: Some(answer).filter(|answer| !answer.is_empty()), ..last });
    }

    pub(super) fn function(&self, solution: &Solution) -> &'static Function {
        self.program(solution.source).function(solution.name).expect("rustc found it in that file")
    }

    /// Whether it gives its answers one by one, and not all together at the end.
    pub(super) fn answers_on_the_way(&self, solution: &Solution) -> bool {
        growing_answers(self.function(solution)).is_some()
    }

    /// The parameters that hold the input's elements, and not its queries.
    fn elements_in(&self, function: &Function) -> Vec<Slot> {
        let lists = self.format.lists_of(0).map(|(index, _)| index).collect_vec();
        let arguments = self.format.arguments().zip(&function.parameters);
        arguments.filter(|((index, _), _)| lists.contains(index)).map(|(_, &slot)| slot).collect()
    }

    pub fn naive_rounds(&self, case: &Case) -> Vec<Round> {
        let (program, function) = (self.program(self.naive.source), self.function(&self.naive));
        let filled = flattened(&function.body).into_iter().find_map(|statement| match statement.action {
            Action::Store { list, .. } => Some(list),
            _ => None,
        });
        let (elements, mut rounds) = (self.elements_in(function), Vec::new());
        let mut watch = |event: Event, memory: &mut Memory| {
            let k = match event {
                Event::Made(Move::Start) => 0,
                Event::Made(Move::Step) | Event::Returned => memory.index as i64 + 1,
                _ => return,
            };
            let row = filled.and_then(|slot| shown(memory, slot, (&program.variables[slot].name, Meaning::Row(1))));
            rounds.push(Round { k, row, work: take_work(memory, &elements) });
        };
        let mut interpreter = self.interpreter(&self.naive);
        interpreter.watcher = Some(&mut watch);
        interpreter.run(self.arguments(case)).expect("the naive solution does not panic");
        rounds
    }

    /// The invariant that holds after a frame's move, in words, with the frame's values filled in.
    pub fn invariant_at(&self, case: &Case, frame: &Frame) -> String {
        let template = match frame.made {
            Move::Start | Move::Survey if self.stepper.surveys() => self.stepper.survey_invariant,
            Move::Adjust => self.stepper.adjust_invariant,
            _ => self.stepper.invariant,
        };
        let fields = frame.fields.iter().map(|field| (field.name, field.content.to_string()));
        let parameters = self.format.parameters().map(|(_, field)| &*field.name).zip(case.parameters.iter().copied());
        let numbers = parameters.chain([("k", frame.k)]).map(|(name, number)| (name, number.to_string()));
        fields
            .chain(numbers)
            .fold(template.to_owned(), |text, (name, value)| text.replace(&format!("{{{name}}}"), &value))
    }

    /// Writes a table with a row for each move of the fast solution, as the moves are made.
    pub fn write_trace(&self, case: &Case, mut destination: impl Write) -> io::Result<()> {
        let (mut table, mut written) = (self.empty_trace(), Ok(()));
        self.frames(case, &mut |frame| {
            if written.is_ok() {
                table.row(self.trace_row(case, &frame));
                written = table.take_full_page().map_or(Ok(()), |page| destination.write_all(page.as_bytes()));
            }
        });
        written.and_then(|()| destination.write_all(table.to_string().as_bytes()))
    }

    pub fn empty_trace(&self) -> Table {
        let mut table = Table::default();
        let names = self.stepper.state.iter().map(|&(name, _)| name);
        table.row(["move", "k", self.taken_in()].into_iter().chain(names).chain(["answer"]));
        table
    }

    pub fn trace_row(&self, case: &Case, frame: &Frame) -> impl Iterator<Item = String> {
        let shown = |&(name, _): &(&str, Meaning)| frame.shown(name).map(Shown::to_string).unwrap_or_default();
        self.move_cells(case, frame).into_iter().chain(self.stepper.state.iter().map(shown)).chain(frame.answer_cell())
    }

    /// What a trace calls the things that the moves take in.
    pub(super) fn taken_in(&self) -> &'static str {
        if self.format.has_queries() { "input" } else { self.element }
    }

    /// How a row begins: the move, k, and what the move took in.
    pub(super) fn move_cells(&self, case: &Case, frame: &Frame) -> [String; 3] {
        let k = frame.k as usize;
        let (size, positions) = match (self.stepper.takes(frame.made), frame.made) {
            (Item::Turn, _) => (0, frame.work.touched.iter().copied().collect_vec()),
            (item, Move::Start) => (usize::from(item == Item::Query), (1..=k).collect()),
            (item, _) => (usize::from(item == Item::Query), vec![k]),
        };
        // A closing step comes after the last element.
        let positions = positions.into_iter().filter(|&position| position <= case.sizes[size]);
        let input = positions.map(|position| case.spell(&self.format, size, position - 1)).join(" ");
        [frame.made.to_string(), frame.k.to_string(), input]
    }
}
