//! Finds a file's formatting style in `.clang-format` files, and whether `.clang-format-ignore` exempts the file.

use std::path::{Path, PathBuf};

use globset::GlobBuilder;
use hir::source::normalize;
use ide::format::{ClangFormat, Style};

use crate::files::{self, ReadError};
use crate::system::System;

const STYLE_FILES: [&str; 2] = [".clang-format", "_clang-format"];
const IGNORE_FILE: &str = ".clang-format-ignore";
/// clang-format takes a shader for C++. A section for C# counts only where no file has one for C++.
const LANGUAGES: [&str; 2] = ["Cpp", "CSharp"];

/// A style is spelled as clang-format's `--style` takes it: a name, options in braces, `file:PATH`, or `file` for the
/// nearest `.clang-format`.
pub struct StyleRequest<'a> {
    pub style: &'a str,
    /// A name or options in braces, for when there is no `.clang-format`.
    pub fallback: &'a str,
    /// Where a relative `file:PATH` starts.
    pub base_folder: &'a Path,
    /// Applies where nothing is configured.
    pub default: Style,
}

/// A configuration, and how to refer to it in a message.
type Source = (ClangFormat, String);

impl StyleRequest<'_> {
    /// The style of the file `shader`, or `None` if it must not be formatted.
    pub fn resolve(self, system: &dyn System, shader: &Path) -> Result<Option<Style>, String> {
        if dialect::is_shaderlab(shader) || is_ignored(system, shader)? {
            return Ok(None);
        }

        // The most specific comes first, and each but the last inherits from the next.
        let mut sources = Vec::from_iter(match self.style.strip_prefix("file:") {
            Some(path) => Some(named_file(system, &self.base_folder.join(path))?),
            None => inline(self.style, "the style")?,
        });
        let is_open_ended = |sources: &[Source]| sources.last().is_none_or(|(options, _)| options.inherits());
        if is_open_ended(&sources) {
            sources.extend(files_above(system, shader)?);
        }
        if is_open_ended(&sources) {
            sources.extend(inline(self.fallback, "the fallback style")?);
        }

        let base = if sources.is_empty() { self.default } else { Style::llvm() };
        let apply =
            |style, (options, name): &Source| options.apply_to(style).map_err(|error| format!("in {name}: {error}"));
        sources.iter().rev().try_fold(base, apply).map(Some)
    }
}

fn inline(style: &str, name: &str) -> Result<Option<Source>, String> {
    match style.trim() {
        "" | "file" => Ok(None),
        options if options.contains(':') || options.starts_with('{') => parse(options, LANGUAGES[0], name),
        predefined => Ok(Some((ClangFormat::named(predefined), name.to_owned()))),
    }
}

fn named_file(system: &dyn System, path: &Path) -> Result<Source, String> {
    let text = read_if_present(system, path)?.ok_or_else(|| unreadable(path, &ReadError::Missing))?;
    let source = LANGUAGES.iter().find_map(|language| parse(&text, language, &path.to_string_lossy()).transpose());
    source.unwrap_or_else(|| Err(format!("'{}' has no section for C++", path.display())))
}

/// The nearest style file that has a section for shaders, then those that it inherits from.
fn files_above(system: &dyn System, shader: &Path) -> Result<Vec<Source>, String> {
    let mut sources = Vec::new();
    for language in LANGUAGES {
        for folder in shader.ancestors().skip(1) {
            sources.extend(file_in(system, folder, language)?);
            if sources.last().is_some_and(|(options, _)| !options.inherits()) {
                break;
            }
        }
        if !sources.is_empty() {
            break;
        }
    }
    Ok(sources)
}

/// Only one file of a folder counts: the first that has a section for `language`.
fn file_in(system: &dyn System, folder: &Path, language: &str) -> Result<Option<Source>, String> {
    for path in STYLE_FILES.map(|name| folder.join(name)) {
        if let Some(text) = read_if_present(system, &path)?
            && let Some(source) = parse(&text, language, &path.to_string_lossy())?
        {
            return Ok(Some(source));
        }
    }
    Ok(None)
}

fn parse(yaml: &str, language: &str, name: &str) -> Result<Option<Source>, String> {
    let options = ClangFormat::parse(yaml, language).map_err(|error| format!("in {name}: {error}"))?;
    Ok(options.map(|options| (options, name.to_owned())))
}

