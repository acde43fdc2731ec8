//! Skimming: guesses facts about a file from its bare text, where there are too many files to parse.

use dialect::MODULE_SUFFIX;

/// The names of the files that follow `#include` in `text`, without their folders.
pub fn included_names(text: &str) -> impl Iterator<Item = &str> {
    let directives = memchr::memchr_iter(b'#', text.as_bytes()).map(|at| &text[at + 1..]);
    directives.filter_map(|directive| included_name(directive.trim_start().strip_prefix("include")?))
}

/// Whether a line starts with what only a module, a part of one, or a program has.
pub fn has_module_or_entry_point(text: &str) -> bool {
    let starts_a_line = |mark: &&str| {
        memchr::memmem::find_iter(text.as_bytes(), mark).any(|at| at == 0 || text[..at].ends_with(['\n', '\r']))
    };
    ["module ", "implementing ", "[shader(", "[[shader(", "[numthreads(", "[[numthreads("].iter().any(starts_a_line)
}

/// The names of the files that `text` includes or imports, without their folders, each with the offset of its keyword.
/// An import gives both names that it can stand for.
pub fn referenced_files(text: &str) -> impl Iterator<Item = (usize, String)> {
    let after = move |keyword: &'static str| {
        memchr::memmem::find_iter(text.as_bytes(), keyword).map(move |at| (at, &text[at + keyword.len()..]))
    };
    let includes = after("include").filter(move |&(at, _)| text[..at].trim_end_matches([' ', '\t']).ends_with('#'));
    let includes = includes.filter_map(|(at, rest)| Some((at, included_name(rest)?.to_owned())));
    let imports = after("import").chain(after("__include")).filter_map(|(at, rest)| Some((at, imported_stem(rest)?)));
    let spellings =
        |(at, stem): (usize, &str)| [stem.to_owned(), stem.replace('_', "-")].map(|it| (at, it + MODULE_SUFFIX));
    includes.chain(imports.flat_map(spellings))
}

/// `rest` follows `#include`.
fn included_name(rest: &str) -> Option<&str> {
    let (path, _) =
        rest.trim_start_matches("_with_pragmas").trim_start().strip_prefix(['"', '<'])?.split_once(['"', '>', '\n'])?;
    path.rsplit(['/', '\\']).next()
}

/// `rest` follows `import`.
fn imported_stem(rest: &str) -> Option<&str> {
    let rest = rest.strip_prefix([' ', '\t'])?.trim_start();
    if rest.starts_with('"') {
        return included_name(rest).map(|name| name.strip_suffix(MODULE_SUFFIX).unwrap_or(name));
    }
    let (path, after) = rest.split_at(rest.find(|it: char| !it.is_alphanumeric() && it != '_' && it != '.')?);
    path.rsplit('.').next().filter(|_| after.trim_start().starts_with(';'))
}

/// Whether a name is spelled as macros are by convention: in capitals, digits and underscores.
pub fn is_macro_like(name: &str) -> bool {
    const MIN_LENGTH: usize = 3;
    name.len() >= MIN_LENGTH
        && name.trim_start_matches('_').starts_with(|first: char| first.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_')
}
