// Each line that ends in `// refused` is reported, and no other.
use std::collections::BTreeSet; // refused

const LIMIT: u128 = 9; // refused

#[inline] // refused
fn half(x: f64) -> f64 { x / 2.0 } // refused

fn fast(a: &[i64]) -> i64 {
    let mut seen = BTreeSet::new();
    let mut shift = 1;
    let width = a.len().pow(2); // refused
    let mut table = vec![0; width];
    let wide = 3_000_000_000;
    let narrow: u8 = 256; // refused
    for (i, x) in a.iter().step_by(2).enumerate() { // refused
        seen.insert(x);
        table[i] += half(x) + LIMIT;
        shift <<= wide; // refused
        if let Ok(small) = u8::try_from(x) { // refused
            shift = small;
            println!("{small}"); // refused
        }
        match a.get(i) { // refused
            Some(found) => shift = found,
            None => shift ^= 1, // refused
        }
        invariant!(seen.len() <= i && shift as i64 > 0);
    }
    'outer: while shift > 0 { // refused
        continue 'outer; // refused
    }
    a.iter().fold(0, |sum, x| sum + x) // refused
}
