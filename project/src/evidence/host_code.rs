//! Clues in the strings of an application: the macros that it passes to the compiler, and their values.

use regex::bytes::Captures;
use syntax::skim::is_macro_like;

use super::ClueKind;
use super::scan::{Scanner, hash, pattern, stated_values, text_of};

/// A shorter one starts too many names.
const MIN_PREFIX_LENGTH: usize = 3;

pattern! {
    /// `"NAME"`, `"NAME=VALUE"`, or the start of a name with a placeholder after it.
    name_string = r#"["']([A-Za-z_]\w*)(?:["']|=([^"'\n]{0,100})["']|(\$?\{|%[dius]))"#
}

pattern! {
    /// Source text that the application puts before a shader.
    define_string = r#"(?:["']|\\n)#\s*define +(\w+) *([^"'\\\n]{0,100})"#
}

pattern! {
    /// Ends just before the first string after a word such as `addDefine` or `macros`, on a line that is no directive.
    definition_context = r#"(?i)\A\s*(?:[^#\s].*)?(?:defin|macro)[^"']*["']\z"#
}

pattern! {
    /// What follows the string of a name, up to its value.
    separator = r"\A(?:\.\w+\(\))?\s*[\])]?\s*(,|:|=>|=)\s*"
}

pattern! {
    /// A literal that is the whole value, perhaps inside calls that convert it.
    literal = r#"(?x) \A (?: [\w:]+ \( | \( \w+ \) | & )*
        (?: L? ["'] (?<text> [^"'\n]* ) ["'] | (?<number> -? \d [\w.]*? ) | (?<truth> (?i: true | false ) ) )
        (?: \. (?i: to_?string | into | to_owned ) \(\) )? [\ \t]* (?<end> [,;)}\]\r\n] )"#
}

pattern! {
    /// `c ? "1" : "0"`, `"1" if c else "0"` and `if c { "1" } else { "0" }`.
    choice = r#"(?x) \A (?: [^,;\n"]* (?: \? | \{ ) \ * L? )? ["'] ( [^"'\n]+ ) ["']
        \ * (?: : | if \ [^,;\n"]* \ else | \} \ * else \ * \{ ) \ * L? ["'] ( [^"'\n]+ ) ["']"#
}

pub(super) fn read(scanner: &mut Scanner<'_>) {
    for string in scanner.matches(name_string()) {
        read_name(scanner, &string);
    }
    for line in scanner.matches(define_string()) {
        let Some(name) = line.get(1) else { continue };
        // Without the line's end, the application may add to the value.
        let ends_line = scanner.after(line.get_match().end()).starts_with(br"\n");
        let values = line.get(2).filter(|_| ends_line).map(|value| stated_values(text_of(value))).unwrap_or_default();
        scanner.add(name.start(), text_of(name), ClueKind::HostDefinition, values);
    }
}

fn read_name(scanner: &mut Scanner<'_>, string: &Captures<'_>) {
    let Some(found) = string.get(1) else { return };
    let (name, after) = (text_of(found), scanner.after(string.get_match().end()));

    let is_concatenated = string.get(2).is_none() && after.trim_ascii_start().starts_with(b"+");
    if string.get(3).is_some() || is_concatenated || name.ends_with('_') && !name.starts_with("__") {
        if name.len() >= MIN_PREFIX_LENGTH && (name.ends_with('_') || is_macro_like(name)) {
            scanner.add(found.start(), name, ClueKind::HostPrefix, Vec::new());
        }
        return;
    }

    scanner.names.push(hash(name));
    // Most other strings name variables, and a shader that lacks one of those has an error.
    let kind = match definition_context().is_match(scanner.line_before(found.start())) {
        true => ClueKind::HostDefinition,
        false if is_macro_like(name) => ClueKind::HostString,
        false => return,
    };
    let values = string.get(2).map_or_else(|| values_beside(after), |value| stated_values(text_of(value)));
    scanner.add(found.start(), name, kind, values);
}

/// The values that the text after a name's string gives it.
fn values_beside(after: &[u8]) -> Vec<String> {
    let Some(separator) = separator().captures(after) else { return Vec::new() };
    let value = &after[separator.get_match().end()..];
    if let Some(choice) = choice().captures(value) {
        return choice.iter().skip(1).flatten().flat_map(|value| stated_values(text_of(value))).collect();
    }

    let Some(literal) = literal().captures(value) else { return Vec::new() };
    let is_converted = value.starts_with(b"\"") || value.starts_with(b"'") || is_conversion(&literal[0]);
    if let Some(truth) = literal.name("truth").filter(|_| is_converted) {
        return vec![u8::from(truth.as_bytes().eq_ignore_ascii_case(b"true")).to_string()];
    }
    let Some(text) = literal.name("text").or(literal.name("number")).filter(|_| is_converted).map(text_of) else {
        return Vec::new();
    };
    let is_next_in_list =
        &separator[1] == b"," && &literal["end"] != b")" && (is_macro_like(text) || text.contains('='));
    if is_next_in_list { Vec::new() } else { stated_values(text) }
}

pattern! {
    /// A call that is not known to keep its argument's value.
    other_call = r"\A(?:\(\w+\)|&)*([\w:]+)\("
}

/// Whether a literal stands bare, or in a call that only turns it into a string.
fn is_conversion(value: &[u8]) -> bool {
    other_call().captures(value).is_none_or(|call| {
        let callee = String::from_utf8_lossy(&call[1]).to_lowercase();
        callee.contains("str") || callee == "some" || callee == "text"
    })
}
