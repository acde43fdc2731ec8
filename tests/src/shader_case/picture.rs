//! What a vertex and a fragment shader draw, and the pixels that they must leave.

use super::words::{self, Word};
use super::{number, size};
use crate::job::{Draw, Outcome};

const CHANNELS: usize = 4;

pub struct Picture {
    pub draw: Draw,
    targets: Vec<Vec<Word>>,
    depth: Vec<Word>,
}

impl Picture {
    /// From such texts as `4x2` and `vertices 6 first-instance 5`.
    pub(super) fn parse(extent: &str, counts: &str) -> Self {
        let mut draw = Draw { size: size(extent), instances: 1, ..Draw::default() };
        for pair in counts.split_whitespace().collect::<Vec<_>>().chunks(2) {
            match *pair {
                ["vertices", count] => draw.vertices = number(count),
                ["first-vertex", index] => draw.first_vertex = number(index),
                ["instances", count] => draw.instances = number(count),
                ["first-instance", index] => draw.first_instance = number(index),
                _ => panic!("unknown part `{}` of a draw", pair.join(" ")),
            }
        }
        Self { draw, targets: Vec::new(), depth: Vec::new() }
    }

    pub(super) fn add_attribute(&mut self, location: &str, values: &str) {
        entry(&mut self.draw.attributes, location).extend(Word::parse_floats(values).into_iter().map(Word::bits));
    }

    pub(super) fn expect_target(&mut self, index: &str, values: &str) {
        entry(&mut self.targets, index).extend(Word::parse_floats(values));
        self.draw.targets = self.targets.len();
    }

    pub(super) fn expect_depth(&mut self, values: &str) {
        self.depth.extend(Word::parse_floats(values));
    }

    pub(super) fn expects_pixels(&self) -> bool {
        self.targets.iter().chain([&self.depth]).any(|words| !words.is_empty())
    }

    pub fn compare(&self, outcome: &Outcome) -> Result<(), String> {
        let width = self.draw.size[0] as usize;
        let pixel = |index: usize| format!("({}, {})", index % width, index / width);
        for (target, expected) in self.targets.iter().enumerate() {
            words::compare(expected, &outcome.targets[target], |index| {
                format!("target{target}{}.{}", pixel(index / CHANNELS), ["r", "g", "b", "a"][index % CHANNELS])
            })?;
        }
        words::compare(&self.depth, &outcome.depth, |index| format!("depth{}", pixel(index)))
    }
}

/// The list with the number `index`, which is made if it is missing.
fn entry<'a, T>(lists: &'a mut Vec<Vec<T>>, index: &str) -> &'a mut Vec<T> {
    let index = number(index) as usize;
    lists.resize_with(lists.len().max(index + 1), Vec::new);
    &mut lists[index]
}
