//! `printf`: C's conversions, and Vulkan's `%v3f` for vectors. Each value is converted to what its conversion prints.

use codegen::ir::Scalar;

use super::scalar::to_integer;
use super::{Environment, Machine, to_float, truncate};
use crate::Halt;
use crate::code::Argument;

/// Bounds the text of one conversion.
const MAX_WIDTH: usize = 1000;
const DEFAULT_PRECISION: usize = 6;

impl<'s> Machine<'s> {
    pub(super) fn formatted(
        &self,
        format: u32,
        lane: usize,
        environment: &mut Environment<'_, 's>,
    ) -> Result<String, Halt> {
        let format = &self.code.formats[format as usize];
        let (mut arguments, mut rest, mut text) = (format.arguments.iter(), format.text.as_str(), String::new());
        while let Some((before, after)) = rest.split_once('%') {
            text += before;
            let (conversion, remaining) = Conversion::parse(after);
            rest = remaining;
            match if conversion.letter == '%' { None } else { arguments.next() } {
                Some(Argument::Text(argument)) => text += &conversion.padded("", argument),
                Some(Argument::Numbers(scalar, registers)) => {
                    registers.iter().try_for_each(|&register| self.require_written(register, environment))?;
                    let numbers = registers.iter().map(|&it| conversion.number(self.registers.get(it, lane), *scalar));
                    text += &numbers.collect::<Vec<_>>().join(", ");
                }
                None if conversion.letter == '%' => text.push('%'),
                None => text += &format!("%{}", &after[..after.len() - remaining.len()]),
            }
        }
        Ok(text + rest)
    }
}

struct Conversion<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    letter: char,
}

fn take_while<'a>(text: &mut &'a str, test: impl Fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *text) = text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()));
    taken
}

impl<'a> Conversion<'a> {
    /// `text` follows the `%`. Gives what is left of it too.
    fn parse(mut text: &'a str) -> (Self, &'a str) {
        let number = |text: &mut &str| take_while(text, |it| it.is_ascii_digit()).parse().unwrap_or(0).min(MAX_WIDTH);
        let flags = take_while(&mut text, |letter| "-+ #0".contains(letter));
        let width = number(&mut text);
        let precision = (!take_while(&mut text, |letter| letter == '.').is_empty()).then(|| number(&mut text));
        // The argument's own type says what these would.
        take_while(&mut text, |letter| "v234hlLzjt".contains(letter));
        let mut letters = text.chars();
        (Self { flags, width, precision, letter: letters.next().unwrap_or('%') }, letters.as_str())
    }

    fn number(&self, bits: u64, scalar: Scalar) -> String {
        let float = to_float(bits, scalar);
        let integer = if scalar.is_float() { float as i128 } else { to_integer(bits, scalar) };
        let unsigned = truncate(integer as u64, if scalar.bits() == 64 { scalar } else { Scalar::U32 });
        let precision = self.precision.unwrap_or(DEFAULT_PRECISION);
        let (is_negative, digits) = match self.letter.to_ascii_lowercase() {
            'u' => (false, unsigned.to_string()),
            'o' => (false, format!("{unsigned:o}")),
            'x' | 'p' => (false, format!("{unsigned:x}")),
            'c' => return self.padded("", &char::from(integer as u8).to_string()),
            'f' | 'e' | 'g' | 'a' if !float.is_finite() => (float < 0.0, float.abs().to_string().to_lowercase()),
            'f' => (float.is_sign_negative(), format!("{:.precision$}", float.abs())),
            'e' | 'a' => (float.is_sign_negative(), scientific(float.abs(), precision, |digits| digits)),
            'g' => (float.is_sign_negative(), shortest(float.abs(), precision.max(1))),
            _ => (integer < 0, integer.unsigned_abs().to_string()),
        };
        let least = self.precision.filter(|_| "diuoxX".contains(self.letter)).unwrap_or(0);
        let prefix = match self.letter {
            _ if is_negative => "-",
            'x' | 'X' if self.flags.contains('#') => "0x",
            _ => ["+", " "].into_iter().find(|sign| self.flags.contains(sign)).unwrap_or(""),
        };
        let text = self.padded(prefix, &format!("{digits:0>least$}"));
        if self.letter.is_ascii_uppercase() { text.to_uppercase() } else { text }
    }

    fn padded(&self, prefix: &str, body: &str) -> String {
        let (width, whole) = (self.width, format!("{prefix}{body}"));
        match (self.flags.contains('-'), self.flags.contains('0')) {
            (true, _) => format!("{whole:<width$}"),
            (_, true) => format!("{prefix}{body:0>0$}", width.saturating_sub(prefix.len())),
            _ => format!("{whole:>width$}"),
        }
    }
}

fn mantissa_and_exponent(value: f64, precision: usize) -> (String, i32) {
    let text = format!("{value:.precision$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    (mantissa.to_owned(), exponent.parse().unwrap_or(0))
}

fn scientific(value: f64, precision: usize, shorten: impl Fn(&str) -> &str) -> String {
    let (mantissa, exponent) = mantissa_and_exponent(value, precision);
    format!("{}e{exponent:+03}", shorten(&mantissa))
}

/// `%g`, with so many significant digits.
fn shortest(value: f64, digits: usize) -> String {
    fn without_zeros(text: &str) -> &str {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }
    }
    match mantissa_and_exponent(value, digits - 1).1 {
        exponent if (-4..digits as i32).contains(&exponent) => {
            without_zeros(&format!("{value:.0$}", (digits as i32 - 1 - exponent) as usize)).to_owned()
        }
        _ => scientific(value, digits - 1, without_zeros),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conversions_print_what_c_prints() {
        let float = |format, value: f32| Conversion::parse(format).0.number(value.to_bits().into(), Scalar::F32);
        let int = |format, value: i32| Conversion::parse(format).0.number((value as u32).into(), Scalar::I32);
        assert_eq!([int("d", -7), int("05d", -7), int("-4i", 7), int("+.3d", 7)], ["-7", "-0007", "7   ", "+007"]);
        assert_eq!([int("u", -1), int("#X", 255), int("c", 65)], ["4294967295", "0XFF", "A"]);
        assert_eq!(
            [float("f", 0.5), float("8.2f", -1.256), float("e", 1250.0)],
            ["0.500000", "   -1.26", "1.250000e+03"]
        );
        assert_eq!([float("g", 0.5), float("g", 1e10), float("v3g", f32::NAN)], ["0.5", "1e+10", "nan"]);
    }
}