/// Only the nearest ignore file counts, and in it the last pattern that matches.
fn is_ignored(system: &dyn System, shader: &Path) -> Result<bool, String> {
    for folder in shader.ancestors().skip(1) {
        let Some(text) = read_if_present(system, &folder.join(IGNORE_FILE))? else { continue };
        let mut patterns = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let deciding = patterns.rfind(|line| matches(line.trim_start_matches('!').trim_start(), folder, shader));
        return Ok(deciding.is_some_and(|line| !line.starts_with('!')));
    }
    Ok(false)
}

fn matches(pattern: &str, folder: &Path, path: &Path) -> bool {
    // Braces are ordinary characters to clang-format, and so is everything in the name of the ignore file's folder.
    let pattern = pattern.replace('{', "[{]").replace('}', "[}]");
    let pattern = normalize(&PathBuf::from(globset::escape(&folder.to_string_lossy())).join(pattern));
    let pattern = pattern.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    GlobBuilder::new(&pattern).literal_separator(true).build().is_ok_and(|glob| glob.compile_matcher().is_match(path))
}

fn read_if_present(system: &dyn System, path: &Path) -> Result<Option<String>, String> {
    match files::read(system, path) {
        Ok(file) => Ok(Some(file.text)),
        Err(ReadError::Missing | ReadError::Folder) => Ok(None),
        Err(error) => Err(unreadable(path, &error)),
    }
}

fn unreadable(path: &Path, error: &ReadError) -> String {
    format!("cannot read '{}': {error}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::MemorySystem;

    fn formatted(system: &MemorySystem, style: &str) -> Result<String, String> {
        let request = StyleRequest { style, fallback: "", base_folder: Path::new("/p"), default: Style::default() };
        let style = request.resolve(system, Path::new("/p/inner/a.slang"))?.unwrap();
        Ok(ide::format::format("void f() {\nint a;\n}\n", &style).unwrap())
    }

    #[test]
    fn the_nearest_file_wins_and_may_inherit() {
        let system = MemorySystem::default();
        assert_eq!(formatted(&system, "file").unwrap(), "void f()\n{\n    int a;\n}\n");
        system.add_file("/p/.clang-format", "# Not InheritParentConfig\nBraceWrapping: {AfterFunction: true}");
        assert_eq!(formatted(&system, "file").unwrap(), "void f() {\n  int a;\n}\n");
        system.add_file("/p/inner/.clang-format", "BasedOnStyle: InheritParentConfig\nBreakBeforeBraces: Custom");
        assert_eq!(formatted(&system, "file").unwrap(), "void f()\n{\n  int a;\n}\n");
        let narrow = "{BasedOnStyle: InheritParentConfig, IndentWidth: 1}";
        assert_eq!(formatted(&system, narrow).unwrap(), "void f()\n{\n int a;\n}\n");
        assert_eq!(formatted(&system, "file:.clang-format").unwrap(), "void f() {\n  int a;\n}\n");
        assert_eq!(formatted(&system, "WebKit").unwrap(), "void f()\n{\n    int a;\n}\n");
        assert!(formatted(&system, "Plain").unwrap_err().contains("`BasedOnStyle` must be"));
    }

    #[test]
    fn a_file_for_another_language_hides_nothing() {
        let system = MemorySystem::with_files(&[("/p/inner/.clang-format", "Language: CSharp\nIndentWidth: 1")]);
        assert_eq!(formatted(&system, "file").unwrap(), "void f() {\n int a;\n}\n");
        system.add_file("/p/.clang-format", "IndentWidth: 3");
        assert_eq!(formatted(&system, "file").unwrap(), "void f() {\n   int a;\n}\n");
    }

    #[test]
    fn ignore_patterns_are_read_as_by_clang_format() {
        const SHADERS: [&str; 3] = ["x.hlsl", "a/y.hlsl", "a/b/z.hlsl"];
        for (patterns, expected) in [
            ("a", &[][..]),
            ("# x.hlsl\n{x,y}.hlsl", &[]),
            ("a/*", &["a/y.hlsl"]),
            (" *.hlsl \r\n", &["x.hlsl"]),
            ("./a/../[!y].hlsl", &["x.hlsl"]),
            ("**/*.hlsl", &SHADERS),
            ("a/**\n!a/y.hlsl", &["a/b/z.hlsl"]),
        ] {
            let system =
                MemorySystem::with_files(&[("/.clang-format-ignore", "**"), ("/[p]/.clang-format-ignore", patterns)]);
            let ignored =
                SHADERS.into_iter().filter(|name| is_ignored(&system, &Path::new("/[p]").join(name)).unwrap());
            assert_eq!(ignored.collect::<Vec<_>>(), expected, "{patterns}");
        }
    }
}
