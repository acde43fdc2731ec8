//! `slang-analyzer explain`, and the examples that it prints.

use std::path::Path;

use diagnostics::{Code, Example, Source, codes};
use end_to_end::Sandbox;
use serde_json::Value;

use crate::sandbox;

#[test]
fn an_entry_is_found_by_code_number_or_name() {
    let sandbox = sandbox("");
    let expected = expect_test::expect![[r#"
        E30076 static-resource
        Level: error in Slang, off in HLSL, error in GLSL
        Phase: validation

        A `static` global variable holds a resource.

        Example:

            static Texture2D albedo;
    "#]];
    for spelling in ["E30076", "e30076", "30076", "static-resource", "STATIC_RESOURCE"] {
        expected.assert_eq(&sandbox.run(&format!("explain {spelling}")).expect(0, &[]).stdout);
    }
    sandbox.run("explain E39999").expect(0, &["E39999 argument-count", "E39999 circular-definition"]);
    sandbox.run("explain cyclic-import recursion").expect(0, &["// other.slang", "compiled with `-target spirv`"]);
    assert_eq!(
        sandbox.run("explain").expect(0, &["E00001 module-not-found"]).stdout.lines().count(),
        codes::all().count()
    );
}

#[test]
fn an_unknown_entry_is_refused_with_advice() {
    let sandbox = sandbox("");
    sandbox.run("explain undefind-name").expect(2, &["did you mean 'undefined-name'"]);
    sandbox.run("explain bit-field").expect(2, &["'static-bit-field'"]);
    sandbox.run("explain E12345").expect(2, &["unknown diagnostic 'E12345'", "lists them all"]);
}

/// Writes the files to a folder named after `code`, and returns the path of the first.
fn write(sandbox: &Sandbox, code: Code, source: Source) -> String {
    let files = source.files();
    for (name, text) in &files {
        sandbox.write(&format!("{}/{name}", code.name()), text);
    }
    format!("{}/{}", code.name(), files[0].0)
}

/// `Err` holds what was reported instead.
type Verdict = Result<(), String>;

fn json_lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"))).collect()
}

fn find_in_output(code: Code, output: &[Value]) -> Verdict {
    let name = code.name();
    let own: Vec<_> = output.iter().filter(|it| Path::new(it["file"].as_str().unwrap()).starts_with(&name)).collect();
    match own.iter().any(|it| it["name"] == name) {
        true => Ok(()),
        false => Err(format!("{:?}", Vec::from_iter(own.iter().map(|it| format!("{} {}", it["name"], it["message"]))))),
    }
}

/// The client fails the test if the diagnostic never arrives.
fn await_in_editor(code: Code, source: Source) {
    let namesakes = codes::all().filter(|other| other.number() == code.number());
    assert_eq!(namesakes.count(), 1, "the protocol carries only the number of {code:?}");

    let sandbox = sandbox("");
    let path = write(&sandbox, code, source);
    let mut client = sandbox.serve();
    client.open(&path);
    client.diagnostics_when(&path, |found| found.iter().any(|it| it["code"] == code.to_string()));
}

#[test]
fn every_example_raises_its_diagnostic() {
    let sandbox = sandbox("");
    let (mut verdicts, mut to_check) = (Vec::new(), Vec::new());
    for code in codes::all() {
        match code.example() {
            Example::Check(source) => to_check.push((code, write(&sandbox, code, source))),
            Example::Compile(flags, source) => {
                let run =
                    sandbox.run(&format!("compile --format json -o output {flags} {}", write(&sandbox, code, source)));
                verdicts.push((code, find_in_output(code, &json_lines(&run.stderr))));
            }
            Example::Run(flags, source) => {
                let run = sandbox.run(&format!("run --format json {flags} {}", write(&sandbox, code, source)));
                verdicts.push((code, find_in_output(code, &json_lines(&run.stderr))));
            }
            Example::Editor(source) => await_in_editor(code, source),
            Example::Impossible(reason) => assert!(!reason.is_empty(), "{code:?}"),
        }
    }

    // One process checks them all, so that the standard library is analysed once.
    let paths: Vec<_> = to_check.iter().map(|(_, path)| path.as_str()).collect();
    let run = sandbox.run(&format!("check --format json {}", paths.join(" "))).expect(1, &[]);
    let output = json_lines(&run.stdout);
    verdicts.extend(to_check.iter().map(|&(code, _)| (code, find_in_output(code, &output))));

    let describe = |(code, verdict): (Code, Verdict)| Some(format!("{code:?} gives {}\n", verdict.err()?));
    let failures: String = verdicts.into_iter().filter_map(describe).collect();
    assert!(failures.is_empty(), "\n{failures}");
}
