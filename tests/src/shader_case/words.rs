//! The values in directives, and how results are compared with them.

const ABSOLUTE_TOLERANCE: f32 = 1e-5;
const RELATIVE_TOLERANCE: f32 = 1e-4;

#[derive(Clone, Copy)]
pub(super) enum Word {
    Bits(u32),
    Float(f32),
}

impl Word {
    /// Values with white space between them. `1..4` counts up, both ends included, and `0.5*4` repeats.
    pub fn parse_all(text: &str) -> Vec<Self> {
        let expand = |item: &str| match (item.split_once(".."), item.split_once('*')) {
            (Some((first, last)), _) => Self::range(Self::parse(first), Self::parse(last)),
            (_, Some((value, count))) => vec![Self::parse(value); count.parse().expect("a count after `*`")],
            _ => vec![Self::parse(item)],
        };
        text.split_whitespace().flat_map(expand).collect()
    }

    /// The same, where a value is a float even without a point.
    pub fn parse_floats(text: &str) -> Vec<Self> {
        let to_float = |word| if let Self::Bits(bits) = word { Self::Float(bits as i32 as f32) } else { word };
        Self::parse_all(text).into_iter().map(to_float).collect()
    }

    fn parse(text: &str) -> Self {
        let integer = text.strip_prefix("0x").map_or_else(|| text.parse::<i64>(), |hex| i64::from_str_radix(hex, 16));
        match (integer, text.parse()) {
            (Ok(integer), _) => Self::Bits(integer as u32),
            (_, Ok(float)) => Self::Float(float),
            _ => panic!("`{text}` is not a number"),
        }
    }

    fn range(first: Self, last: Self) -> Vec<Self> {
        match (first, last) {
            (Self::Bits(first), Self::Bits(last)) => {
                (first as i32..=last as i32).map(|value| Self::Bits(value as u32)).collect()
            }
            (Self::Float(first), Self::Float(last)) => {
                (0..=(last - first).round() as u32).map(|step| Self::Float(first + step as f32)).collect()
            }
            _ => panic!("a range is of integers or of floats, not of both"),
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Bits(bits) => bits,
            Self::Float(float) => float.to_bits(),
        }
    }

    /// How `actual` differs, if it does.
    fn mismatch(self, actual: u32) -> Option<String> {
        match (self, f32::from_bits(actual)) {
            (Self::Bits(bits), _) => (bits != actual).then(|| format!("{}, not {}", actual as i32, bits as i32)),
            (Self::Float(wanted), actual) => {
                let tolerance = ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * wanted.abs();
                let is_close = actual == wanted
                    || wanted.is_finite() && (actual - wanted).abs() <= tolerance
                    || actual.is_nan() && wanted.is_nan();
                (!is_close).then(|| format!("{actual:?}, not {wanted:?}"))
            }
        }
    }
}

/// Checks that `actual` starts with the expected words. `name` says what the word at an index is.
pub(super) fn compare(expected: &[Word], actual: &[u32], name: impl Fn(usize) -> String) -> Result<(), String> {
    if actual.len() < expected.len() {
        return Err(format!("there is no {}", name(actual.len())));
    }
    let words = expected.iter().zip(actual).enumerate();
    let wrong: Vec<_> = words
        .filter_map(|(index, (word, &bits))| Some(format!("{} is {}", name(index), word.mismatch(bits)?)))
        .collect();
    if wrong.is_empty() { Ok(()) } else { Err(wrong.join("; ")) }
}
