pub fn fast(budget: i64, songs: &[i64]) -> usize {
    let (mut first, mut time, mut best) = (0, 0, 0);
    for (last, &song) in songs.iter().enumerate() {
        time += song;
        while time > budget {
            time -= songs[first];
            first += 1;
            invariant!(time == songs[first..=last].iter().sum::<i64>());
        }
        best = std::cmp::max(best, last + 1 - first);
        invariant!(time == songs[first..=last].iter().sum::<i64>() && time <= budget);
        invariant!(statement(budget, &songs[..=last], best));
    }
    best
}
