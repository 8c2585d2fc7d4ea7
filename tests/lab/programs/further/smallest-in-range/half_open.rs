fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let range = numbers[1]..numbers[2];
    println!("{}", numbers[3..].iter().filter(|x| range.contains(x)).min().unwrap_or(&0));
}
