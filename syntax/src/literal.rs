//! The values of literal tokens.
//!
//! Malformed literals give a best guess: [`crate::Parse::errors`] has the diagnostic. Suffixes are left to the caller.

use std::cmp::Ordering;
use std::iter::Peekable;
use std::str::Chars;

use diagnostics::{Code, codes};

use crate::SyntaxKind;

/// A diagnostic that has no place yet.
type UnplacedDiagnostic = (Code, String);

/// The value and the suffix of an integer literal. The value saturates.
pub fn integer_value(text: &str) -> (u64, &str) {
    let (value, suffix) = checked_integer(text);
    (value.unwrap_or(u64::MAX), suffix)
}

fn checked_integer(text: &str) -> (Option<u64>, &str) {
    let (radix, rest) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        [b'0', b'0'..=b'9', ..] => (8, &text[1..]),
        _ => (10, text),
    };
    let (digits, suffix) = split_digits(rest, radix.max(10));
    let mut digits = digits.chars().filter_map(|digit| digit.to_digit(16));
    (digits.try_fold(0u64, |value, digit| value.checked_mul(radix.into())?.checked_add(digit.into())), suffix)
}

/// The value and the suffix of a floating-point literal, or `None` if its exponent has no digits.
pub fn float_value(text: &str) -> Option<(f64, &str)> {
    if let Some((_, suffix)) = text.split_once('#')
        && let Some(suffix) = suffix.strip_prefix("INF")
    {
        return Some((f64::INFINITY, suffix));
    }
    let hexadecimal = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"));
    let (radix, markers) = if hexadecimal.is_some() { (16, ['p', 'P']) } else { (10, ['e', 'E']) };
    let (whole, rest) = split_digits(hexadecimal.unwrap_or(text), radix);
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), |rest| split_digits(rest, radix));
    let (exponent, suffix) = match rest.strip_prefix(markers) {
        Some(signed) => {
            let (digits, suffix) = split_digits(signed.strip_prefix(['+', '-']).unwrap_or(signed), 10);
            (signed[..signed.len() - suffix.len()].parse::<f64>().ok().filter(|_| !digits.is_empty())?, suffix)
        }
        None => (0.0, rest),
    };
    if hexadecimal.is_none() {
        return Some((decimal_value(&text[..text.len() - suffix.len()])?, suffix));
    }
    let digits = whole.chars().chain(fraction.chars()).filter_map(|digit| digit.to_digit(16));
    let significand = digits.fold(0.0, |value, digit| value * 16.0 + f64::from(digit));
    // Scaled in steps, because one power of two can leave the range of `f64` where the product does not.
    let exponent = (exponent - 4.0 * fraction.len() as f64).clamp(-3000.0, 3000.0) as i32;
    let step = 2f64.powi(exponent / 3);
    Some((significand * 2f64.powi(exponent % 3) * step * step * step, suffix))
}

fn split_digits(text: &str, radix: u32) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_digit(radix)).unwrap_or(text.len()))
}

/// The value of one string token, raw or not. Bytes that are not UTF-8 become U+FFFD.
pub fn string_value(text: &str) -> String {
    String::from_utf8_lossy(&string_bytes(text).0).into_owned()
}

fn string_bytes(text: &str) -> (Vec<u8>, Option<UnplacedDiagnostic>) {
    if let Some(raw) = text.strip_prefix("R\"") {
        let (delimiter, body) = raw.split_once('(').unwrap_or_default();
        return (body.strip_suffix(&format!("){delimiter}\"")).unwrap_or(body).into(), None);
    }
    let mut bytes = Vec::new();
    let mut first_fault = None;
    for unit in units(text, '"') {
        let encoded = unit.and_then(|unit| match unit {
            Unit::Byte(value) => u8::try_from(value).map(|byte| bytes.push(byte)).map_err(|_| {
                (codes::ESCAPE_OUT_OF_RANGE, format!("the escape's value 0x{value:X} does not fit in a byte"))
            }),
            Unit::CodePoint(value @ 0x20_0000..) => {
                Err((codes::INVALID_CODE_POINT, format!("UTF-8 cannot encode 0x{value:X}")))
            }
            Unit::CodePoint(value) => {
                let character = char::from_u32(value).unwrap_or(char::REPLACEMENT_CHARACTER);
                bytes.extend(character.encode_utf8(&mut [0; 4]).bytes());
                Ok(())
            }
        });
        first_fault = first_fault.or(encoded.err());
    }
    (bytes, first_fault)
}

/// The value of a character literal.
pub fn char_value(text: &str) -> u32 {
    checked_char(text).unwrap_or(0)
}

