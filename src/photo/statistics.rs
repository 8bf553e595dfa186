//! Small sums over lists of measurements.

/// The mean, or 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The middle value, or 0 if there are none.
pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

/// The greatest value, or negative infinity if there are none.
pub fn greatest(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::NEG_INFINITY, f32::max)
}

/// The least value, or infinity if there are none.
pub fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::INFINITY, f32::min)
}

/// The item with the highest score.
pub fn best_by<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, item)| item)
}

/// Shifts and scales some values so that their mean is 0 and the sum of their squares is 1.
pub fn standardise(values: &mut [f32]) {
    let mean = mean(values.iter().copied());
    let length = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>().sqrt();
    for value in values {
        *value = (*value - mean) / length.max(f32::EPSILON);
    }
}

/// How alike two standardised lists are, from -1 to 1.
pub fn correlation(one: &[f32], other: &[f32]) -> f32 {
    // Most of the time for reading numbers is spent here. Eight separate sums do not wait for each
    // other, so the processor can work on them together.
    let (one, _) = one.as_chunks::<8>();
    let (other, _) = other.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for (ones, others) in one.iter().zip(other) {
        for lane in 0..8 {
            sums[lane] += ones[lane] * others[lane];
        }
    }
    sums.iter().sum()
}

/// Hill climbing: nudges each number up and down for as long as that raises the score, first by
/// `step`, and then by a half, a quarter and an eighth of it.
pub fn climb<const N: usize>(
    start: [f32; N],
    step: f32,
    score: impl Fn([f32; N]) -> f32,
) -> [f32; N] {
    let mut here = start;
    for step in [step, step / 2.0, step / 4.0, step / 8.0] {
        loop {
            let neighbours = (0..2 * N).map(|nudge| {
                let mut neighbour = here;
                neighbour[nudge / 2] += if nudge % 2 == 0 { step } else { -step };
                neighbour
            });
            match best_by(neighbours, |&neighbour| score(neighbour)) {
                Some(next) if score(next) > score(here) => here = next,
                _ => break,
            }
        }
    }
    here
}
