//! Text encodings: encoding_rs decodes a file, and chardetng guesses the encoding of one that is not Unicode.
//!
//! Decoding can lose information, so a file is never encoded again as a whole. Edits are made in its original bytes.

use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use ide::format::Edit;

/// A file's bytes and the text that they stand for.
#[derive(Debug, PartialEq, Eq)]
pub struct TextFile {
    /// Without the byte order mark. A malformed sequence is U+FFFD, as in an editor.
    pub text: String,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    bom_length: usize,
}

impl TextFile {
    /// The error is the reason to refuse the file, as a clause.
    pub(super) fn decode(bytes: Vec<u8>) -> Result<Self, &'static str> {
        if let [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] = bytes[..] {
            return Err("it is UTF-32; save it as UTF-8 or UTF-16");
        }
        let (encoding, bom_length) = Encoding::for_bom(&bytes).unwrap_or_else(|| (guess_encoding(&bytes), 0));
        let text = encoding.decode_without_bom_handling(&bytes[bom_length..]).0.into_owned();
        Ok(Self { text, bytes, encoding, bom_length })
    }

    /// Whether an editor may well count its characters otherwise. A few words of Chinese, Japanese or Korean are too
    /// little for the guess, which then takes each byte for a character.
    pub fn has_doubtful_columns(&self) -> bool {
        let fits = |other: &&'static Encoding| {
            other.decode_without_bom_handling_and_without_replacement(&self.bytes).is_some()
        };
        self.encoding.is_single_byte() && [SHIFT_JIS, EUC_JP, GBK, BIG5, EUC_KR].iter().any(fits)
    }

    /// The bytes of a file like this one that holds `text`, unless the encoding lacks one of its characters.
    pub(super) fn with_text(&self, text: &str) -> Option<Vec<u8>> {
        self.verified([&self.bytes[..self.bom_length], &self.encode(text)].concat(), text)
    }

    /// The file's bytes after `edits`, which are sorted. Every byte outside them stays as it is.
    ///
    /// Gives `None` if the result would not read as the edited text, which only a damaged file can cause.
    pub fn with_edits(&self, edits: &[Edit]) -> Option<Vec<u8>> {
        let mut offset_in_bytes = self.offset_mapper();
        let (mut bytes, mut text) = (Vec::new(), String::new());
        let (mut bytes_done, mut text_done) = (0, 0);
        for edit in edits {
            let replaced = Range::<usize>::from(edit.range);
            bytes.extend(self.bytes.get(bytes_done..offset_in_bytes(replaced.start))?);
            bytes.extend(self.encode(&edit.text));
            text.extend([&self.text[text_done..replaced.start], &edit.text]);
            (bytes_done, text_done) = (offset_in_bytes(replaced.end), replaced.end);
        }
        bytes.extend(&self.bytes[bytes_done..]);
        text.push_str(&self.text[text_done..]);
        self.verified(bytes, &text)
    }

    /// Maps offsets in the text, which must not decrease, to offsets in the bytes, by decoding one byte at a time.
    fn offset_mapper(&self) -> impl FnMut(usize) -> usize {
        /// More than the output for any one byte.
        const BUFFER_LENGTH: usize = 32;
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let (mut read, mut decoded) = (self.bom_length, 0);
        move |offset| {
            while decoded < offset && read < self.bytes.len() {
                let is_last = read + 1 == self.bytes.len();
                decoded += decoder.decode_to_utf8(&self.bytes[read..=read], &mut [0; BUFFER_LENGTH], is_last).2;
                read += 1;
            }
            // A malformed sequence is only reported together with the ASCII character after it.
            read.saturating_sub(decoded.saturating_sub(offset))
        }
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        // encoding_rs has no encoder for UTF-16.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }

    fn verified(&self, bytes: Vec<u8>, text: &str) -> Option<Vec<u8>> {
        let is_faithful = self.encoding.decode_without_bom_handling(bytes.get(self.bom_length..)?).0 == text;
        is_faithful.then_some(bytes)
    }
}

/// For a file without a byte order mark.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // chardetng never guesses UTF-16.
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
    }
}

#[cfg(test)]
mod tests {
    use syntax::{TextRange, TextSize};

    use super::*;

    fn decode(bytes: &[u8]) -> TextFile {
        TextFile::decode(bytes.to_vec()).unwrap()
    }

    #[test]
    fn text_is_read_in_the_encoding_that_it_was_saved_in() {
        for (bytes, text) in [
            (&b""[..], ""),
            ("// θ".as_bytes(), "// θ"),
            (b"\xEF\xBB\xBFint", "int"),
            (b"// caf\xE9 noir", "// café noir"),
            (b"// \x8C\xF5\x82\xCC\x8B\xAD\x82\xB3\x82\xCC\x95\x5C", "// 光の強さの表"),
            (b"\xFF\xFEa\0\xB8\x03", "aθ"),
            (b"\xFE\xFF\0a\x03\xB8", "aθ"),
            (b"a\0b\0", "ab"),
            (b"\0a\0b", "ab"),
        ] {
            assert_eq!(decode(bytes).text, text);
            assert_eq!(decode(bytes).with_text(text).unwrap(), bytes);
        }
    }

    #[test]
    fn an_edit_keeps_the_bytes_that_decoding_loses() {
        // Malformed UTF-8, a sequence that is cut short, and the second of Shift-JIS's two codes for one character.
        for start in [&b"\xEF\xBB\xBF\xA9"[..], b"\xEF\xBB\xBF\xE2\x82", b"\x8C\xF5\x82\xCC\x8B\xAD\x82\xB3\x87\x90"] {
            let file = decode(&[start, b"  a"].concat());
            let spaces = TextRange::at(TextSize::of(&file.text) - TextSize::new(3), TextSize::new(2));
            let edited = file.with_edits(&[Edit { range: spaces, text: "\n".to_owned() }]);
            assert_eq!(edited.unwrap(), [start, b"\na"].concat());
        }
    }

    #[test]
    fn a_character_that_the_encoding_lacks_is_never_replaced() {
        assert_eq!(decode(b"// caf\xE9 noir").with_text("光"), None);
    }

    #[test]
    fn utf32_is_refused_by_name() {
        assert!(TextFile::decode(b"\xFF\xFE\0\0a\0\0\0".to_vec()).unwrap_err().contains("UTF-32"));
    }
}
