//! A script as Python's own `ast` module reads it. The names are that module's.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use serde::Deserialize;

use crate::engine::code::Refusal;
use crate::engine::format::text::decode;

/// A program for the host's Python. It turns a [`request`] into the reply that [`Syntax::from_reply`] takes.
pub const PARSER: &str = include_str!("syntax.py");

/// `source` is the file as it was saved.
pub fn request(source: &[u8]) -> String {
    // As in `check`, a byte order mark overrules a `coding:` line.
    let spelling = if Encoding::for_bom(source).is_some() { &[] } else { source };
    serde_json::json!([decode(source), spelling, include_str!("prelude.py")]).to_string()
}

#[derive(Deserialize)]
pub struct Syntax {
    pub(super) script: Vec<Line>,
    pub(super) prelude: Vec<Line>,
    /// Those of the standard library that the script imports, and may.
    pub(super) modules: BTreeMap<String, Module>,
}

impl Syntax {
    pub fn from_reply(reply: &str) -> Result<Self, Refusal> {
        let unreadable = |error: serde_json::Error| match error.to_string().contains("recursion limit") {
            true => "its statements and expressions nest too deeply".to_owned(),
            false => format!("its syntax tree is not that of Python 3.9 or later: {error}"),
        };
        serde_json::from_str(reply).unwrap_or_else(|error| Err(Refusal { line: 1, reason: unreadable(error) }))
    }
}

#[derive(Deserialize)]
pub struct Module {
    pub names: Vec<String>,
    /// What `import *` takes.
    pub exported: Vec<String>,
}

#[derive(Clone, Deserialize)]
pub struct Line {
    pub line: usize,
    pub form: Stmt,
}

#[derive(Clone, Deserialize)]
#[serde(tag = "type")]
pub enum Stmt {
    Assign {
        targets: Vec<Node>,
        value: Node,
    },
    AnnAssign {
        target: Node,
        annotation: Node,
        value: Option<Node>,
        /// It is 1 if the target is a name without brackets.
        simple: u8,
    },
    AugAssign {
        target: Node,
        op: String,
        value: Node,
    },
    Delete {
        targets: Vec<Node>,
    },
    Expr {
        value: Node,
    },
    If {
        test: Node,
        body: Vec<Line>,
        orelse: Vec<Line>,
    },
    For {
        target: Node,
        iter: Node,
        body: Vec<Line>,
        orelse: Vec<Line>,
    },
    While {
        test: Node,
        body: Vec<Line>,
        orelse: Vec<Line>,
    },
    Break,
    Continue,
    Return {
        value: Option<Node>,
    },
    Assert {
        test: Node,
        msg: Option<Node>,
    },
    FunctionDef(Definition),
    ClassDef {
        name: String,
        bases: Vec<Node>,
        keywords: Vec<Keyword>,
        body: Vec<Line>,
        decorator_list: Vec<Node>,
    },
    Import {
        names: Vec<Alias>,
    },
    ImportFrom {
        module: Option<String>,
        names: Vec<Alias>,
        level: usize,
    },
    /// Which names are whose is already settled in each [`Definition`].
    #[serde(alias = "Nonlocal")]
    Global,
    Pass,
    /// A definition with type parameters.
    Generic,
    #[serde(other)]
    Other,
}

/// An expression.
#[derive(Clone, Deserialize)]
#[serde(tag = "type")]
pub enum Node {
    /// `of` is the name of its type. An `int` is in hexadecimal.
    Constant {
        of: String,
        text: String,
    },
    Name {
        id: String,
    },
    BinOp {
        left: Box<Node>,
        op: String,
        right: Box<Node>,
    },
    UnaryOp {
        op: String,
        operand: Box<Node>,
    },
    BoolOp {
        op: String,
        values: Vec<Node>,
    },
    Compare {
        left: Box<Node>,
        ops: Vec<String>,
        comparators: Vec<Node>,
    },
    IfExp {
        test: Box<Node>,
        body: Box<Node>,
        orelse: Box<Node>,
    },
    NamedExpr {
        target: Box<Node>,
        value: Box<Node>,
    },
    Call {
        func: Box<Node>,
        args: Vec<Node>,
        keywords: Vec<Keyword>,
    },
    Lambda {
        args: Box<Parameters>,
        body: Box<Node>,
        /// Whether it has a `yield` or a `:=`.
        is_unusual: bool,
    },
    Attribute {
        value: Box<Node>,
        attr: String,
    },
    Subscript {
        value: Box<Node>,
        slice: Box<Node>,
    },
    Slice {
        lower: Option<Box<Node>>,
        upper: Option<Box<Node>>,
        step: Option<Box<Node>>,
    },
    Starred {
        value: Box<Node>,
    },
    Tuple {
        elts: Vec<Node>,
    },
    List {
        elts: Vec<Node>,
    },
    Dict {
        keys: Vec<Option<Node>>,
        values: Vec<Node>,
    },
    ListComp(Comprehension),
    GeneratorExp(Comprehension),
    JoinedStr {
        values: Vec<Node>,
    },
    FormattedValue {
        value: Box<Node>,
        conversion: i32,
        format_spec: Option<Box<Node>>,
    },
    #[serde(other)]
    Other,
}

#[derive(Clone, Deserialize)]
pub struct Definition {
    pub name: String,
    pub args: Box<Parameters>,
    pub body: Vec<Line>,
    pub decorator_list: Vec<Node>,
    pub returns: Option<Node>,
    pub locals: Vec<String>,
    pub globals: Vec<String>,
    pub yields: bool,
}

#[derive(Clone, Deserialize)]
pub struct Parameters {
    pub posonlyargs: Vec<Parameter>,
    pub args: Vec<Parameter>,
    pub defaults: Vec<Node>,
    pub vararg: Option<Parameter>,
    pub kwonlyargs: Vec<Parameter>,
    pub kw_defaults: Vec<Option<Node>>,
    pub kwarg: Option<Parameter>,
}

#[derive(Clone, Deserialize)]
pub struct Parameter {
    pub arg: String,
    pub annotation: Option<Node>,
}

#[derive(Clone, Deserialize)]
pub struct Keyword {
    /// `None` for `**`.
    pub arg: Option<String>,
    pub value: Node,
}

#[derive(Clone, Deserialize)]
pub struct Alias {
    pub name: String,
    pub asname: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct Comprehension {
    pub elt: Box<Node>,
    pub generators: Vec<Generator>,
}

#[derive(Clone, Deserialize)]
pub struct Generator {
    pub target: Node,
    pub iter: Node,
    pub ifs: Vec<Node>,
    pub is_async: u8,
}

impl Node {
    /// Whether it is sure to change nothing.
    pub fn is_inert(&self) -> bool {
        match self {
            Self::Attribute { value, .. } => value.is_inert(),
            _ => matches!(self, Self::Constant { .. } | Self::Name { .. }),
        }
    }

    /// The variables that it sets, as the target of an assignment.
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::Name { id } => vec![id.clone()],
            Self::Starred { value } => value.names(),
            Self::Tuple { elts } | Self::List { elts } => elts.iter().flat_map(Self::names).collect(),
            _ => Vec::new(),
        }
    }
}

impl Parameters {
    pub fn all(&self) -> impl Iterator<Item = &Parameter> {
        self.posonlyargs.iter().chain(&self.args).chain(&self.vararg).chain(&self.kwonlyargs).chain(&self.kwarg)
    }
}
