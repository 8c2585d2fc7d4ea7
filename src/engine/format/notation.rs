//! Numbers as the statements write them.

use itertools::Itertools;

/// Writes `1000000000` as `10⁹` and `-30000` as `−30 000`.
pub fn pretty(number: i64) -> String {
    let (sign, magnitude) = (if number < 0 { "−" } else { "" }, number.unsigned_abs());
    match magnitude.checked_ilog10() {
        Some(exponent @ 6..) if magnitude == 10_u64.pow(exponent) => {
            format!("{sign}{}", power_of_ten(magnitude as f64))
        }
        _ => format!("{sign}{}", grouped(magnitude)),
    }
}

/// Sets a number of five digits or more in groups of three.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    if digits.len() <= 4 {
        return digits;
    }
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(" ")
}

/// Keeps three significant digits of a whole number.
pub fn roughly(number: f64) -> String {
    let unit = 10_f64.powf((number.log10().floor() - 2.0).max(0.0));
    grouped(((number / unit).round() * unit) as u64)
}

/// The nearest power of ten, as in `10⁸`.
pub fn power_of_ten(number: f64) -> String {
    match number.log10().round() as usize {
        0 => "1".to_owned(),
        1 => "10".to_owned(),
        exponent => format!("10{}", superscript(exponent)),
    }
}

/// A time in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    let units = [
        (86_400.0, 2.0, "days"),
        (3600.0, 2.0, "h"),
        (60.0, 2.0, "min"),
        (1.0, 1.0, "s"),
        (1e-3, 1.0, "ms"),
        (1e-6, 1.0, "µs"),
    ];
    let (size, _, unit) =
        units.into_iter().find(|(size, least, _)| seconds / size > least * 0.999).unwrap_or((1e-9, 1.0, "ns"));
    let amount = seconds / size;
    format!("{amount:.*} {unit}", usize::from(amount < 9.95))
}

fn superscript(number: usize) -> String {
    respell(number, ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
}

pub fn subscript(number: usize) -> String {
    respell(number, ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'])
}

fn respell(number: usize, digits: [char; 10]) -> String {
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

#[test]
fn numbers_read_as_in_a_statement() {
    let written = [0, 5000, -30_000, 100_000, 2_000_000, 10_000_000, -(10_i64.pow(18))].map(pretty);
    assert_eq!(written, ["0", "5000", "−30 000", "100 000", "2 000 000", "10⁷", "−10¹⁸"]);
}
