//! Generated text that remembers where each line came from.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use super::{Name, Origin};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub text: String,
    /// One for each line of the text.
    pub origins: Vec<Origin>,
}

impl Listing {
    /// Adds one line, which must hold no line break.
    pub fn line(&mut self, origin: Origin, line: impl fmt::Display) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.text, "{line}");
        self.origins.push(origin);
    }

    /// Ends a line that was written straight into the text.
    pub fn end_line(&mut self, origin: Origin) {
        self.text.push('\n');
        self.origins.push(origin);
    }

    pub fn blank_line(&mut self) {
        self.line(Origin::NONE, "");
    }
}

/// Hands out identifiers that differ from each other, adding `_N` only against a clash.
#[derive(Clone, Debug, Default)]
pub struct Namer {
    /// Each name that is taken, with the last suffix tried on it.
    taken: FxHashMap<Name, u32>,
}

impl Namer {
    /// Whatever is not an ASCII letter or digit becomes `_`, and no name starts with a digit.
    pub fn unique(&mut self, wish: &str) -> String {
        let mut base = match wish.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            true => wish.to_owned(),
            false => wish.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect(),
        };
        if !base.starts_with(|c: char| !c.is_ascii_digit()) {
            base.insert(0, '_');
        }
        let mut name = base.clone();
        while self.taken.contains_key(name.as_str())
            && let Some(suffix) = self.taken.get_mut(base.as_str())
        {
            *suffix += 1;
            name = [&base, "_", itoa::Buffer::new().format(*suffix)].concat();
        }
        self.taken.insert(name.as_str().into(), 0);
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clash_changes_a_name() {
        let mut namer = Namer::default();
        let names = ["x", "x_1", "x", "Box<int>", "2d", ""].map(|wish| namer.unique(wish));
        assert_eq!(names, ["x", "x_1", "x_2", "Box_int_", "_2d", "_"]);
    }
}
