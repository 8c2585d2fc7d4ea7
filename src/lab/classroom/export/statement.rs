//! The book's statement and the format's limits, in LaTeX.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use unicode_normalization::UnicodeNormalization;

use crate::lab::catalogue::Problem;
use crate::lab::format::Scale;

pub fn latex(problem: &Problem) -> String {
    let mut latex = format!("\\problemname{{{}}}\n\n", escape(problem.title));
    let mut events = Parser::new(problem.statement).peekable();
    while let Some(event) = events.next() {
        latex += &match event {
            // A paragraph that opens in bold, as in "**Input.** The first line…", is a section.
            Event::Start(Tag::Paragraph) if events.next_if_eq(&Event::Start(Tag::Strong)).is_some() => {
                let title =
                    events.by_ref().map_while(|event| if let Event::Text(text) = event { Some(text) } else { None });
                format!("\\section*{{{}}}\n", escape(title.format("").to_string().trim_end_matches('.')))
            }
            Event::Text(text) => escape(&text),
            Event::Code(code) => format!("\\texttt{{{}}}", escape(&code)),
            Event::Start(Tag::Strong) => "\\textbf{".to_owned(),
            Event::Start(Tag::Emphasis) => "\\emph{".to_owned(),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => "}".to_owned(),
            Event::End(TagEnd::Paragraph) => "\n\n".to_owned(),
            Event::SoftBreak => "\n".to_owned(),
            _ => String::new(),
        };
    }
    let limits =
        problem.format.describe(Scale::Statement).into_iter().map(|limit| format!("\\item {}\n", escape(&limit)));
    format!("{latex}\\section*{{Limits}}\n\\begin{{itemize}}\n{}\\end{{itemize}}\n", limits.format(""))
}

/// Spells Unicode formulas in plain ASCII, which every LaTeX can set.
fn escape(text: &str) -> String {
    let runs = text.chars().chunk_by(|&character| script(character));
    let spell = |(script, run): (Option<&str>, String)| match script {
        // Unicode knows the ordinary character behind each raised or lowered one.
        Some(command) => format!("\\{command}{{{}}}", run.nfkc().map(escape_character).format("")),
        None => run.chars().map(escape_character).collect(),
    };
    runs.into_iter().map(|(script, run)| spell((script, run.collect()))).collect()
}

fn script(character: char) -> Option<&'static str> {
    match character {
        '²' | '³' | '¹' | '⁰'..='ⁿ' => Some("textsuperscript"),
        '₀'..='ₜ' | 'ᵢ'..='ᵥ' | 'ⱼ' => Some("textsubscript"),
        _ => None,
    }
}

fn escape_character(character: char) -> String {
    match character {
        '≤' => "$\\le$".to_owned(),
        '≥' => "$\\ge$".to_owned(),
        '·' => "$\\cdot$".to_owned(),
        '×' => "$\\times$".to_owned(),
        '−' => "$-$".to_owned(),
        '–' => "--".to_owned(),
        '…' => "\\ldots{}".to_owned(),
        '<' | '>' | '|' => format!("${character}$"),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        _ => character.to_string(),
    }
}

#[test]
fn formulas_become_commands() {
    assert_eq!(escape("−10¹⁸ ≤ aₖ₋₁, 5%"), r"$-$10\textsuperscript{18} $\le$ a\textsubscript{k$-$1}, 5\%");
}

#[test]
fn every_statement_has_its_sections_and_nothing_that_latex_cannot_set() {
    for problem in crate::problems::registry::ALL {
        let latex = latex(problem);
        assert!(latex.is_ascii(), "{latex}");
        assert!(
            ["Input", "Output", "Limits"].iter().all(|title| latex.contains(&format!("\\section*{{{title}}}"))),
            "{latex}"
        );
    }
}
