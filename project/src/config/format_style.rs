//! Which style a file is formatted in.

use std::path::Path;

use ide::format::Style;

use crate::files::{self, ReadError};
use crate::system::System;

const FILE_NAMES: [&str; 2] = [".clang-format", "_clang-format"];

/// `base` with a style applied that is spelled as clang-format's `--style` takes it: a name, options in braces,
/// `file:PATH`, or `file` for the `.clang-format` nearest to `shader`, and `fallback` if there is none.
pub fn format_style(
    system: &dyn System,
    base: Style,
    style: &str,
    fallback: &str,
    shader: &Path,
) -> Result<Style, String> {
    let apply = |mut base: Style, text: &str, source: &str| {
        base.apply_clang_format(text).map(|()| base).map_err(|reason| format!("in {source}: {reason}"))
    };
    let unreadable = |path: &Path, error: ReadError| format!("cannot read '{}': {error}", path.display());
    if let Some(path) = style.strip_prefix("file:").map(Path::new) {
        let text = files::read(system, path).map_err(|error| unreadable(path, error))?.text;
        return apply(base, &text, &path.to_string_lossy());
    }
    if !matches!(style, "" | "file") {
        return apply(base, style, "the style");
    }
    let mut found = Vec::new();
    for path in shader.ancestors().skip(1).flat_map(|folder| FILE_NAMES.map(|name| folder.join(name))) {
        match files::read(system, &path) {
            Err(ReadError::Missing | ReadError::Folder) => {}
            Err(error) => return Err(unreadable(&path, error)),
            Ok(file) => {
                let inherits = file.text.contains("InheritParentConfig");
                found.push((path, file.text));
                if !inherits {
                    break;
                }
            }
        }
    }
    if found.is_empty() {
        return apply(base, fallback, "the fallback style");
    }
    found.iter().rev().try_fold(base, |style, (path, text)| apply(style, text, &path.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::MemorySystem;

    #[test]
    fn the_nearest_file_wins_and_may_inherit() {
        let system = MemorySystem::default();
        let formatted = |style: &str| {
            let style =
                format_style(&system, Style::default(), style, "{IndentWidth: 1}", Path::new("/p/inner/a.slang"))?;
            Ok::<_, String>(ide::format::format("void f() {\nint a;\n}\n", &style).unwrap())
        };
        assert_eq!(formatted("file").unwrap(), "void f()\n{\n int a;\n}\n");
        system.add_file("/p/.clang-format", "BreakBeforeBraces: Attach");
        system.add_file("/p/inner/.clang-format", "BasedOnStyle: InheritParentConfig\nIndentWidth: 3");
        assert_eq!(formatted("file").unwrap(), "void f() {\n   int a;\n}\n");
        assert_eq!(formatted("WebKit").unwrap(), "void f()\n{\n    int a;\n}\n");
        assert!(formatted("Plain").unwrap_err().contains("`BasedOnStyle` must be"));
    }
}
