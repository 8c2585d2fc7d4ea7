//! The corners of the part of Rust that the laboratory reads. rustc, the interpreter and the formulas must all agree
//! on these, panics included. Each function takes two numbers.
//!
//! A sum is a loop in `fast` and a formula anywhere else. So all but the `hidden` ones are read as `fast`.

use std::cmp::{self, Ordering, max};
use std::collections::{HashMap, VecDeque};

const OFFSET: i64 = -7 / 2;

pub fn quotient(a: &[i64]) -> i64 {
    a[0] / a[1] + OFFSET
}

pub fn remainder(a: &[i64]) -> i64 {
    a[0] % a[1]
}

pub fn product(a: &[i64]) -> i64 {
    -a[0] * a[1] - 1
}

pub fn narrowing(a: &[i64]) -> i64 {
    i64::from(a[0] as i32) + i64::from(a[1] as u8) + (a[0] as u32) as i64 + 3_000_000_000 as i64
}

pub fn signedness(a: &[i64]) -> i64 {
    (a[0] as usize / 3) as i64 + (a[1] as u64 > 5) as i64
}

pub fn unsigned_difference(a: &[i64]) -> i64 {
    (a[0] as usize - a[1] as usize) as i64
}

pub fn saturation(a: &[i64]) -> i64 {
    a[0].saturating_sub(a[1]) / 2 + i64::from((a[0] as u8).saturating_sub(a[1] as u8))
}

pub fn an_unconstrained_number_has_32_bits(a: &[i64]) -> i64 {
    let mut count = 2_147_483_646;
    if a[0] > 0 {
        count += 1;
    }
    if a[1] > 0 {
        count += 1;
    }
    if count > 0 { 1 } else { 0 }
}

pub fn shadowing(a: &[i64]) -> i64 {
    let x = a[0] % 10;
    let mut y = a[1] % 10;
    if x > y {
        let x = x * 100;
        y += x;
        let mut y = 5;
        y += 1;
        assert!(y == 6);
    }
    let (x, y) = (y, x);
    let x = {
        let y = x + 1;
        y * 2
    };
    x * 10 + y
}

pub fn assigning_pairs(a: &[i64]) -> i64 {
    let (mut x, mut y): (i64, i64) = (a[0] % 10, a[1] % 10);
    (x, y) = (y, x - y);
    if (x, y) <= (y, 0) { x * 100 + y } else { y }
}

pub fn short_circuits(a: &[i64]) -> i64 {
    let i = (a[0] % 4) as usize;
    let inside = i < a.len() && a[i] > 0;
    let outside = i >= a.len() || a[i] == 0;
    i64::from(inside) + 2 * i64::from(outside != inside) + if a[1] == 0 { 0 } else { 8 / a[1] }
}

pub fn a_default_is_always_worked_out(a: &[i64]) -> i64 {
    Some(a[0]).map_or(1 / a[1], |x| x.min(9) / 2) + (a[1] > 0).then_some(9 / a[0]).map_or(4, |x| x.max(3))
}

pub fn options(a: &[i64]) -> i64 {
    let kept = if a[0] > 0 { Some(a[1]) } else { None };
    if kept == Some(2) || kept.is_some_and(|x| x < -5) {
        return 1;
    } else if let Some(x) = kept
        && x == 0
    {
        return 2;
    }
    if kept.is_none() && a[1] != 2 { 3 } else { kept.unwrap() }
}

pub fn slices(a: &[i64]) -> i64 {
    let part = &a[(a[0] % 3) as usize..=(a[1] % 3) as usize];
    part.first().copied().unwrap_or(11) % 100 + part.len() as i64 + part[part.len() - 1] % 5
}

pub fn lists(a: &[i64]) -> i64 {
    let mut list = vec![a[0] % 10; 2];
    list.push(a[1] % 10);
    list[(a[1] % 4) as usize] += 20;
    let last = list.pop().unwrap_or(list.len() as i64);
    list.pop();
    list.pop();
    list.pop();
    let none = list.pop().unwrap_or(list.len() as i64 + 1);
    last * 10 + none
}

pub fn deques(a: &[i64]) -> i64 {
    let mut deque = VecDeque::with_capacity(3);
    deque.pop_front();
    deque.push_back(a[0] % 10);
    deque.push_back(a[1] % 10);
    deque.push_back(7);
    let first = deque.pop_front().expect("there are three");
    first * 100 + deque[0] * 10 + *deque.back().unwrap() + deque[(a[0] % 3) as usize]
}

pub fn dictionaries(a: &[i64]) -> i64 {
    let mut seen = HashMap::from([(0, 5), (2, 6), (0, 7)]);
    *seen.entry(a[0]).or_insert(9 / (a[1] % 4)) += 1;
    *seen.entry(a[1]).or_default() -= a[0];
    if !seen.contains_key(&3) {
        seen.insert(3, seen[&2] % 10);
    }
    times(&seen, 0) % 100 + seen.get(&-7).copied().unwrap_or_default() % 7 + seen[&(a[0] % 4)] % 5
}

