//! The rest of the repository agrees with this crate, and leaves the differences between languages to it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use dialect::{CONTESTED_EXTENSIONS, Dialect, SHARED_HEADER_EXTENSIONS};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The lines of a file that contain `marker`.
fn lines_with(path: &str, marker: &str) -> Vec<String> {
    let text = fs::read_to_string(root().join(path)).unwrap();
    text.lines().filter(|line| line.contains(marker)).map(str::to_owned).collect()
}

/// The extensions that are written with a dot between two `quote`s.
fn quoted_extensions(lines: &[String], quote: char) -> BTreeSet<&str> {
    let quoted = lines.iter().flat_map(|line| line.split(quote).skip(1).step_by(2));
    quoted.filter_map(|text| text.strip_prefix('.')).filter(|text| text.chars().all(char::is_alphanumeric)).collect()
}

/// An editor claims the contested ones by their text.
fn claimed_by_name(dialect: Dialect) -> BTreeSet<&'static str> {
    dialect.extensions().filter(|extension| !CONTESTED_EXTENSIONS.contains(extension)).collect()
}

#[test]
fn vs_code_has_the_same_extensions() {
    for dialect in Dialect::ALL {
        let entry = lines_with("editors/vscode/package.json", &format!(r#"{{ "id": "{}","#, dialect.name()));
        assert_eq!(quoted_extensions(&entry, '"'), claimed_by_name(dialect), "{dialect}");
    }
}

#[test]
fn neovim_has_the_same_extensions() {
    for dialect in Dialect::ALL {
        // Neovim's `slang` is another language, S-Lang.
        let filetype = dialect.name().replace("slang", "shaderslang");
        let entries = lines_with("editors/nvim/plugin/slang_analyzer.lua", &format!(" = '{filetype}',"));
        let extensions: BTreeSet<_> = entries.iter().filter_map(|entry| entry.split_whitespace().next()).collect();
        assert_eq!(extensions, claimed_by_name(dialect), "{dialect}");
    }
}

#[test]
fn the_docs_have_the_same_extensions() {
    let of_shaders: BTreeSet<_> = Dialect::ALL.into_iter().flat_map(Dialect::extensions).collect();

    let helix = lines_with("docs/editors.md", "file-types = ");
    assert_eq!(BTreeSet::from_iter(helix[0].split('"').skip(1).step_by(2)), of_shaders);

    let rows = ["| Programs |", "| Headers |"].map(|row| lines_with("docs/command-line.md", row)).concat();
    let all = of_shaders.iter().chain(SHARED_HEADER_EXTENSIONS).copied().collect();
    assert_eq!(quoted_extensions(&rows, '`'), all);
}

#[test]
fn no_other_crate_asks_which_language_it_is() {
    let mut found = Vec::new();
    for name in ["syntax", "hir", "ide", "codegen", "project", "server"] {
        for path in product_sources(&root().join(name).join("src")) {
            let text = fs::read_to_string(&path).unwrap();
            let code = (1..).zip(text.lines()).take_while(|(_, line)| *line != "mod tests {");
            let asking = code.filter(|(_, line)| asks_for_language(line, name == "codegen"));
            found.extend(asking.map(|(number, line)| format!("{}:{number}: {}", path.display(), line.trim())));
        }
    }
    assert!(found.is_empty(), "add a rule to dialect/src/rules.rs instead:\n{}", found.join("\n"));
}

/// In code generation, a language's name can also mean a target.
fn asks_for_language(line: &str, has_targets: bool) -> bool {
    const TESTS: &[&str] = &["PerDialect", "Dialect::ALL[", "Dialect::from_name(\""];
    const COMPARED: &[&str] = &["dialect", "dialect(db)", "dialect(self.db)", "dialect.name()", "dialect(db).name()"];

    let code = line.split("//").next().unwrap_or_default();
    let is_flag = |dialect: Dialect| code.contains(&format!("is_{}", dialect.name()));
    let is_compared = |operand: &&str| {
        // Caches compare two dialects, which does not tell what either is.
        let compares = |operator| code.contains(&format!("{operand} {operator} Dialect::"));
        let names = |operator| code.contains(&format!("{operand} {operator} \""));
        ["==", "!="].into_iter().any(|operator| compares(operator) || names(operator))
    };
    TESTS.iter().any(|test| code.contains(test))
        || COMPARED.iter().any(is_compared)
        || !has_targets && Dialect::ALL.into_iter().any(is_flag)
}

#[test]
fn the_usual_ways_of_asking_are_noticed() {
    for line in [
        "if self.is_hlsl {",
        r#"if module.dialect(db).name() == "hlsl" {"#,
        r#"Some(dialect) == Dialect::from_name("hlsl")"#,
        "let is_other = dialect != Dialect::default();",
        "PerDialect { slang: false, hlsl: true }.get(dialect)",
    ] {
        assert!(asks_for_language(line, false), "{line}");
    }
    assert!(!asks_for_language("if self.rules.scoping.enums_are_unscoped {", false));
}

fn product_sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sources = paths
        .filter(|path| path.file_stem().is_some_and(|stem| stem != "tests"))
        .flat_map(|path| if path.is_dir() { product_sources(&path) } else { vec![path] });
    sources.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}
