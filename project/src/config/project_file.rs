//! Reads `slang-analyzer.toml` into layers of flags. A key with an error is reported and left out.

use std::ops::Range;
use std::path::Path;

use hir::source::normalize;
use ignore::gitignore::GitignoreBuilder;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::project::{Patterns, ProjectFile};
use super::{Layer, suggest};

pub(super) const FORMAT_VERSION: &str = "1";

pub(super) const TOP_KEYS: &[&str] = &["version", "default-variant", "exclude", "folders", "variants"];
/// Allowed at the top, in a folder and in a variant.
#[rustfmt::skip]
pub(super) const OPTION_KEYS: &[&str] = &[
    "search-paths", "search-workspace", "include-prefixes", "macros", "language-version", "warnings", "target",
    "entry-point", "stage", "flags", "assume",
];

type Key<'a> = Spanned<DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;

pub(super) fn read(text: &str, folder: &Path) -> ProjectFile {
    let (table, syntax_errors) = DeTable::parse_recoverable(text);
    let mut reader = Reader { folder, errors: Vec::new() };
    // Errors after the first syntax error are mostly caused by it.
    if let Some(error) = syntax_errors.first() {
        reader.report(error.span().unwrap_or_default(), error.message());
    }
    let mut contents = reader.document(table.get_ref());
    reader.errors.truncate(if syntax_errors.is_empty() { usize::MAX } else { 1 });
    reader.errors.sort_by_key(|(at, _)| at.start);
    contents.is_root = true;
    contents.errors = reader.errors;
    contents
}

struct Reader<'a> {
    folder: &'a Path,
    errors: Vec<(Range<usize>, String)>,
}

