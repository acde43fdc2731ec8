//! Absurd input at two sizes, which shows how its cost grows: in `check`, and in an edit in the server.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Plan;
use crate::measure::{memory, run_to_end, time};

/// The smaller size is this share of the larger, as its reciprocal.
const GROWTH: usize = 4;
const MAIN: &str = "main.slang";

struct Extreme {
    name: &'static str,
    size: usize,
    /// Writes any other files into the folder, and returns the text of the main one.
    generate: fn(&Path, usize) -> String,
    has_errors: bool,
}

const EXTREMES: [Extreme; 6] = [
    Extreme { name: "constants in a chain", size: 60_000, generate: constants, has_errors: false },
    Extreme { name: "aliases in a cycle", size: 3000, generate: aliases, has_errors: true },
    Extreme { name: "overloads", size: 3000, generate: overloads, has_errors: false },
    Extreme { name: "locals", size: 60_000, generate: locals, has_errors: false },
    Extreme { name: "imports in one file", size: 8000, generate: imports, has_errors: false },
    Extreme { name: "imports in a chain", size: 8000, generate: chained_imports, has_errors: false },
];

pub fn run(plan: &Plan) {
    for extreme in &EXTREMES {
        for size in [extreme.size / GROWTH, extreme.size] {
            println!("\n{size} {}", extreme.name);
            let folder = tempfile::tempdir().unwrap();
            let (root, text) = (folder.path(), (extreme.generate)(folder.path(), size));
            fs::write(root.join(MAIN), text).unwrap();
            let usage = run_to_end(Command::new(&plan.server).arg("check").arg(root.join(MAIN)));
            assert_eq!(usage.status, Some(extreme.has_errors.into()), "wrong verdict");
            usage.print("check");

            let mut client = plan.serve(root);
            client.open(MAIN);
            time("open to diagnostics", 1, || assert_eq!(client.errors(MAIN).is_empty(), !extreme.has_errors));
            client.splice(MAIN, 0..0, "static int added = unknown;\n");
            time("new declaration to diagnostics", 1, || assert!(client.errors(MAIN)[0].contains("unknown")));
            memory(&client, "peak memory", "VmHWM");
        }
    }
}

fn lines(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|index| line(index, index + 1) + "\n").collect()
}

fn constants(_: &Path, count: usize) -> String {
    let chain = lines(count, |this, next| format!("static const int c{this} = c{next} + 1;"));
    format!("static int counts[c0];\n{chain}static const int c{count} = 0;")
}

fn aliases(_: &Path, count: usize) -> String {
    lines(count, |this, next| format!("typealias T{this} = T{};", next % count))
}

fn overloads(_: &Path, count: usize) -> String {
    let declarations =
        lines(count, |this, _| format!("struct S{this} {{ int a; }}; int f(S{this} s) {{ return s.a; }}"));
    format!("{declarations}int g(S0 s) {{ return f(s); }}")
}

fn locals(_: &Path, count: usize) -> String {
    format!("int f(int v0) {{\n{}return v{count}; }}", lines(count, |this, next| format!("int v{next} = v{this} + 1;")))
}

fn imports(folder: &Path, count: usize) -> String {
    lines(count, |this, _| {
        fs::write(folder.join(format!("m{this}.slang")), format!("int f{this}() {{ return 1; }}")).unwrap();
        format!("import m{this}; int g{this}() {{ return f{this}(); }}")
    })
}

fn chained_imports(folder: &Path, count: usize) -> String {
    for this in 0..count {
        let import = if this + 1 < count { format!("import m{};", this + 1) } else { String::new() };
        fs::write(folder.join(format!("m{this}.slang")), format!("{import} int f{this}() {{ return 1; }}")).unwrap();
    }
    "import m0; int g() { return f0(); }".to_owned()
}
