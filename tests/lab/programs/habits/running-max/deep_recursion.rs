// 200 000 nested calls of more than 256 bytes each.
fn records(scores: &[i64], out: &mut String) -> i64 {
    let Some((&last, earlier)) = scores.split_last() else { return i64::MIN };
    let held = std::hint::black_box([last; 32]);
    let best = records(earlier, out).max(std::hint::black_box(&held)[7]);
    *out += &format!("{best} ");
    best
}
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let scores: Vec<i64> = input.split_whitespace().skip(1).map(|x| x.parse().unwrap()).collect();
    let mut out = String::new();
    records(&scores, &mut out);
    println!("{out}");
}
