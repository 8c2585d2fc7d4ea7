//! The SMT-LIB terms that symbols build, as C++ expressions.

use crate::lab::format::Format;

pub enum Formula {
    Atom(String),
    Call(String, Vec<Formula>),
}

impl Formula {
    pub fn parse(term: &str) -> Self {
        let spaced = term.replace('(', " ( ").replace(')', " ) ");
        Self::next(&mut spaced.split_whitespace()).expect("symbols build whole terms")
    }

    /// The next term, or `None` at the bracket that closes a call.
    fn next<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        match tokens.next()? {
            ")" => None,
            "(" => Some(Self::Call(tokens.next()?.to_owned(), std::iter::from_fn(|| Self::next(tokens)).collect())),
            atom => Some(Self::Atom(atom.to_owned())),
        }
    }

    /// The expression, in which the state's fields are members of `old`.
    pub fn cpp(&self, format: &Format) -> String {
        let inner = |formula: &Self| match formula {
            Self::Call(function, _) if !is_column(format, function) => format!("({})", formula.cpp(format)),
            _ => formula.cpp(format),
        };
        match self {
            Self::Atom(atom) => atom_in_cpp(format, atom),
            Self::Call(function, arguments) => match (function.as_str(), &arguments[..]) {
                (column, [position]) if is_column(format, column) => format!("{column}[{}]", position.cpp(format)),
                ("not", [condition]) => format!("!{}", inner(condition)),
                ("-", [number]) => format!("-{}", inner(number)),
                ("=", [left, right]) => format!("{} == {}", inner(left), inner(right)),
                ("times", [left, right]) => format!("{} * {}", inner(left), inner(right)),
                ("mod", [left, right]) => format!("modulo({}, {})", left.cpp(format), right.cpp(format)),
                ("select", [cells, index]) => cells.select(&inner(index), format),
                (operator, [left, right]) => format!("{} {operator} {}", inner(left), inner(right)),
                _ => unreachable!("symbols never call {function}"),
            },
        }
    }

    /// Reads a cell of an array that may have stores pending.
    fn select(&self, index: &str, format: &Format) -> String {
        match self {
            Self::Atom(cells) => format!("{}[{index}]", cells_in_cpp(cells)),
            Self::Call(_, store) => {
                let (at, value) = (store[1].cpp(format), store[2].cpp(format));
                format!("{index} == {at} ? {value} : ({})", store[0].select(index, format))
            }
        }
    }

    /// The index and the value of each store into an array, oldest first.
    pub fn stores(&self, format: &Format) -> Vec<(String, String)> {
        let Self::Call(_, store) = self else { return Vec::new() };
        [store[0].stores(format), vec![(store[1].cpp(format), store[2].cpp(format))]].concat()
    }
}

pub fn cells_in_cpp(name: &str) -> String {
    format!("{}_cells", name.replace('-', "_"))
}

fn atom_in_cpp(format: &Format, atom: &str) -> String {
    let is_global =
        ["n", "k", "true", "false"].contains(&atom) || format.parameters.iter().any(|limit| limit.name == atom);
    match atom.parse::<i64>() {
        Ok(_) => format!("{atom}LL"),
        Err(_) if is_global => atom.to_owned(),
        Err(_) => format!("old.{}", atom.replace('.', "_")),
    }
}

fn is_column(format: &Format, name: &str) -> bool {
    format.columns().iter().any(|limit| limit.name == name)
}
