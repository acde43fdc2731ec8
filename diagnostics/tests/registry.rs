//! The registry's own rules, and the list that is generated from it. The binary's tests run the examples.

use std::collections::HashSet;
use std::path::Path;

use diagnostics::{Diagnostic, Severity, codes};
use dialect::Dialect;

/// In docs/diagnostics.md, everything after this line is generated.
const MARKER: &str = "<!-- Generated from diagnostics/src/codes by `UPDATE_EXPECT=1 cargo test --test registry`. -->\n";

fn list() -> String {
    let mut list = String::new();
    for topic in codes::TOPICS {
        let dialects: String = Dialect::ALL.iter().map(|dialect| format!(" {dialect} |")).collect();
        let rule = "---|".repeat(3 + Dialect::ALL.len());
        list += &format!("\n### {}\n\n| Code | Name |{dialects} Meaning |\n|{rule}\n", topic.title);

        let mut codes = topic.codes.to_vec();
        codes.sort_by_key(|code| code.number());
        for code in codes {
            let levels: String =
                Dialect::ALL.iter().map(|&dialect| format!(" {} |", code.describe_level(dialect))).collect();
            let summary = code.summary().replace('|', "\\|");
            list += &format!("| {code} | `{}` |{levels} {summary} |\n", code.name());
        }
    }
    list
}

#[test]
fn the_documented_list_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/diagnostics.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (prose, _) = page.split_once(MARKER).expect("the page marks where the list starts");
    expect_test::expect_file![path].assert_eq(&format!("{prose}{MARKER}{}", list()));
}

#[test]
fn each_entry_has_its_own_name_and_is_on_somewhere() {
    let mut names = HashSet::new();
    for code in codes::all() {
        assert!(names.insert(code.name()), "{code:?} is declared twice");
        assert!(
            Dialect::ALL.into_iter().any(|dialect| code.describe_level(dialect) != "off"),
            "{code:?} is off everywhere"
        );
    }
}

#[test]
fn the_dialect_decides_the_level() {
    let hlsl = Dialect::from_name("hlsl").unwrap();
    let in_hlsl = |code| Diagnostic::<()>::new(code, (), "").for_dialect(hlsl).map(|it| it.severity);
    assert_eq!(in_hlsl(codes::UNDEFINED_NAME), Some(Severity::Error));
    assert_eq!(in_hlsl(codes::MISPLACED_ATTRIBUTE), Some(Severity::Warning));
    assert_eq!(in_hlsl(codes::STATIC_RESOURCE), None);
}