fn times(seen: &HashMap<i64, i64>, key: i64) -> i64 {
    *seen.get(&key).unwrap_or(&0)
}

pub fn helpers(a: &[i64]) -> i64 {
    ratio(ratio(a[0], 2), ratio(a[1], 1))
}

fn ratio(x: i64, y: i64) -> i64 {
    if x == 0 {
        return 5;
    }
    let mut whole = x / y;
    if whole < 0 {
        whole += 1;
    }
    whole
}

pub fn leaving_loops(a: &[i64]) -> i64 {
    let mut total = 0;
    for i in (1..=4).rev() {
        let mut j = 0;
        while j < i {
            j += 1;
            if j == a[0] {
                break;
            }
            total += j;
        }
        if i == a[1] {
            return -total;
        }
    }
    total
}

pub fn a_range_is_worked_out_once(a: &[i64]) -> i64 {
    let (mut end, mut turns) = (a[0] % 4, 0);
    for i in (a[1] % 3..end).skip(1) {
        end += i;
        turns += 1;
    }
    end * 10 + turns
}

pub fn greater_and_lesser(a: &[i64]) -> i64 {
    max(a[0] % 10, 2) * 100 + cmp::min(a[1] % 10, 2) * 10 + *std::cmp::max(&a[0], &a[1]) % 10
}

pub fn magnitudes(a: &[i64]) -> i64 {
    a[0].abs() % 100 + i64::from((a[1] as i32).abs())
}

pub fn matching_numbers(a: &[i64]) -> i64 {
    let x = 5;
    let first = match a[0] {
        i64::MIN => 1,
        -7 | 300 => 2,
        x @ 0..2 if x == a[1] => 3 + x,
        2..=3 if 6 / a[1] > 2 => x,
        x @ ..0 => x,
        4.. => 8,
        _ => 9,
    };
    let second = match &(a[1] % 4) {
        &OFFSET => 1,
        &(-1 | 1) => 2,
        other => *other,
    };
    first * 10 + second
}

pub fn matching_as_a_statement(a: &[i64]) -> i64 {
    let mut x = a[0] % 4;
    match x {
        0 => x = 1,
        1 => {
            let step = 10;
            x += step;
        }
        old if old < 0 => {
            x = 50;
            x += old;
        }
        2 => return -1,
        _ => (),
    }
    match (x > 5, a[1] > 0) {
        (true, true) => x,
        (false, rises) if rises => -x,
        (_, false) | (false, _) => sign(a[1]),
    }
}

fn sign(x: i64) -> i64 {
    match x.cmp(&0) {
        Ordering::Less => -1,
        cmp::Ordering::Equal => 0,
        std::cmp::Ordering::Greater => 1,
    }
}

pub fn matching_options(a: &[i64]) -> i64 {
    let last = match a[(a[0] % 4) as usize..].last() {
        None => 40,
        Some(&0) => 50,
        Some(&item) if item < 0 => item % 10,
        Some(1..=2) => 60,
        Some(_) => 70,
    };
    match (a[0].cmp(&a[1]), (a[1] > 1).then_some(3)) {
        (Ordering::Less | Ordering::Equal, Some(more)) => last + more,
        (_, None) => last,
        _ => -last,
    }
}

pub fn continuing(a: &[i64]) -> i64 {
    let mut total = 0;
    for i in 0..3 {
        let before = total;
        if i == a[0] {
            continue;
        }
        let mut j = 0;
        while j < 2 {
            j += 1;
            match j == a[1] {
                true => continue,
                false if i == 2 && a[1] == 3 => break,
                false => total += j,
            }
            total *= 2;
        }
        if before > 0 && a[0] < 0 {
            break;
        }
        total += 100;
    }
    total
}

pub fn looping(a: &[i64]) -> i64 {
    let mut i = 0;
    loop {
        if i >= a[0] % 3 {
            break;
        }
        i += 1;
    }
    loop {
        i += 1;
        if i < a[1] % 4 {
            continue;
        }
        if i > 1 {
            return i;
        }
    }
}

pub fn zipping(a: &[i64]) -> i64 {
    let (mut start, mut total) = ((a[0] % 3) as usize, 0);
    let digits = vec![1, 2, 3, 4];
    for (i, (x, digit)) in a.iter().zip(digits.iter().skip(start)).enumerate() {
        start += 1;
        total = total * 10 + x % 3 + digit * i as i64;
    }
    for ((k, &digit), x) in ((a[1] % 3) as i32..3).zip(&digits[1..]).zip(a).rev() {
        total = total * 10 + i64::from(k) * digit + x % 2;
    }
    total + start as i64
}

