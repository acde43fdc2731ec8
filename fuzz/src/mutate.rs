//! Changed bytes rarely get past the parser, so most mutations move the text's own words and lines about.

use std::ops::Range;

use fastrand::Rng;

pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let text = &data[..size];
    let is_in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let is_in_piece: fn(u8) -> bool = match rng.u8(..5) {
        0 => return libfuzzer_sys::fuzzer_mutate(data, size, max_size),
        1 => |byte| byte != b'\n',
        2 => |byte| !b" \n,;(){}".contains(&byte),
        _ => is_in_word,
    };
    let (replaced, copied) = (piece(text, is_in_piece, &mut rng), piece(text, is_in_piece, &mut rng));
    let mutated = [&text[..replaced.start], &text[copied], &text[replaced.end..]].concat();
    let size = mutated.len().min(max_size);
    data[..size].copy_from_slice(&mutated[..size]);
    size
}

/// The run of such bytes around a random place. It may be empty.
fn piece(text: &[u8], is_inside: fn(u8) -> bool, rng: &mut Rng) -> Range<usize> {
    let (before, after) = text.split_at(rng.usize(..=text.len()));
    let start = before.iter().rposition(|&byte| !is_inside(byte)).map_or(0, |outside| outside + 1);
    start..before.len() + after.iter().take_while(|&&byte| is_inside(byte)).count()
}
