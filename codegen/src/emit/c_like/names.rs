//! The source's names, made legal and unique.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

/// GLSL allows 1024 characters, and a suffix needs room.
const MAX_LENGTH: usize = 1000;

/// No name hides another: one is free again only when the block that declared it has ended.
#[derive(Default)]
pub(super) struct Names {
    taken: FxHashSet<String>,
    /// Those of the open blocks, innermost last.
    locals: Vec<String>,
    /// For each stem, a suffix below which all are taken.
    suffixes: FxHashMap<String, u32>,
}

impl Names {
    /// A name for the rest of the file.
    pub fn global(&mut self, wish: &str, is_reserved: impl Fn(&str) -> bool) -> String {
        let mut name = legalize(wish);
        if self.taken.contains(&name) || is_reserved(&name) {
            let stem = name.trim_end_matches('_').to_owned();
            let suffix = self.suffixes.entry(stem.clone()).or_default();
            // A reserved prefix is not mended by a suffix.
            let prefix = if is_reserved(&format!("{stem}_{}", u32::MAX)) { "_" } else { "" };
            name = format!("{prefix}{name}");
            while self.taken.contains(&name) || is_reserved(&name) {
                *suffix += 1;
                name = format!("{prefix}{stem}_{suffix}");
            }
        }
        self.taken.insert(name.clone());
        name
    }

    /// A name until the current block ends.
    pub fn local(&mut self, wish: &str, is_reserved: impl Fn(&str) -> bool) -> String {
        let name = self.global(wish, is_reserved);
        self.locals.push(name.clone());
        name
    }

    /// Gives a mark for [`Self::end_block`].
    pub fn begin_block(&self) -> usize {
        self.locals.len()
    }

    pub fn end_block(&mut self, mark: usize) {
        for name in self.locals.drain(mark..) {
            if let Some((stem, Ok(freed))) = name.rsplit_once('_').map(|(stem, suffix)| (stem, suffix.parse::<u32>()))
                && let Some(suffix) = self.suffixes.get_mut(stem)
            {
                *suffix = freed.saturating_sub(1).min(*suffix);
            }
            self.taken.remove(&name);
        }
    }
}

/// ASCII, without the double underscores that C++, GLSL and WGSL keep for themselves.
fn legalize(wish: &str) -> String {
    let mut name = String::new();
    for c in wish.chars() {
        if c.is_ascii_alphanumeric() {
            name.push(c);
        } else if !c.is_ascii() {
            // Writing to a `String` cannot fail.
            let _ = write!(name, "u{:04x}", u32::from(c));
        } else if !name.ends_with('_') {
            name.push('_');
        }
    }
    name.truncate(MAX_LENGTH);
    if !wish.ends_with('_') {
        name.truncate(name.trim_end_matches('_').len());
    }
    match name.chars().next() {
        Some(first) if first.is_ascii_digit() => format!("_{name}"),
        _ if name.trim_matches('_').is_empty() => "unnamed".into(),
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_reserved(name: &str) -> bool {
        name == "input" || name.starts_with("gl_")
    }

    #[test]
    fn names_change_only_as_far_as_they_must() {
        let mut names = Names::default();
        let wishes = ["x", "x", "x_", "x_", "input", "gl_Thing", "gl_Thing", "__a__b", "α", "operator+", "2d", "_"];
        let expected = [
            "x",
            "x_1",
            "x_",
            "x_2",
            "input_1",
            "_gl_Thing",
            "_gl_Thing_1",
            "_a_b",
            "u03b1",
            "operator",
            "_2d",
            "unnamed",
        ];
        assert_eq!(wishes.map(|wish| names.global(wish, is_reserved)), expected);
        assert_eq!(names.global(&"n".repeat(5000), is_reserved).len(), MAX_LENGTH);
    }

    #[test]
    fn a_local_name_is_free_after_its_block() {
        let mut names = Names::default();
        for _ in 0..2 {
            let block = names.begin_block();
            assert_eq!([(); 2].map(|()| names.local("i", is_reserved)), ["i", "i_1"]);
            names.end_block(block);
        }
    }
}