impl Reader<'_> {
    fn report(&mut self, at: Range<usize>, message: impl Into<String>) {
        self.errors.push((at, message.into()));
    }

    fn document(&mut self, table: &DeTable<'_>) -> ProjectFile {
        match table.get("version") {
            None => self.report(0..0, format!("the file must state its format with `version = {FORMAT_VERSION}`")),
            Some(version) if version.get_ref().as_integer().is_some_and(|it| it.as_str() == FORMAT_VERSION) => {}
            Some(version) => {
                let message = format!("this release reads only `version = {FORMAT_VERSION}`, so it ignores the file");
                self.report(version.span(), message);
                return ProjectFile::default();
            }
        }
        let mut contents = ProjectFile { common: self.layer(in_order(table), TOP_KEYS), ..ProjectFile::default() };
        for (path, options) in table.get("folders").map(|it| self.table("folders", it)).unwrap_or_default() {
            let options = self.table(path.get_ref(), options);
            contents.folders.push((normalize(&self.folder.join(path.get_ref().as_ref())), self.layer(options, &[])));
        }
        for (name, options) in table.get("variants").map(|it| self.table("variants", it)).unwrap_or_default() {
            let options = self.table(name.get_ref(), options);
            contents.variants.push((name.get_ref().to_string(), self.layer(options, &[])));
        }
        contents.exclude = table.get("exclude").map(|it| self.patterns("exclude", it)).unwrap_or_default();
        if let Some(value) = table.get("default-variant")
            && let Some(name) = self.word("default-variant", value)
        {
            let names = contents.variants.iter().map(|(name, _)| name.as_str());
            if !names.clone().any(|known| known == name) {
                self.report(value.span(), format!("there is no variant '{name}'; {}", suggest(&name, names)));
            }
            contents.default_variant = Some(name);
        }
        contents
    }

    fn layer(&mut self, members: Vec<(&Key<'_>, &Value<'_>)>, other_keys: &[&str]) -> Layer {
        let mut layer = Layer::new(self.folder);
        for (key, value) in members {
            let name: &str = key.get_ref();
            match name {
                "search-paths" => self.each(&mut layer, "-I", name, value),
                "macros" => self.macros(&mut layer, value),
                "language-version" => self.one(&mut layer, "-std", name, value),
                "target" => self.one(&mut layer, "-target", name, value),
                "entry-point" => self.one(&mut layer, "-entry", name, value),
                "stage" => self.one(&mut layer, "-stage", name, value),
                "warnings" => self.warnings(&mut layer, value),
                "flags" => self.flags(&mut layer, value),
                "include-prefixes" => self.assignments(&mut layer, "--include-prefix", name, value),
                "search-workspace" | "assume" => match value.get_ref().as_bool() {
                    Some(true) => layer.flags.push(format!("--{name}")),
                    Some(false) => layer.flags.push(format!("--no-{name}")),
                    None => self.wrong_type(name, value, "true or false"),
                },
                _ if other_keys.contains(&name) => {}
                _ => self.unknown_key(key, other_keys.iter().chain(OPTION_KEYS).copied()),
            }
        }
        layer
    }

    fn patterns(&mut self, name: &str, value: &Value<'_>) -> Patterns {
        let (mut written, mut builder) = (Vec::new(), GitignoreBuilder::new(self.folder));
        for item in self.list(name, value) {
            let Some(pattern) = self.word(name, item) else { continue };
            if let Err(error) =
                builder.add_line(None, pattern.strip_prefix('.').filter(|it| it.starts_with('/')).unwrap_or(&pattern))
            {
                self.report(item.span(), error.to_string());
            }
            written.push(pattern);
        }
        Patterns {
            written,
            matcher: builder.build().map_err(|error| self.report(value.span(), error.to_string())).ok(),
        }
    }

    fn macros(&mut self, layer: &mut Layer, value: &Value<'_>) {
        match value.get_ref() {
            DeValue::Table(_) => self.assignments(layer, "-D", "macros", value),
            _ => self.each(layer, "-D", "macros", value),
        }
    }

    fn warnings(&mut self, layer: &mut Layer, value: &Value<'_>) {
        for (key, value) in self.table("warnings", value) {
            match (key.get_ref().as_ref(), value.get_ref()) {
                ("disable", _) => self.each(layer, "-warnings-disable", "disable", value),
                ("as-errors", DeValue::String(_)) => self.one(layer, "-warnings-as-errors", "as-errors", value),
                ("as-errors", _) => self.each(layer, "-warnings-as-errors", "as-errors", value),
                _ => self.unknown_key(key, ["disable", "as-errors"]),
            }
        }
    }

    fn flags(&mut self, layer: &mut Layer, value: &Value<'_>) {
        let items = self.list("flags", value).iter();
        let mut words =
            items.filter_map(|item| Some((item.span(), self.word("flags", item)?))).collect::<Vec<_>>().into_iter();
        while let Some((at, flag)) = words.next() {
            if let Err(message) = layer.take(flag, &mut words.by_ref().map(|(_, word)| word)) {
                return self.report(at, message);
            }
        }
    }

    /// Gives `flag` each `KEY=VALUE` of a table.
    fn assignments(&mut self, layer: &mut Layer, flag: &str, name: &str, value: &Value<'_>) {
        for (key, value) in self.table(name, value) {
            if let Some(word) = self.word(key.get_ref(), value) {
                self.add(layer, flag, format!("{}={word}", key.get_ref()), key.span());
            }
        }
    }

    fn each(&mut self, layer: &mut Layer, flag: &str, name: &str, value: &Value<'_>) {
        for item in self.list(name, value) {
            self.one(layer, flag, name, item);
        }
    }

    fn one(&mut self, layer: &mut Layer, flag: &str, name: &str, value: &Value<'_>) {
        if let Some(word) = self.word(name, value) {
            self.add(layer, flag, word, value.span());
        }
    }

    fn add(&mut self, layer: &mut Layer, flag: &str, word: String, at: Range<usize>) {
        if let Err(message) = layer.take(flag.to_owned(), &mut [word].into_iter()) {
            self.report(at, message);
        }
    }

    fn word(&mut self, name: &str, value: &Value<'_>) -> Option<String> {
        match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(number) => Some(number.to_string()),
            DeValue::Float(number) => Some(number.to_string()),
            _ => {
                self.wrong_type(name, value, "a string or a number");
                None
            }
        }
    }

    fn list<'v, 'i>(&mut self, name: &str, value: &'v Value<'i>) -> &'v [Value<'i>] {
        value.get_ref().as_array().map(|items| &items[..]).unwrap_or_else(|| {
            self.wrong_type(name, value, "a list");
            &[]
        })
    }

    fn table<'v, 'i>(&mut self, name: &str, value: &'v Value<'i>) -> Vec<(&'v Key<'i>, &'v Value<'i>)> {
        value.get_ref().as_table().map(in_order).unwrap_or_else(|| {
            self.wrong_type(name, value, "a table");
            Vec::new()
        })
    }

    fn wrong_type(&mut self, name: &str, value: &Value<'_>, expected: &str) {
        self.report(
            value.span(),
            format!("'{name}' takes {expected}, but this is of type {}", value.get_ref().type_str()),
        );
    }

    fn unknown_key<'k>(&mut self, key: &Key<'_>, known: impl IntoIterator<Item = &'k str>) {
        self.report(key.span(), format!("unknown key '{}'; {}", key.get_ref(), suggest(key.get_ref(), known)));
    }
}

