//! Translates a pupil's Python script into the tree: a function from the input to what the script prints.
//!
//! A proof about the tree is a proof about the script only if this is exact. So whatever could go wrong in Python
//! becomes an assertion, and so does whatever would take the script beyond this model. The rest is refused.
//!
//! The script is never run. It is followed once from top to bottom, with [`values::Value`]s that say what is known
//! of each variable, while the [`builder`] writes down the calculations that have to wait for the input.

mod annotations;
mod builder;
mod calls;
mod comparisons;
mod conditions;
mod conversions;
mod definitions;
mod dictionaries;
mod expressions;
mod filling;
mod flow;
mod growth;
mod input;
mod library;
mod lists;
mod methods;
mod operators;
mod output;
mod refusals;
mod scalars;
mod sequences;
mod splitting;
mod state;
mod statements;
mod subscripts;
mod syntax;
mod text;
mod tidying;
mod values;

use std::collections::BTreeMap;

use itertools::Itertools;

use self::builder::{Builder, FALSE, Known, NUMBERS};
use self::dictionaries::Keys;
use self::refusals::refuse_if_too_long;
use self::state::{Id, Part, Scope, State};
use self::syntax::Stmt;
pub use self::syntax::{PARSER, Syntax, request};
use self::values::Shared;
use super::code::{Action, Function, Integer, Label, Program, Refusals, Slot, Type};
use super::format::{Format, Output};

/// The name of the function that a script becomes.
pub const SCRIPT: &str = "the script";

/// The name of the list of all that it has printed.
pub const PRINTED: &str = "printed";

/// Why the translation of something does not reach its end.
enum Halt {
    /// No run goes on from here: it has jumped, or failed.
    Gone,
    /// With what was refused, unless that has been reported already.
    Refused(Option<String>),
}

type Result<T> = std::result::Result<T, Halt>;

fn refuse<T>(what: impl Into<String>) -> Result<T> {
    Err(Halt::Refused(Some(what.into())))
}

/// What the problem wants printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    List,
    Number,
    NumberOrNone,
    Name,
}

struct Translator<'a> {
    syntax: &'a Syntax,
    format: &'a Format,
    answer: Answer,
    parameters: Vec<Slot>,
    code: Builder,
    /// Each with its line, and as in [`Halt::Refused`].
    refusals: Vec<(usize, Option<String>)>,
    /// About how many statements, expressions and items have been translated.
    effort: usize,

    state: State,
    /// By [`Id`].
    scopes: Vec<Scope>,
    homes: BTreeMap<(Id, String, Part), Slot>,
    /// The homes, the columns of lists and the dictionaries, each with its owner.
    lasting: BTreeMap<Slot, Id>,
    keys: BTreeMap<Slot, Keys>,

    /// The frame of the code that is being followed.
    frame: Id,
    /// Where `return` goes in each function that has been entered.
    calls: Vec<(Shared<calls::Function>, Label)>,
    /// How many items are being fetched, each for the one before.
    fetches: usize,
    /// Where `continue` and `break` go in each loop.
    loops: Vec<[Label; 2]>,
    /// What was known at each jump whose label has not been reached yet.
    jumps: Vec<(Label, State)>,
    /// Where `exit()` goes.
    end: Label,

    prelude: Id,
    /// The frame that says how far the input and the output have got.
    streams: Id,
    /// The name under which the input is read.
    source: Option<String>,
    printed: Id,
    /// A list that is made only for what that costs.
    scratch: Slot,
}

/// The specification, with the script added as the function [`SCRIPT`].
pub fn translate(
    syntax: &Syntax,
    format: &Format,
    output: Output,
    specification: &Program,
) -> std::result::Result<Program, Refusals> {
    let statement = specification.function("statement").expect("every specification has one");
    let mut variables = statement.parameters.iter().map(|&slot| &specification.variables[slot]).collect_vec();
    let returns = variables.pop().expect("a statement is about an answer").ty.map(|_| Integer::Unbounded);
    let answer = match (output, returns) {
        (Output::List, _) => Answer::List,
        (Output::Name, _) => Answer::Name,
        (_, Type::Optional(_)) => Answer::NumberOrNone,
        _ => Answer::Number,
    };
    let code = Builder { program: specification.clone().into(), line: 1.into(), ..Builder::default() };
    let mut translator = Translator {
        syntax,
        format,
        answer,
        parameters: variables.iter().map(|variable| code.slot(&variable.name, variable.ty)).collect(),
        scratch: code.slot(" ", NUMBERS),
        code,
        refusals: Vec::new(),
        effort: 0,
        state: State::default(),
        scopes: Vec::new(),
        homes: BTreeMap::new(),
        lasting: BTreeMap::new(),
        keys: BTreeMap::new(),
        frame: 0,
        calls: Vec::new(),
        fetches: 0,
        loops: Vec::new(),
        jumps: Vec::new(),
        end: 0,
        prelude: 0,
        streams: 0,
        source: None,
        printed: 0,
    };
    // If every run fails, the tree ends with the assertion that says so.
    _ = translator.follow();
    translator.report_refusals()?;

    let Translator { code, parameters, lasting, .. } = translator;
    let mut program = code.program.into_inner();
    let (body, passes) = tidying::tidy(&program, &lasting, code.statements.into_inner());
    refuse_if_too_long(&body)?;
    program.functions.push(Function {
        name: SCRIPT.to_owned(),
        line: 1,
        is_constant: false,
        parameters,
        returns,
        body,
        passes,
    });
    Ok(program)
}

impl Translator<'_> {
    fn follow(&mut self) -> Result<()> {
        let Syntax { script, prelude, .. } = self.syntax;
        (self.streams, self.printed) = (self.new_frame(Scope::default()), self.empty_list());
        self.name_list(self.printed, PRINTED);
        self.move_to(0, 0, Known(0));
        self.note_last_printed(FALSE);
        self.prelude = self.new_frame(Scope::default());
        let without_types =
            prelude.iter().filter(|line| !matches!(line.form, Stmt::Assign { .. })).cloned().collect_vec();
        self.inside(self.prelude, |this| this.block(&without_types))?;

        self.frame = self.new_frame(Scope { is_shown: true, ..Scope::default() });
        self.bind("__name__", self.code.literal("__main__"))?;
        self.labelled(|this, end| {
            this.end = end;
            this.block(script)
        })?;
        let printed = self.all_printed()?;
        self.code.emit(Action::Return(printed));
        Ok(())
    }
}

/// What the number in a variable called `type(…)` stands for, as a test of the variable.
pub fn kind_in_words(code: i128) -> &'static str {
    let kinds = ["an int", "True or False", "a float", "-inf", "inf", "None"];
    kinds.get(code as usize).copied().unwrap_or("text")
}
