//! Changes to Pascal text by words and lines. They keep its syntax far more often than changes to
//! bytes do, and so reach the checker and the code generator.

pub use fastrand::Rng;

const DICTIONARY: &str = include_str!("../pascal.dict");

/// Words, and single bytes of anything else.
pub(crate) fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|one, next| is_in_word(*one) && is_in_word(*next))
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// `text` with one change.
pub fn mutate(rng: &mut Rng, text: &[u8]) -> Vec<u8> {
    let entry = dictionary_entry(rng);
    let mut parts = if rng.usize(..4) == 0 { lines(text) } else { pieces(text).collect() };
    let words: Vec<_> = (0..parts.len()).filter(|&at| is_in_word(parts[at][0])).collect();
    let (Some(&word), Some(&other)) = (rng.choice(&words), rng.choice(&words)) else {
        return [text, &entry].concat();
    };
    let at = rng.usize(..parts.len());
    let end = (at + rng.usize(1..8)).min(parts.len());
    match rng.usize(..24) {
        0 => parts.truncate(at),
        1..4 => drop(parts.drain(at..end)),
        4..7 => drop(parts.splice(word..word, parts[at..end].to_vec())),
        7..9 => parts.swap(word, other),
        9..11 => parts.insert(at, &entry),
        11..14 => parts[word] = &entry,
        // A word from close by is more often in scope.
        14..19 => parts[word] = parts[nearby(rng, &words, word)],
        _ => parts[word] = parts[other],
    }
    parts.concat()
}

fn nearby(rng: &mut Rng, words: &[usize], word: usize) -> usize {
    let index = words.partition_point(|&it| it < word);
    words[rng.usize(index.saturating_sub(12)..words.len().min(index + 12))]
}

/// `text` with a few lines of `donor` in it.
pub fn graft(rng: &mut Rng, text: &[u8], donor: &[u8]) -> Vec<u8> {
    let (mut text, donor) = (lines(text), lines(donor));
    let at = rng.usize(..=text.len());
    text.splice(
        at..at,
        donor.iter().skip(rng.usize(..=donor.len())).take(rng.usize(1..8)).copied(),
    );
    text.concat()
}

fn dictionary_entry(rng: &mut Rng) -> Vec<u8> {
    let quoted = |line: &'static str| line.strip_prefix('"')?.strip_suffix('"');
    let entries = DICTIONARY.lines().filter_map(quoted).filter(|entry| !entry.contains('\\'));
    rng.choice(entries.collect::<Vec<_>>()).unwrap().into()
}

/// Copies as much of `text` as fits into `buffer`, and returns its length.
pub fn fill(buffer: &mut [u8], text: &[u8]) -> usize {
    let length = text.len().min(buffer.len());
    buffer[..length].copy_from_slice(&text[..length]);
    length
}

/// Makes libFuzzer change its inputs with [`mutate`] and [`graft`], besides its own ways.
#[macro_export]
macro_rules! pascal_mutators {
    () => {
        use $crate::mutation::{Rng, fill, graft, mutate};

        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, limit: usize, seed: u32| {
            let mut rng = Rng::with_seed(seed.into());
            if rng.usize(..4) == 0 {
                return libfuzzer_sys::fuzzer_mutate(data, size, limit);
            }
            let mutant = mutate(&mut rng, &data[..size]);
            fill(&mut data[..limit], &mutant)
        });

        libfuzzer_sys::fuzz_crossover!(|text: &[u8], donor: &[u8], out: &mut [u8], seed: u32| {
            fill(out, &graft(&mut Rng::with_seed(seed.into()), text, donor))
        });
    };
}