fn in_order<'v, 'i>(table: &'v DeTable<'i>) -> Vec<(&'v Key<'i>, &'v Value<'i>)> {
    let mut members: Vec<_> = table.iter().collect();
    members.sort_by_key(|(key, _)| key.span().start);
    members
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_becomes_flags() {
        let text = r#"
            version = 1
            search-paths = ["lib"]
            macros = { LIGHTS = 4 }
            language-version = 2026
            flags = ["-unscoped-enum", "-std", 2025]
            include-prefixes."/Engine" = "engine"
            warnings = { disable = [30081], as-errors = "all" }
            folders."old/ui".search-workspace = false
            variants.low = { macros = ["LOW"], entry-point = "main", stage = "compute", target = "wgsl" }
        "#;
        let contents = read(text, Path::new("/p"));
        assert_eq!(contents.errors, []);
        assert_eq!(
            contents.common.flags.join(" "),
            "-I lib -D LIGHTS=4 -std 2026 -unscoped-enum -std 2025 --include-prefix /Engine=engine \
             -warnings-disable 30081 -warnings-as-errors all"
        );
        assert_eq!(contents.folders[0].0, Path::new("/p/old/ui"));
        assert_eq!(contents.variants[0].1.flags.join(" "), "-D LOW -entry main -stage compute -target wgsl");
    }

    #[test]
    fn a_mistake_is_reported_where_it_is_and_the_rest_holds() {
        for (line, place, part) in [
            ("serch-paths = []", "serch-paths", "did you mean 'search-paths'"),
            ("search-paths = 'lib'", "'lib'", "takes a list"),
            ("target = 'dxbc'", "'dxbc'", "unknown target"),
            ("default-variant = 'high'", "'high'", "no variant"),
            ("flags = ['-o', 'out']", "'-o'", "'-o'"),
        ] {
            let text = format!("version = 1\nmacros = ['A']\n{line}");
            let contents = read(&text, Path::new("/p"));
            let [(at, message)] = &contents.errors[..] else { panic!("{line}: {:?}", contents.errors) };
            assert_eq!(&text[at.clone()], place);
            assert!(message.contains(part), "{message}");
            assert_eq!(contents.common.flags, ["-D", "A"]);
        }
    }

    #[test]
    fn a_later_format_is_not_guessed_at() {
        let contents = read("version = 2\nmacros = ['A']", Path::new("/p"));
        assert_eq!((contents.errors.len(), contents.common.flags.len()), (1, 0));
    }
}
