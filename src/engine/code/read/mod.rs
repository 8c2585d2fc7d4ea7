//! Rust text to tree. Whatever is not understood exactly is refused, with its line.

mod actions;
mod assertions;
mod choices;
mod dictionaries;
mod expressions;
mod extremes;
mod imports;
mod inference;
mod items;
mod library;
mod loops;
mod methods;
mod names;
mod refusals;
mod screen;
mod statements;
mod terms;
mod totals;
mod walks;

use std::collections::BTreeMap;

use syn::spanned::Spanned;

use self::actions::OpenStatement;
use self::extremes::Extreme;
use self::inference::{Inference, Unknown};
use self::library::Disguise;
use self::loops::OpenLoop;
pub use self::refusals::{Refusal, Refusals};
use self::refusals::{outside, refuse};
pub use self::screen::LARGEST_SOURCE;
use super::tree::{Expr, Function, Program, Slot, Variable};
use super::types::{Integer, Type};

type Result<T> = std::result::Result<T, Refusal>;

type Read = std::result::Result<Program, Refusals>;

/// An expression and its type.
type Typed = (Expr, Type<Unknown>);

fn line_of(text: &impl Spanned) -> usize {
    text.span().start().line
}

impl Program {
    /// Adds a file's functions. They may call those that are here already, but cannot change what those mean.
    pub fn with(&self, source: &str) -> Read {
        self.read(source, false, Inference::default())
    }

    /// Adds an exercise's file to those of its chapter. The result can be run and printed, but not proved.
    pub fn with_exercise(&self, source: &str) -> Read {
        self.read(source, true, Inference::default())
    }

    /// Adds predicates that only invariants will call. Their numbers are unbounded, so they suit any program.
    pub fn with_predicates(&self, source: &str) -> Read {
        self.read(source, false, Inference::unbounded())
    }

    fn read(&self, source: &str, is_exercise: bool, types: Inference) -> Read {
        let mut refusals = Vec::new();
        let file = screen::tokens(source, &mut refusals).and_then(|tokens| Ok(syn::parse2(tokens)?));
        let program = file.map_err(|refusal| refusals.push(refusal)).ok().map(|file| {
            // A variable's type may be settled long after its `let`, so a first reading only gathers the types.
            let first = Reader::new(self, types, is_exercise).file(&file);
            let types = first.types.settled(!first.refusals.is_empty());
            let mut second = Reader::new(self, types, is_exercise).file(&file);
            refusals.extend(second.refusals.drain(..).chain(first.refusals));
            second.program()
        });
        // Otherwise the thread would keep every text that it has ever read.
        proc_macro2::extra::invalidate_current_thread_spans();
        program.filter(|_| refusals.is_empty()).ok_or_else(|| Refusals::of(refusals))
    }
}

struct Reader<'a> {
    earlier: &'a Program,
    types: Inference,
    /// The earlier functions, and then the file's.
    functions: Vec<Function>,
    /// The names that `use` has brought in.
    imported: Vec<String>,
    /// The file's variables. Their slots follow the earlier ones.
    locals: Vec<Local>,
    /// The variables that exist at this point of the text, oldest first.
    alive: Vec<Slot>,
    /// The index of the function that is being read.
    current: usize,
    /// Outermost first.
    open_loops: Vec<OpenLoop>,
    /// `None` in a part of a statement that is not worked out exactly once: nothing can be moved ahead from there.
    statement: Option<OpenStatement>,
    /// Those met so far in a comparison. `None` outside one, and for the same reason as `statement`.
    extremes: Option<Vec<Extreme>>,
    /// Who calls whom.
    calls: Vec<(usize, usize)>,
    /// Whether the text may use what [`library`] reads.
    is_exercise: bool,
    disguises: BTreeMap<Slot, Disguise>,
    refusals: Vec<Refusal>,
}

struct Local {
    name: String,
    ty: Type<Unknown>,
    is_mutable: bool,
    /// Whether it is a collection that the function made, and not a view of one that it was given.
    is_owned: bool,
    /// For a name that is no variable of the tree: that of a window is short for a slice.
    stands_for: Option<Expr>,
    /// Why any use of it is refused.
    unusable: Option<String>,
}

impl<'a> Reader<'a> {
    fn new(earlier: &'a Program, types: Inference, is_exercise: bool) -> Self {
        Self {
            earlier,
            types,
            functions: earlier.functions.clone(),
            imported: Vec::new(),
            locals: Vec::new(),
            alive: Vec::new(),
            current: 0,
            open_loops: Vec::new(),
            statement: None,
            extremes: None,
            calls: Vec::new(),
            is_exercise,
            disguises: BTreeMap::new(),
            refusals: Vec::new(),
        }
    }

    fn program(self) -> Program {
        let own = self.locals.into_iter().map(|local| Variable { name: local.name, ty: self.types.resolve(local.ty) });
        Program { functions: self.functions, variables: self.earlier.variables.iter().cloned().chain(own).collect() }
    }

    fn local(&self, slot: Slot) -> &Local {
        &self.locals[slot - self.earlier.variables.len()]
    }

    fn local_mut(&mut self, slot: Slot) -> &mut Local {
        &mut self.locals[slot - self.earlier.variables.len()]
    }

    /// Whether this is the code that is proved. Any other function may be a helper, and a helper can have no loop.
    fn is_in_fast(&self) -> bool {
        self.functions[self.current].name == "fast" && !self.types.is_in_an_invariant
    }

    fn next_slot(&self) -> Slot {
        self.earlier.variables.len() + self.locals.len()
    }

    fn unnamed(&mut self, ty: Type<Unknown>) -> Slot {
        let name = String::new();
        self.locals.push(Local { name, ty, is_mutable: false, is_owned: false, stands_for: None, unusable: None });
        self.next_slot() - 1
    }

    /// A collection that the function makes.
    fn owned(&mut self, ty: Type<Unknown>) -> Slot {
        let slot = self.unnamed(ty);
        self.local_mut(slot).is_owned = true;
        slot
    }

    fn expect(&mut self, text: &impl Spanned, found: Type<Unknown>, wanted: Type<Unknown>) -> Result<()> {
        if self.types.unify(found, wanted) {
            return Ok(());
        }
        let [found, wanted] = [found, wanted].map(|ty| self.types.resolve(ty));
        refuse(text, format_args!("this has the type `{found}`, where `{wanted}` is needed"))
    }

    fn usize(&mut self) -> Type<Unknown> {
        Type::Integer(self.index_type())
    }

    fn index_type(&mut self) -> Unknown {
        self.types.exactly(Integer::Usize)
    }
}