pub fn counting_after_skipping(a: &[i64]) -> i64 {
    let (mut skipped, mut total) = (a[0] as usize, 0);
    for (place, k) in (a[1] % 3..3).skip(skipped).enumerate().skip(1) {
        skipped = 0;
        total = total * 10 + k + 3 * place as i64;
    }
    total + i64::from(skipped > 0)
}

pub fn windows(a: &[i64]) -> i64 {
    let (list, mut total) = (vec![4, a[0] % 10, a[1] % 10, 7], 0);
    for (i, pair) in list[(a[0] % 4) as usize..].windows(2).enumerate() {
        total = total * 10 + pair[1] - pair[0] + (i + pair.len()) as i64;
    }
    for three in a.windows(3) {
        total += three[0];
    }
    for (x, one) in a.iter().zip(list[1..].windows(1)).rev() {
        total = total * 2 + one[usize::from(*x == 3)];
    }
    total
}

pub fn collecting(a: &[i64]) -> i64 {
    let x = a[0] % 10;
    let mut list: Vec<_> = a.iter().rev().map(|item| item % 10 + 12 / (x - 3)).collect();
    list.push(x);
    let list = list.windows(2).zip(1..9).map(|(pair, x)| x * (pair[1] - pair[0])).collect::<Vec<i64>>();
    let some: Vec<i64> = (a[1] % 4..2).map(|x| 6 / (x + 1)).collect();
    let rest: Vec<i64> = list.iter().skip(some.len()).copied().collect();
    list[0] * 1000 + list[1] * 100 + some.last().unwrap_or(&5) * 10 + rest.len() as i64
}

pub fn least_and_greatest(a: &[i64]) -> i64 {
    let least = *a.iter().min().unwrap();
    let greatest = a[(a[0] % 4) as usize..].iter().copied().max();
    if let Some(gap) = a.windows(2).map(|pair| pair[1] % 5 - pair[0] % 5).min()
        && gap == 1
    {
        return (0..a[0] % 3).rev().map(|k| 5 - k).max().unwrap();
    }
    least % 10 * 100 + greatest.unwrap_or(77) % 100
}

pub fn sums(a: &[i64]) -> i64 {
    let whole: i64 = a.iter().sum();
    let list = vec![a[0], 1, -1];
    whole % 10 + list.iter().rev().sum::<i64>() % 10 * 10
}

pub fn a_sum_waits_for_what_comes_before_it(a: &[i64]) -> i64 {
    let mut list = vec![0, 1, a[0] % 10];
    let (last, rest) = (list.pop().unwrap(), list.iter().sum::<i64>());
    let mut k = 0;
    (k, list[a[..k].iter().filter(|&&x| x > 0).count()]) = (k + 1, 5);
    if a[0] == 1 {
        return 0;
    } else if a[..k].iter().map(|x| x % 7 / a[1]).sum::<i64>() > 0 {
        return 1;
    }
    last * 100 + rest * 10 + list[0]
}

pub fn hidden_extremes(a: &[i64]) -> i64 {
    let is_least = a[1] == *a.iter().min().unwrap();
    let rises = a.iter().max().unwrap() > &a[0];
    i64::from(is_least) + 2 * i64::from(rises)
}

pub fn hidden_extreme_of_nothing(a: &[i64]) -> i64 {
    let first = if a[0] > 0 { 2 } else { 1 };
    i64::from(a[first..].iter().copied().max().unwrap_or(1) > 0)
}

pub fn hidden_extreme_of_terms(a: &[i64]) -> i64 {
    i64::from(a.iter().any(|&x| Some(x) == a.iter().map(|y| y / 2).max()))
}

pub fn hidden_windows(a: &[i64]) -> i64 {
    i64::from(a.windows(2).zip(a).any(|(pair, &x)| x < pair[1]))
}

pub fn hidden_loops(a: &[i64]) -> i64 {
    let wanted = a[1];
    let count = a.iter().filter(|&&item| item == wanted).count();
    let rises = (0..a.len()).all(|j| (0..j).all(|i| a[i] < a[j]));
    let marked = a[1..].iter().enumerate().any(|(place, &item)| place == 0 && (0..=2).contains(&item));
    a[1..].iter().sum::<i64>() % 9
        + 10 * count as i64
        + 100 * i64::from(rises)
        + 200 * i64::from(marked)
        + 400 * i64::from(a.contains(&2))
}

pub fn hidden_sums(a: &[i64]) -> i64 {
    let (x, first) = (a[0] % 10, usize::from(a[0] > 0));
    let rest: i64 = (first..a.len()).filter(|&x| a[x] != 2).map(|i| a[i] % 10 + x).sum();
    let backwards = (2..first).filter(|&i| i < 9).count();
    let falls: usize = (0..2).map(|j| (0..j).filter(|&i| a[i] > a[j]).count()).sum();
    rest + 100 * a[..1].iter().filter(|&&item| (0..9).contains(&item)).sum::<i64>() + 1000 * (falls + backwards) as i64
}
