//! A statement's Markdown, reduced to what every judge can show.

use std::sync::LazyLock;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};
use regex::Regex;

const SECTION: Tag = Tag::Heading { level: HeadingLevel::H2, id: None, classes: Vec::new(), attrs: Vec::new() };

/// HTML, links and pictures become plain text, so a statement can neither run nor fetch anything.
pub fn events(markdown: &str) -> Vec<Event<'_>> {
    let mut blocks = blocks(markdown).into_iter().map(with_html_as_text).filter(|block| !block.is_empty()).peekable();
    // The problem's title is there already.
    blocks.next_if(|block| matches!(block[0], Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })));
    without_addresses(blocks.flat_map(with_heading_apart))
}

pub fn has_pictures(markdown: &str) -> bool {
    Parser::new(markdown).any(|event| matches!(event, Event::Start(Tag::Image { .. })))
}

/// The events of each outermost element.
fn blocks(markdown: &str) -> Vec<Vec<Event<'_>>> {
    let (mut blocks, mut block, mut depth) = (Vec::new(), Vec::new(), 0);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        block.push(event);
        if depth == 0 {
            blocks.push(std::mem::take(&mut block));
        }
    }
    blocks
}

/// Comments are the author's own, and are left out.
fn with_html_as_text(block: Vec<Event>) -> Vec<Event> {
    static COMMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?s)<!--.*?(-->|\z)").expect("it is valid"));
    let text = |html: &str| COMMENT.replace_all(html, "").trim().to_owned();
    let (mut events, mut html) = (Vec::new(), String::new());
    for event in block {
        match event {
            Event::Start(Tag::HtmlBlock) => html.clear(),
            Event::Html(line) => html += &line,
            Event::End(TagEnd::HtmlBlock) if text(&html).is_empty() => {}
            Event::End(TagEnd::HtmlBlock) => events.extend(element(Tag::Paragraph, &text(&html))),
            Event::InlineHtml(tag) => events.push(Event::Text(text(&tag).into())),
            _ => events.push(event),
        }
    }
    events
}

/// A paragraph that opens as "**Input.** The first line…" does is a section.
fn with_heading_apart(block: Vec<Event>) -> Vec<Event> {
    let [Event::Start(Tag::Paragraph), Event::Start(Tag::Strong), Event::Text(title), Event::End(_), rest @ ..] =
        &block[..]
    else {
        return block;
    };
    let bare_title = title.strip_suffix(['.', ':']);
    match (bare_title, rest) {
        (_, [Event::End(_)]) => element(SECTION, bare_title.unwrap_or(title)).into(),
        (Some(title), _) => [&element(SECTION, title)[..], &[Event::Start(Tag::Paragraph)], rest].concat(),
        (None, _) => block,
    }
}

/// A link's address follows it in brackets, and a picture's description stands in for it.
fn without_addresses<'a>(events: impl Iterator<Item = Event<'a>>) -> Vec<Event<'a>> {
    let mut addresses = Vec::new();
    let plain = events.filter_map(|event| match event {
        Event::Start(Tag::Link { link_type, dest_url, .. }) => {
            let is_spelt_out = matches!(link_type, LinkType::Autolink | LinkType::Email);
            addresses.push((!is_spelt_out).then_some(dest_url));
            None
        }
        Event::End(TagEnd::Link) => {
            addresses.pop().flatten().map(|address| Event::Text(format!(" ({address})").into()))
        }
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        _ => Some(event),
    });
    plain.collect()
}

fn element(tag: Tag<'static>, text: &str) -> [Event<'static>; 3] {
    let end = tag.to_end();
    [Event::Start(tag), Event::Text(text.to_owned().into()), Event::End(end)]
}
