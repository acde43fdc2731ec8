//! Text diffing: finds the range in which two texts differ.

/// Comparing this many bytes at a time lets `memcmp` do the work.
const STRIDE: usize = 256;

/// How many bytes at the start are equal.
pub(crate) fn shared_prefix(left: &[u8], right: &[u8]) -> usize {
    let whole = STRIDE * left.chunks_exact(STRIDE).zip(right.chunks_exact(STRIDE)).take_while(|(a, b)| a == b).count();
    whole + left[whole..].iter().zip(&right[whole..]).take_while(|(a, b)| a == b).count()
}

/// How many bytes at the end are equal.
pub(crate) fn shared_suffix(left: &[u8], right: &[u8]) -> usize {
    let whole =
        STRIDE * left.rchunks_exact(STRIDE).zip(right.rchunks_exact(STRIDE)).take_while(|(a, b)| a == b).count();
    whole + left.iter().rev().skip(whole).zip(right.iter().rev().skip(whole)).take_while(|(a, b)| a == b).count()
}

/// The bytes of `old` that `new` replaces. The range can start or end inside a character.
pub fn changed_range(old: &str, new: &str) -> crate::TextRange {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let start = shared_prefix(old, new);
    let end = old.len() - shared_suffix(&old[start..], &new[start..]);
    crate::TextRange::new((start as u32).into(), (end as u32).into())
}
