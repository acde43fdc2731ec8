//! The encodings in which people save shaders.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    Utf8,
    Utf16Little,
    Utf16Big,
    /// Stands for every legacy encoding: each byte is one character, so writing the text back loses nothing.
    Latin1,
}

/// How a file was stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    scheme: Scheme,
    byte_order_mark: &'static [u8],
}

/// A file's text, without its byte order mark.
#[derive(Debug, PartialEq, Eq)]
pub struct Decoded {
    pub text: String,
    pub encoding: Encoding,
}

impl Decoded {
    pub(super) fn new(mut bytes: Vec<u8>) -> Result<Self, &'static str> {
        let (scheme, byte_order_mark): (_, &[u8]) = match bytes[..] {
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => return Err("it is UTF-32; save it as UTF-8 or UTF-16"),
            [0xEF, 0xBB, 0xBF, ..] => (Scheme::Utf8, &[0xEF, 0xBB, 0xBF]),
            [0xFF, 0xFE, ..] => (Scheme::Utf16Little, &[0xFF, 0xFE]),
            [0xFE, 0xFF, ..] => (Scheme::Utf16Big, &[0xFE, 0xFF]),
            [1..=255, 0, 1..=255, 0, ..] => (Scheme::Utf16Little, &[]),
            [0, 1..=255, 0, 1..=255, ..] => (Scheme::Utf16Big, &[]),
            _ => (Scheme::Utf8, &[]),
        };
        bytes.drain(..byte_order_mark.len());
        let (text, scheme) = match scheme {
            Scheme::Utf16Little => (utf16(&bytes, u16::from_le_bytes)?, scheme),
            Scheme::Utf16Big => (utf16(&bytes, u16::from_be_bytes)?, scheme),
            Scheme::Utf8 | Scheme::Latin1 => match String::from_utf8(bytes) {
                Ok(text) => (text, Scheme::Utf8),
                Err(error) => (error.as_bytes().iter().copied().map(char::from).collect(), Scheme::Latin1),
            },
        };
        Ok(Self { text, encoding: Encoding { scheme, byte_order_mark } })
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, &'static str> {
    const DAMAGED: &str = "it starts as UTF-16 but is not valid UTF-16";
    let (pairs, []) = bytes.as_chunks() else { return Err(DAMAGED) };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().map_err(|_| DAMAGED)
}

impl Encoding {
    pub(super) fn can_encode(self, text: &str) -> bool {
        self.scheme != Scheme::Latin1 || text.chars().all(|letter| u8::try_from(letter).is_ok())
    }

    /// The bytes to store for `text`, whose characters are ASCII or came from a file in this encoding.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.to_vec();
        match self.scheme {
            Scheme::Utf8 => bytes.extend(text.bytes()),
            Scheme::Utf16Little => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Scheme::Utf16Big => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            Scheme::Latin1 => bytes.extend(text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?'))),
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(bytes: &[u8], text: &str) {
        let decoded = Decoded::new(bytes.to_vec()).unwrap();
        assert_eq!(decoded.text, text);
        assert_eq!(decoded.encoding.encode(text), bytes);
    }

    #[test]
    fn text_survives_decoding_and_encoding() {
        check(b"", "");
        check("// θ".as_bytes(), "// θ");
        check(b"\xEF\xBB\xBFint", "int");
        check(b"// caf\xE9", "// café");
        check(b"\xEF\xBB\xBF// \xA9", "// ©");
        check(b"\xFF\xFEa\0\xB8\x03", "aθ");
        check(b"\xFE\xFF\0a\x03\xB8", "aθ");
        check(b"a\0b\0", "ab");
        check(b"\0a\0b", "ab");
    }

    #[test]
    fn what_cannot_be_decoded_names_its_encoding() {
        assert!(Decoded::new(b"\xFF\xFE\0\0a\0\0\0".to_vec()).unwrap_err().contains("UTF-32"));
        assert!(Decoded::new(b"\xFF\xFEa".to_vec()).unwrap_err().contains("UTF-16"));
        assert!(Decoded::new(b"\xFF\xFE\0\xD8a\0".to_vec()).unwrap_err().contains("UTF-16"));
    }
}
