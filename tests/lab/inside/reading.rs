//! The reader on files as people really save them, and on files that are wrong.

use std::io::{self, Read};

use itertools::Itertools;

use crate::engine::course;
use crate::engine::format::*;

fn format(problem: &str) -> &'static Format {
    &course::find(problem).unwrap().format
}

fn values(bytes: &[u8]) -> Vec<i64> {
    read(bytes, format("running-max"), Scale::Statement).unwrap().values()
}

fn complaint(problem: &str, source: impl Read) -> String {
    read(source, format(problem), Scale::Statement).unwrap_err().to_string()
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

/// Hands over one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len().min(1);
        self.0.read(&mut buffer[..room])
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let texts = [
        "3\n10 -2 3\n",
        "3\r\n10 -2 3\r\n",
        "3\r10\r-2\r3\r",
        "\u{FEFF}3\n10 -2 3\n",
        "3\t10\t-2\t3",
        "3\n10\u{A0}-2\u{202F}3\n",
        "\n\n  3 \n\n10\n\n-2  3\n\n\n",
        "3\n10 -2 3\u{1A}",
        "3\r\n10 -2 3\r\n\u{1A}\r\n",
        "+3\n+10 -02 000000000000000000000000000003\n",
        "3\n10 −2 3\n",
    ];
    let mut files = vec![b"3\r\n10\xA0-2\xA03\r\n".to_vec()];
    for text in texts {
        let marked = format!("\u{FEFF}{text}");
        files.extend([text.into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]);
    }
    for file in files {
        assert_eq!(values(&file), [10, -2, 3], "{}", file.escape_ascii());
        let trickled = read(Trickle(&file), format("running-max"), Scale::Statement).unwrap();
        assert_eq!(trickled.values(), [10, -2, 3], "{}", file.escape_ascii());
    }
}

#[test]
fn utf16_without_its_mark_is_refused_by_name() {
    for (problem, text) in [("prizes", "2\n7 7\n"), ("z-function", "abc\n")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let complaint = complaint(problem, &utf16(text, order)[..]);
            assert!(complaint.contains("UTF-16 without a byte order mark"), "{complaint}");
        }
    }
}

#[test]
fn numbers_of_every_length_survive_the_edges_of_blocks() {
    let numbers =
        (0..30_000_i64).map(|i| 987_654_321_987_654_321 / 10_i64.pow(i as u32 % 19) * (1 - i % 2 * 2)).collect_vec();
    for separator in [" ", "\r\n", "\u{A0}", " \t "] {
        assert_eq!(values(format!("30000\n{}", numbers.iter().join(separator)).as_bytes()), numbers);
    }
}

#[test]
fn a_bad_input_is_told_where_and_why() {
    let inputs = [
        ("prizes", ""),
        ("prizes", "5\n1 3 4 2\n"),
        ("prizes", "3\n1 3 4 2\n"),
        ("prizes", "3\n1, 3, 4\n"),
        ("prizes", "3\n1 2.5 4\n"),
        ("prizes", "3\n1 три 4\n"),
        ("prizes", "3\n1 0 4\n"),
        ("prizes", "3\n1 1000000001 4\n"),
        ("prizes", "3\n1 99999999999999999999999999999999999 4\n"),
        ("prizes", "1\n7\n"),
        ("prizes", "100001\n1 2 3\n"),
        ("prizes", "3\n1 \u{1B}[2J 4\n"),
        ("prizes", "3\n1 2\u{1A} 3\n"),
        ("running-max", "2\n−5\u{A0}--5\n"),
        ("smallest-in-range", "2 9 5\n6 7\n"),
        ("winner", "2\nOslo\n1 20\nOslo\n2 30\n"),
        ("winner", "2\nOslo\n1 20\nRiga\n1 20\n"),
        ("winner", "2\nOslo\n1 20\nМосква\n2 30\n"),
        ("winner", "1\nLlanfairpwllgwyngyllgogerych\n1 20\n"),
        ("winner", "1\nOslo\n1 5001\n"),
        ("winner", "2\nOslo\n1 20\n"),
    ];
    let messages =
        inputs.map(|(problem, text)| format!("{problem} {text:?}\n{}\n", complaint(problem, text.as_bytes())));
    crate::tests::snapshot("input-errors", &messages.join("\n"));
}

#[test]
fn the_fast_path_lets_nothing_bad_through() {
    let padding = " 1".repeat(100);
    for bad in ["0", "1000000001", "-5", "-", "5x", "5,", "5-5", "1e3", "18446744073709551621", "9223372036854775808"] {
        let message = complaint("prizes", format!("201{padding} {bad}{padding}").as_bytes());
        assert!(message.starts_with(&format!("line 1, column 205: a₁₀₁ = `{bad}`")), "{message}");
    }
}

#[test]
fn a_fault_far_into_a_file_is_placed_exactly_and_shown_briefly() {
    for (separator, place) in [
        (" ", "line 2, column 1099990"),
        ("\u{A0}", "line 2, column 1099990"),
        ("\n", "line 100001, column 1"),
        ("\r\n", "line 100001, column 1"),
        ("\r", "line 100001, column 1"),
    ] {
        let text = format!("100000\n{}oops", format!("1000000000{separator}").repeat(99_999));
        let message = complaint("prizes", text.as_bytes());
        assert!(message.starts_with(&format!("{place}: a₁₀₀₀₀₀ = `oops`")) && message.len() < 300, "{message}");
    }
}

#[test]
fn a_giant_token_or_gap_gets_a_short_message() {
    for filler in ["x", "9", "я", "\0", " ", "\n"] {
        let message = complaint("prizes", format!("2\n1 {}", filler.repeat(200_000)).as_bytes());
        assert!(message.contains("a₂") && message.len() < 400, "{message}");
    }
}

#[test]
fn an_impossible_n_is_refused_before_the_rest_is_read() {
    let endless = b"10000001\n".chain(io::repeat(b' '));
    let message = read(endless, format("prizes"), Scale::Large).unwrap_err().to_string();
    assert!(message.contains("too large") && message.contains("2 ≤ n ≤ 10⁷"), "{message}");
}

#[test]
fn arbitrary_bytes_never_panic() {
    let pieces: [&[u8]; 12] =
        [b"1", b"2", b" ", b"\r", b"\n", b"-", b"A", b"\0", b"\x1A", b"\xFF\xFE", b"\xE2\x88", "я".as_bytes()];
    let texts = (1..=3).flat_map(|length| itertools::repeat_n(pieces, length).multi_cartesian_product());
    for (text, problem) in itertools::iproduct!(texts, ["prizes", "winner"]) {
        assert!(complaint(problem, &text.concat()[..]).starts_with("line "));
    }
}
