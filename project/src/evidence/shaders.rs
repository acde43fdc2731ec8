//! Clues in shaders: the macros that they demand or take for granted, and the names that they declare themselves.

use syntax::skim::{has_module_or_entry_point, is_macro_like};

use super::ClueKind;
use super::scan::{Scanner, pattern, text_of};

pattern! {
    /// A conditional whose first act is `#error`.
    guard = r"^[ \t]*#[ \t]*((?:if|elif)(?:\\\r?\n|[^\n])*)\n(?:\s*//[^\n]*\n)*\s*#[ \t]*error\b"
}

pattern! {
    demanded_name = r"(?:ifndef\s+|!\s*defined[\s(]*)(\w+)"
}

pattern! {
    keyword_list = r"^[ \t]*#[ \t]*pragma[ \t]+(?:multi_compile|shader_feature|dynamic_branch)\w*([^\n/]*)"
}

pattern! {
    word = r"(\w+)"
}

pattern! {
    constant_value = r"\bstatic\s+const\s+\w+\s+\w+\s*=\s*(?:\w+\()?([A-Z_][A-Z0-9_]*)\s*[-+*/;)]"
}

pattern! {
    pasted_prefix = r"\b([A-Za-z]\w{2,}_)[ \t]*##"
}

pattern! {
    defined_macro = r"#[ \t]*define[ \t]+([A-Z_][A-Z0-9_]*)\b"
}

pattern! {
    /// A name after its type.
    declared_name = r"\b(\w+)[ \t]+([A-Z_][A-Z0-9_]*)\s*(?:=[^=]|[;\[({])"
}

pub(super) fn read(scanner: &mut Scanner<'_>) {
    for (list, item, kind) in [(guard(), demanded_name(), ClueKind::Guard), (keyword_list(), word(), ClueKind::Keyword)]
    {
        for list in list.captures_iter(scanner.text).filter_map(|list| list.get(1)) {
            for name in item.captures_iter(list.as_bytes()).filter_map(|item| item.get(1)) {
                scanner.add(list.start() + name.start(), text_of(name), kind, Vec::new());
            }
        }
    }

    // The macros of a program or a module are its own.
    let shares_macros = !has_module_or_entry_point(&String::from_utf8_lossy(scanner.text));
    let names = [(constant_value(), ClueKind::ConstantValue), (pasted_prefix(), ClueKind::PastedPrefix)];
    for (pattern, kind) in names.into_iter().chain(shares_macros.then(|| (defined_macro(), ClueKind::Declaration))) {
        for name in scanner.matches(pattern).filter_map(|found| found.get(1)) {
            scanner.add(name.start(), text_of(name), kind, Vec::new());
        }
    }

    for declaration in scanner.matches(declared_name()) {
        let is_type = !matches!(&declaration[1], b"return" | b"else" | b"define" | b"if" | b"elif");
        if let Some(name) = declaration.get(2).filter(|&name| is_type && is_macro_like(text_of(name))) {
            scanner.add(name.start(), text_of(name), ClueKind::Declaration, Vec::new());
        }
    }
}
