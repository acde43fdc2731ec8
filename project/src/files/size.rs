//! How large a source file may be. The analysis of one within these limits takes less than 2 GB.

pub(super) const MAX_BYTES: u64 = 16 << 20;
/// Words and punctuation marks, in comments too.
const MAX_TOKENS: usize = 4_000_000;
/// These stand for declarations and statements, which take the most memory.
const MAX_SEMICOLONS: usize = 150_000;
/// Up to here anything fits, so a keystroke need not count.
const UNCOUNTED_BYTES: usize = 1 << 20;

pub(super) fn too_many_bytes() -> String {
    format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20)
}

/// The error is the reason to refuse the text, as a clause.
pub fn check_size(text: &str) -> Result<(), String> {
    if text.len() <= UNCOUNTED_BYTES {
        return Ok(());
    } else if text.len() as u64 > MAX_BYTES {
        return Err(too_many_bytes());
    }
    let (mut tokens, mut semicolons, mut was_in_word) = (0, 0, false);
    for byte in text.bytes() {
        let is_in_word = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | 0x80..);
        tokens += usize::from(if is_in_word { !was_in_word } else { !byte.is_ascii_whitespace() });
        semicolons += usize::from(byte == b';');
        was_in_word = is_in_word;
    }
    if semicolons > MAX_SEMICOLONS {
        Err(format!("it has more than the limit of {MAX_SEMICOLONS} statements and declarations"))
    } else if tokens > MAX_TOKENS {
        Err(format!("it has more than the limit of {MAX_TOKENS} tokens"))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_may_be_larger_than_code() {
        let check = |part: &str, times| check_size(&part.repeat(times));
        assert_eq!(check("0.125f, ", 500_000), Ok(()));
        assert!(check("float x;", 150_001).unwrap_err().contains("statements"));
        assert!(check("(", 4_000_001).unwrap_err().contains("tokens"));
    }
}
