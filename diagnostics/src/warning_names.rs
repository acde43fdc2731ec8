//! The names by which flags such as `-Wno-` may refer to a warning: ours, and slangc's.

use crate::codes;

/// On each line, the number and the name of one of slangc's warnings.
const OF_SLANGC: &str = include_str!("slangc_warnings.txt");

/// A name may be written as `unreachable-code` or `unreachableCode`.
pub fn number_of_warning(name: &str) -> Option<u32> {
    let letters = |name: &str| name.replace('-', "").to_ascii_lowercase();
    let wanted = letters(name);
    let theirs = OF_SLANGC.lines().filter_map(|line| line.split_once(' ')).find(|(_, it)| letters(it) == wanted);
    let ours = || codes::all().find(|code| letters(&code.name()) == wanted).map(|code| code.number());
    theirs.and_then(|(number, _)| number.parse().ok()).or_else(ours)
}
