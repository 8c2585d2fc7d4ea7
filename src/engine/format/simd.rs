//! Finds and reads plainly written numbers, sixteen bytes at a time. Large inputs spend most of their time here.

use std::iter;

use bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

/// Where `text` has an ASCII blank, from `start` on. It gives up near the end, and where blanks are far apart.
///
/// Knowing where the tokens lie before reading any lets the processor work on several at once.
#[inline(always)]
pub fn blanks(text: &[u8], start: usize) -> impl Iterator<Item = usize> {
    let mut blocks = (start..).step_by(64).zip(text[start..].as_chunks().0);
    let (mut origin, mut bits) = (start, 0);
    iter::from_fn(move || {
        if bits == 0 {
            (origin, bits) = blocks.next().map(|(at, block)| (at, blank_bits(block))).filter(|&(_, bits)| bits != 0)?;
        }
        let blank = origin + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(blank)
    })
}

/// One bit for each byte, set for a space and for the five control characters from tab to carriage return.
#[inline(always)]
fn blank_bits(block: &[u8; 64]) -> u64 {
    block.as_chunks().0.iter().rev().fold(0, |bits, &sixteen| {
        let bytes = u8x16::from(sixteen);
        let blanks = bytes.simd_eq(u8x16::splat(b' ')) | at_most(bytes - u8x16::splat(b'\t'), b'\r' - b'\t');
        bits << 16 | u64::from(blanks.to_bitmask())
    })
}

/// The number in the last `length` bytes of `window`, if they are up to 19 digits after an optional minus.
#[inline(always)]
pub fn number(window: &[u8; 32], length: usize) -> Option<i64> {
    let (high, low) = (window.first_chunk()?, window.last_chunk()?);
    // Most numbers are short and have no sign, and it is quicker to try that than to ask.
    if let Some(number) = last_digits(low, length) {
        return Some(number);
    }
    let is_negative = window[window.len().checked_sub(length)?..].starts_with(b"-");
    let magnitude = match length - usize::from(is_negative) {
        digits @ ..=16 => last_digits(low, digits)?,
        digits @ 17..=19 => {
            last_digits(high, digits - 16)?.checked_mul(10_i64.pow(16))?.checked_add(last_digits(low, 16)?)?
        }
        _ => return None,
    };
    Some(if is_negative { -magnitude } else { magnitude })
}

/// The number in the last `count` bytes, if they are one to sixteen digits.
#[inline(always)]
fn last_digits(bytes: &[u8; 16], count: usize) -> Option<i64> {
    const DROP_THEN_KEEP: &[u8] = [[0; 16], [0xFF; 16]].as_flattened();
    if !(1..=16).contains(&count) {
        return None;
    }
    let wanted = u8x16::from(*DROP_THEN_KEEP[count..].first_chunk()?);
    let digits = (u8x16::from(*bytes) - u8x16::splat(b'0')) & wanted;
    // Neighbours merge into pairs, then fours, then eights.
    let pairs: i16x8 = cast((cast::<_, u16x8>(digits) * u16x8::splat(10 << 8 | 1)) >> 8_u32);
    let fours = pairs.dot(cast([[100_i16, 1]; 4]));
    let eights = i16x8::from_i32x8_saturate(cast([fours; 2])).dot(cast([[10_000_i16, 1]; 4]));
    let [high, low, ..] = eights.to_array().map(i64::from);
    at_most(digits, 9).all().then_some(high * 100_000_000 + low)
}

#[inline(always)]
fn at_most(bytes: u8x16, limit: u8) -> u8x16 {
    bytes.min(u8x16::splat(limit)).simd_eq(bytes)
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;

    /// Other digits stand before the token, and must not be taken for part of it.
    fn read(token: &[u8]) -> Option<i64> {
        number([&[b'7'; 32], token].concat().last_chunk().unwrap(), token.len())
    }

    #[test]
    fn numbers_of_every_length_are_read() {
        let patterns = ["1234567890123456789", "9000000000000000000", "8999999999999999999", "0000000000000000001"];
        for (sign, pattern, length) in iproduct!(["", "-"], patterns, 1..=19) {
            let token = format!("{sign}{}", &pattern[..length]);
            assert_eq!(read(token.as_bytes()), Some(token.parse().unwrap()));
        }
        assert_eq!(read(b"9223372036854775807"), Some(i64::MAX));
    }

    #[test]
    fn anything_else_is_left_alone() {
        for token in ["", "-", "--1", "9223372036854775808", "9999999999999999999", &"1".repeat(20), &"1".repeat(40)] {
            assert_eq!(read(token.as_bytes()), None, "{token}");
        }
        for (stranger, place) in iproduct!((0..=255_u8).filter(|byte| !byte.is_ascii_digit()), 0..19) {
            let mut token = [b'1'; 19];
            token[place] = stranger;
            assert_eq!(read(&token).is_some(), (stranger, place) == (b'-', 0), "{token:?}");
        }
    }

    #[test]
    fn every_ascii_blank_is_found_and_nothing_else() {
        let text = (0..=255).flat_map(|byte| [byte, b' ']).collect_vec();
        let expected = text.iter().positions(|&byte| byte.is_ascii() && char::from(byte).is_whitespace());
        assert_eq!(blanks(&text, 0).collect_vec(), expected.collect_vec());
    }

    /// Otherwise a file with only no-break spaces would be searched to the end of the buffer for every token.
    #[test]
    fn the_search_for_a_blank_soon_gives_up() {
        assert_eq!(blanks(&[[b'1'; 64], [b' '; 64]].concat(), 0).next(), None);
    }
}
