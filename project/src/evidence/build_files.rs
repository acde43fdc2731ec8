//! Clues in command lines and build descriptions: definitions, include folders and the names of shaders.

use syntax::skim::is_macro_like;

use super::ClueKind;
use super::scan::{Scanner, pattern, stated_values, text_of};

pattern! {
    /// `-DNAME=1`, `-D NAME`, `/D NAME`, and `"-D", "NAME"` in a list of arguments.
    define_flag = r#"(?:-D|/D|--define)(?:["'],? *L?["']|[ =]["']?)?([A-Za-z_]\w*)(?:=(\{[^}\n]*\}|[^\s"';<)\]]*))?"#
}

pattern! {
    include_flag = r#"(?:-I|/I)(?:["'], *L?["']| )?["']?((?:\$\(\w+\))?[^\s"';<>)\]]+)"#
}

pattern! {
    /// The extension of a file that is named, with what ends its name.
    file_extension = r#"\.([A-Za-z]{2,7})(?:["'\s;<),]|\z)"#
}

pattern! {
    file_stem = r"[\w.-]+\z"
}

pattern! {
    /// What opens a list of definitions in CMake, MSBuild, Make or a shader list.
    definition_list = r#"(?i)(?:definitions|defines|macros)\b[^\n>(]*?(?:\(([^)]{0,400})|>([^<]{0,400})|([^\n]{0,400}))"#
}

pattern! {
    definition = r#"([$%][({]?)?\b([A-Za-z_]\w*)(?:=(\{[^}\n]*\}|[^\s"';]*))?"#
}

pattern! {
    include_list = r"(?i)include_?directories(?:\s*\(([^)]{0,2000})|[^\n<>]*>([^<]{0,2000}))"
}

pattern! {
    list_item = r#"[^\s;"']+"#
}

/// Command lines occur in the application's code too.
pub(super) fn read_flags(scanner: &mut Scanner<'_>) {
    let text = scanner.text;
    let starts_word = |start: usize| text[..start].last().is_none_or(|before| b" \t\n\"'(;,>=:[".contains(before));

    for flag in scanner.matches(define_flag()).filter(|flag| starts_word(flag.get_match().start())) {
        let Some(name) = flag.get(1) else { continue };
        // `/Data` is a path.
        if flag[0].starts_with(b"-") || is_macro_like(text_of(name)) {
            let values = flag.get(2).map(|value| stated_values(text_of(value))).unwrap_or_default();
            scanner.add(name.start(), text_of(name), ClueKind::Flag, values);
        }
    }
    for flag in scanner.matches(include_flag()).filter(|flag| starts_word(flag.get_match().start())) {
        let Some(folder) = flag.get(1) else { continue };
        scanner.add(folder.start(), text_of(folder), ClueKind::IncludeFolder, Vec::new());
    }
    read_shader_names(scanner);
}

fn read_shader_names(scanner: &mut Scanner<'_>) {
    for found in file_extension().find_iter(scanner.text) {
        let extension = text_of(found).trim_matches(|letter: char| !letter.is_ascii_alphabetic());
        if dialect::Dialect::of_extension(extension.as_ref()).is_some()
            && let Some(stem) = file_stem().find(scanner.line_before(found.start()))
        {
            let name = format!("{}.{extension}", text_of(stem)).to_lowercase();
            scanner.add(found.start() - stem.len(), name, ClueKind::ShaderName, Vec::new());
        }
    }
}

pub(super) fn read_lists(scanner: &mut Scanner<'_>) {
    for list in scanner.matches(definition_list()).filter_map(|list| list.iter().skip(1).flatten().next()) {
        for item in definition().captures_iter(list.as_bytes()) {
            let (is_variable, name) = (item.get(1).is_some(), item.get(2));
            let Some(name) = name.filter(|&name| !is_variable && is_macro_like(text_of(name))) else { continue };
            let values = item.get(3).map(|value| stated_values(text_of(value))).unwrap_or_default();
            scanner.add(list.start() + name.start(), text_of(name), ClueKind::Flag, values);
        }
    }
    for list in scanner.matches(include_list()).filter_map(|list| list.iter().skip(1).flatten().next()) {
        for folder in list_item().find_iter(list.as_bytes()) {
            scanner.add(list.start() + folder.start(), text_of(folder), ClueKind::IncludeFolder, Vec::new());
        }
    }
}
