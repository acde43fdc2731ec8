//! Skimming: guesses facts about a file from its bare text, where there are too many files to parse.

/// The names of the files that follow `#include` in `text`, without their folders.
pub fn included_names(text: &str) -> impl Iterator<Item = &str> {
    text.split('#').skip(1).filter_map(|directive| {
        let quoted = directive.trim_start().strip_prefix("include")?.trim_start().strip_prefix(['"', '<'])?;
        let (path, _) = quoted.split_once(['"', '>', '\n'])?;
        path.rsplit(['/', '\\']).next()
    })
}

/// Whether a line starts with what only a module, a part of one, or a program has.
pub fn has_module_or_entry_point(text: &str) -> bool {
    let starts_a_line = |mark: &&str| {
        memchr::memmem::find_iter(text.as_bytes(), mark).any(|at| at == 0 || text[..at].ends_with(['\n', '\r']))
    };
    ["module ", "implementing ", "[shader(", "[numthreads("].iter().any(starts_a_line)
}
