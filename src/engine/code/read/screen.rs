//! Looks over a text before it is parsed, for what must not stand anywhere in it.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::refusals::refusal;
use super::{Refusal, Result, refuse};

/// In bytes.
pub const LARGEST_SOURCE: usize = 64 << 10;

const DEEPEST: usize = 32;

/// The most tokens that may be open at once. A parser recurses on `!!!…` just as it does on brackets.
const LONGEST_STATEMENT: usize = 500;

/// Fails if the text cannot safely be parsed. What is only not allowed is added to `refusals`.
pub fn tokens(source: &str, refusals: &mut Vec<Refusal>) -> Result<TokenStream> {
    let tokens: TokenStream = source.parse().map_err(|error: proc_macro2::LexError| Refusal {
        line: error.span().start().line.max(1),
        reason: "this is not Rust: look for an unmatched bracket or quotation mark, or a stray character".to_owned(),
    })?;
    screen(tokens.clone(), 0, 0, refusals)?;
    Ok(tokens)
}

fn screen(tokens: TokenStream, depth: usize, open_outside: usize, refusals: &mut Vec<Refusal>) -> Result<()> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut open = open_outside;
    for (index, token) in tokens.iter().enumerate() {
        open = if index > 0 && begins_afresh(&tokens[index - 1], token) { open_outside } else { open + 1 };
        match token {
            _ if open > LONGEST_STATEMENT => {
                return refuse(token, format_args!("this statement has over {LONGEST_STATEMENT} words and signs"));
            }
            _ if depth > DEEPEST => return refuse(token, format_args!("brackets are nested over {DEEPEST} deep")),
            TokenTree::Group(group) => screen(group.stream(), depth + 1, open, refusals)?,
            TokenTree::Punct(sign) if sign.as_char() == '#' && !is_doc_comment(&tokens[index + 1..]) => {
                refusals.push(refusal(token, "an attribute could change what the code means, so none is allowed"));
            }
            // Rust has several spellings for these, which would all have to be taken for one name.
            TokenTree::Ident(name) if name.to_string().contains(|letter: char| !letter.is_ascii() || letter == '#') => {
                refusals.push(refusal(token, "a name may have only Latin letters, digits and `_`"));
            }
            _ => (),
        }
    }
    Ok(())
}

/// Whether a new statement or item begins at `token`.
fn begins_afresh(previous: &TokenTree, token: &TokenTree) -> bool {
    match (previous, token) {
        (TokenTree::Punct(sign), _) => sign.as_char() == ';',
        (_, TokenTree::Punct(sign)) => sign.as_char() == '#',
        (TokenTree::Group(group), TokenTree::Ident(word)) => {
            group.delimiter() == Delimiter::Brace && ["else", "as", "in"].iter().all(|joining| word != joining)
        }
        _ => false,
    }
}

/// A doc comment reaches us as `#[doc = "…"]` or `#![doc = "…"]`.
fn is_doc_comment(after_hash: &[TokenTree]) -> bool {
    let ([TokenTree::Group(inside), ..] | [TokenTree::Punct(_), TokenTree::Group(inside), ..]) = after_hash else {
        return false;
    };
    let inside: Vec<TokenTree> = inside.stream().into_iter().collect();
    matches!(&inside[..], [TokenTree::Ident(word), TokenTree::Punct(_), TokenTree::Literal(_)] if word == "doc")
}
