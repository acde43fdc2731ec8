//! The typing rules, as the Markdown files in `spec/` state them. docs/testing.md describes their format.

mod document;
mod expectation;
mod messages;
mod run;

use std::path::Path;

/// Selects the tests whose file name and heading contain its value.
const FILTER: &str = "SPEC";

#[test]
fn specification() {
    let filter = std::env::var(FILTER).unwrap_or_default().to_lowercase();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/typing/spec");
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();

    let (mut count, mut failures) = (0, Vec::new());
    for path in paths {
        let name = path.file_name().unwrap().display().to_string();
        let text = std::fs::read_to_string(&path).unwrap();
        let tests = document::parse(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        for test in tests {
            let title = format!("{name}: {}", test.heading);
            if !title.to_lowercase().contains(&filter) {
                continue;
            }
            count += 1;
            let describe = |it: run::Mismatch| format!("  hir/tests/typing/spec/{name}:{}: {}\n", it.line, it.message);
            let mismatches: String = run::mismatches(&test).into_iter().map(describe).collect();
            if !mismatches.is_empty() {
                failures.push(format!("{title}\n{mismatches}"));
            }
        }
    }

    assert!(count > 0, "no test matches {FILTER}={filter}");
    let (failed, failures) = (failures.len(), failures.join("\n"));
    assert!(failed == 0, "{failed} of {count} tests fail; {FILTER}=TITLE runs one alone\n\n{failures}");
}
