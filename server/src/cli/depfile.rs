//! `-depfile`: the sources of each output, as rules for Make and Ninja.

use std::path::Path;

pub fn rules<'a>(outputs: impl Iterator<Item = &'a Path>, sources: &[&Path]) -> String {
    let sources: String = sources.iter().map(|source| format!(" {}", escaped(source))).collect();
    outputs.map(|output| format!("{}:{sources}\n", escaped(output))).collect()
}

fn escaped(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    path.replace('$', "$$").replace('#', "\\#").replace(' ', "\\ ")
}