fn checked_char(text: &str) -> Result<u32, UnplacedDiagnostic> {
    let mut units = units(text, '\'');
    match (units.next().transpose()?, units.next()) {
        (Some(Unit::Byte(value) | Unit::CodePoint(value)), None) => Ok(value),
        _ => Err((codes::CHARACTER_LITERAL_LENGTH, "a character literal holds exactly one character".into())),
    }
}

/// What is wrong with the value of a token.
pub(crate) fn fault(kind: SyntaxKind, text: &str) -> Option<UnplacedDiagnostic> {
    /// No shorter literal exceeds 64 bits.
    const SHORTEST_OVERFLOW: usize = 19;
    match kind {
        SyntaxKind::IntLiteral if text.len() >= SHORTEST_OVERFLOW && checked_integer(text).0.is_none() => {
            Some((codes::INTEGER_LITERAL_TOO_LARGE, "this integer does not fit in 64 bits".into()))
        }
        SyntaxKind::StringLiteral => string_bytes(text).1,
        SyntaxKind::CharLiteral => checked_char(text).err(),
        _ => None,
    }
}

/// One character or escape of a quoted literal.
enum Unit {
    /// An octal or `\x` escape, which a string holds as one byte.
    Byte(u32),
    CodePoint(u32),
}

fn units(text: &str, quote: char) -> impl Iterator<Item = Result<Unit, UnplacedDiagnostic>> {
    let mut characters = text.strip_prefix(quote).unwrap_or(text).chars().peekable();
    std::iter::from_fn(move || match characters.next()? {
        '\\' => Some(escape(&mut characters)),
        character => (character != quote).then_some(Ok(Unit::CodePoint(character.into()))),
    })
}

/// Reads what follows a backslash.
fn escape(characters: &mut Peekable<Chars<'_>>) -> Result<Unit, UnplacedDiagnostic> {
    if characters.peek().is_some_and(|c| c.is_digit(8)) {
        return Ok(Unit::Byte(escape_digits(characters, 8, 3).0.unwrap_or(0)));
    }
    let letter = characters.next().unwrap_or(' ');
    let value = match letter {
        '\'' | '"' | '\\' | '?' => letter.into(),
        'a' => 7,
        'b' => 8,
        't' => 9,
        'n' => 10,
        'v' => 11,
        'f' => 12,
        'r' => 13,
        'x' | 'u' if characters.next_if_eq(&'{').is_some() => {
            let value = escape_digits(characters, 16, usize::MAX).0.filter(|_| characters.next_if_eq(&'}').is_some());
            value.ok_or_else(|| {
                (codes::INVALID_ESCAPE, format!("`\\{letter}{{` needs a 32-bit hexadecimal number and a `}}`"))
            })?
        }
        'x' => {
            let value = escape_digits(characters, 16, usize::MAX).0;
            value.ok_or_else(|| (codes::INVALID_ESCAPE, "`\\x` needs a 32-bit hexadecimal number".to_owned()))?
        }
        'u' | 'U' => {
            let wanted = if letter == 'u' { 4 } else { 8 };
            let (value, count) = escape_digits(characters, 16, wanted);
            let value = value.filter(|_| count == wanted);
            value.ok_or_else(|| {
                (codes::INVALID_UNICODE_ESCAPE, format!("`\\{letter}` needs exactly {wanted} hexadecimal digits"))
            })?
        }
        _ => {
            return Err((
                codes::INVALID_ESCAPE,
                format!("`\\{letter}` is not an escape; write `\\\\` for a backslash"),
            ));
        }
    };
    Ok(if letter == 'x' { Unit::Byte(value) } else { Unit::CodePoint(value) })
}

/// Reads at most `limit` digits. Gives their value, unless there are none or it overflows, and their number.
fn escape_digits(characters: &mut Peekable<Chars<'_>>, radix: u32, limit: usize) -> (Option<u32>, usize) {
    let digits: String = std::iter::from_fn(|| characters.next_if(|c| c.is_digit(radix))).take(limit).collect();
    (u32::from_str_radix(&digits, radix).ok(), digits.len())
}

/// Moved off a tie between two `f32`s that the digits are not on, so that narrowing it does not round twice.
fn decimal_value(digits: &str) -> Option<f64> {
    let (wide, narrow): (f64, f32) = (digits.parse().ok()?, digits.parse().ok()?);
    Some(match narrow.total_cmp(&(wide as f32)) {
        Ordering::Less => wide.next_down(),
        Ordering::Equal => wide,
        Ordering::Greater => wide.next_up(),
    })
}
