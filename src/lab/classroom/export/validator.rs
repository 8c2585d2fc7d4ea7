//! A format as a script for checktestdata, the validator language that judges' tools understand.

use itertools::Itertools;

use crate::lab::format::{Elements, Format, LONGEST_NAME, Limit, Scale};

/// Accepts exactly the layout that [`crate::lab::format::Case::write`] produces, within the statement's limits.
pub fn checktestdata(format: &Format) -> String {
    let (min, max) = format.n.clone().into_inner();
    let bound = |bound| format.name_bound(bound, Scale::Statement, |value| value.to_string());
    let number =
        |limit: &Limit, index: &str| format!("INT({}, {}, {}{index})", bound(limit.min), bound(limit.max), limit.name);
    let parameters = format.parameters.iter().map(|limit| format!(" SPACE {}", number(limit, ""))).join("");
    let first_line = format!("INT({min}, {max}, n){parameters} NEWLINE");
    match &format.elements {
        Elements::Numbers(limit) => format!("{first_line}\nREP(n, SPACE) {} END NEWLINE\nEOF\n", number(limit, "")),
        Elements::Named(limits) => format!(
            "{first_line}\nREPI(i, n)\n  REGEX(\"[A-Za-z]{{1,{LONGEST_NAME}}}\", name[i]) NEWLINE\n  {} NEWLINE\nEND\n\
             ASSERT(UNIQUE(name) && UNIQUE({}))\nEOF\n",
            limits.iter().map(|limit| number(limit, "[i]")).join(" SPACE "),
            limits.iter().map(|limit| limit.name).join(", "),
        ),
        Elements::Letters => {
            format!("REGEX(\"[a-z]*\", word) NEWLINE\nASSERT({min} <= STRLEN(word) && STRLEN(word) <= {max})\nEOF\n")
        }
    }
}
