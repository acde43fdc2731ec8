//! Absurd input works or ends in a diagnostic, within 2 GB of memory.

use std::process::Command;

use end_to_end::{Client, Options, Run, Sandbox};

use crate::sandbox;

const COMPUTE: &str = "RWStructuredBuffer<int> result;\n[numthreads(1, 1, 1)]\nvoid main()";

fn capped(sandbox: &Sandbox) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -v 2000000; exec "$@""#, "sh"]).arg(sandbox.command().get_program());
    command.current_dir(sandbox.root());
    command
}

fn run(arguments: &str, text: &str) -> Run {
    let sandbox = sandbox("//- other.slang\nimport a;");
    sandbox.write("a.slang", text);
    capped(&sandbox).args(arguments.split(' ')).arg("a.slang").output().unwrap().into()
}

/// Each case is named, and must be an error.
#[track_caller]
fn check(arguments: &str, cases: &[(&str, String)]) {
    let verdicts = cases.iter().map(|(name, text)| (name, run(arguments, text)));
    let failures = verdicts
        .filter(|(_, run)| run.status != Some(1))
        .map(|(name, run)| format!("{name}: {:?} {:.400}", run.status, run.stderr));
    assert_eq!(failures.collect::<Vec<_>>(), [""; 0]);
}

fn nested(open: &str, middle: &str, close: &str) -> String {
    format!("{}{middle}{}", open.repeat(50_000), close.repeat(50_000))
}

/// The lines for `count` down to one, so that each needs the next.
fn chain(count: usize, link: impl Fn(usize, usize) -> String) -> String {
    (1..=count).rev().map(|index| link(index, index - 1) + "\n").collect()
}

#[test]
fn chains_of_declarations_have_no_limit() {
    // Each link takes as much stack as a hundred plain ones.
    let (open, close) = ("(".repeat(200), ")".repeat(200));
    let constants = chain(200, |this, next| format!("static const int c{this} = {open}c{next} + 1{close};"));
    let aliases = chain(200, |this, next| format!("typealias T{this} = {open}T{next}{close};"));
    let cases = chain(300, |this, next| format!("e{this} = e{next} + 1,"));
    let uses = "T200 x[c200]; x[0] = c200 + int(E.e300); result[0] = x[0];";
    let text = format!(
        "{constants} static const int c0 = 0; {aliases} typedef int T0; enum E {{ {cases} e0 = 0 }}; {COMPUTE} {{ {uses} }}"
    );
    let run = run("compile -target hlsl -entry main -stage compute", &text);
    assert!(run.stdout.contains("500"), "{:?} {:.400}", run.status, run.stderr);
}

#[test]
fn a_long_cycle_of_aliases_is_reported_by_the_server() {
    const COUNT: usize = 6000;
    let aliases =
        chain(COUNT, |this, next| format!("typealias T{this} = T{}[1];", if next == 0 { COUNT } else { next }));
    let sandbox = sandbox("//- a.slang\n");
    sandbox.write("a.slang", &aliases);
    let mut client = Client::start(capped(&sandbox), sandbox.root(), Options::default());
    client.open("a.slang");
    assert!(client.errors("a.slang")[0].contains("`T6000` is defined in terms of itself"));
}

#[test]
fn types_that_multiply() {
    let doubled = |link: &dyn Fn(usize, usize) -> String| chain(60, link);
    let pairs = doubled(&|this, next| format!("typealias T{this} = Pair<T{next}, T{next}>;"));
    let conjunctions = doubled(&|this, next| format!("typealias T{this} = T{next} & T{next};"));
    let formula = doubled(&|this, next| format!("static const int c{this} = c{next} ^ (c{next} >> 1);"));
    let bases = chain(520, |this, next| format!("interface I{this} : I{next} {{}}"));
    let fields = chain(7, |this, next| {
        format!("struct S{this} {{ {} }}", chain(40, |field, _| format!("S{next} field{field};")))
    });
    let expansions = format!("{}t{}", "makeTuple(expand each t + countof(".repeat(20), "))".repeat(20));
    check(
        "check --format json",
        &[
            ("arguments", format!("struct Pair<A, B> {{}} typedef int T0; {pairs}")),
            (
                "values",
                format!(
                    "struct Pair<A, B> {{}} Pair<T, T> f<T>(T x); void g() {{ {}1{}; }}",
                    "f(".repeat(60),
                    ")".repeat(60)
                ),
            ),
            ("conjunctions", format!("interface T0 {{}} {conjunctions}")),
            ("a formula", format!("struct S<let c0 : int> {{ {formula} }} int x[S<7>.c60];")),
            ("bases", format!("interface I0 {{}} {bases}")),
            ("fields", format!("struct S0 {{ int x; }} {fields} static S7 s = {{ none }};")),
            ("expansions", format!("void f(Tuple<int, int, int> t) {{ {expansions}; }}")),
        ],
    );
}

#[test]
fn deep_and_long_code() {
    check(
        "check --format json",
        &[
            ("parentheses", format!("int x = {};", nested("(", "1", ")"))),
            ("blocks", format!("void f() {}", nested("{", "", "}"))),
            ("namespaces", nested("namespace n {", "", "}")),
            ("generic arguments", format!("{} x;", nested("Optional<", "int", ">"))),
            ("initialiser lists", format!("int x[] = {};", nested("{", "1", "}"))),
            ("prefix operators", format!("bool x = {};", nested("!", "true", ""))),
            ("a sum", format!("int x = {};", nested("1 + ", "1", ""))),
            ("members", format!("float4 v; float x = {};", nested("", "v", ".x"))),
            ("a condition", format!("#if {}\n#endif", nested("(", "1", ")"))),
        ],
    );
}

#[test]
fn cycles() {
    check(
        "check",
        &[
            ("include", "#include \"a.slang\"\n#include \"a.slang\"".to_owned()),
            ("import", "import other;".to_owned()),
            ("alias", "typealias A = B; typealias B = A; A x;".to_owned()),
            ("alias in an argument", "typealias A = Optional<B>; typealias B = A[2];".to_owned()),
            ("base", "struct A : B {} struct B : A {}".to_owned()),
            ("constant", "static const int A = B; static const int B = A; float x[A];".to_owned()),
            ("field", "struct A { B b; } struct B { A a; } ConstantBuffer<A> x;".to_owned()),
        ],
    );
}

#[test]
fn explosions() {
    let doubling: String = (0..60).map(|level| format!("#define M{} M{level} M{level}\n", level + 1)).collect();
    let macros = |leaf: &str| format!("#define M0 {leaf}\n{doubling}M60");
    check("check --format json", &[("macro", macros(";")), ("empty macro", macros(""))]);
    check(
        "compile -target spirv -o a.spv",
        &[
            (
                "instances",
                format!(
                    "struct Box<T> {{ T inner; }} int f<T>(T x) {{ Box<T> b = {{ x }}; return f(b); }} {COMPUTE} {{ result[0] = f(1); }}"
                ),
            ),
            ("values", format!("int f<let N : int>() {{ return f<N + 1>(); }} {COMPUTE} {{ result[0] = f<0>(); }}")),
            ("unrolling", format!("{COMPUTE} {{ [ForceUnroll] for (int i = 0; i < 2000000000; i++) result[i] = i; }}")),
            (
                "recursion",
                format!("int f(int n) {{ return n > 0 ? f(n - 1) : 0; }} {COMPUTE} {{ result[0] = f(result[1]); }}"),
            ),
        ],
    );
}

#[test]
fn zeros_that_multiply_are_not_spelled_out() {
    let text = format!(
        "{COMPUTE} {{ int a[1000][1000][200] = {{}}; a[result[1]][1][2] = 1; result[0] = a[result[0]][1][2]; }}"
    );
    let run = run("compile -target hlsl -entry main -stage compute", &text);
    assert!(run.status == Some(1) && run.stderr.contains("a constant of type"), "{:?} {:.400}", run.status, run.stderr);
}

#[test]
fn names_are_found_among_many_imports() {
    let sandbox = sandbox("//- a.slang\n");
    (1..=200)
        .for_each(|index| sandbox.write(&format!("m{index}.slang"), format!("int f(int a[{index}]) {{ return 1; }}")));
    let imports = chain(200, |this, _| format!("import m{this};"));
    let uses = "int f(bool b); int g(int a[1], int b[200]) { return f(a) + f(b) + f(true) + unknown; }";
    sandbox.write("a.slang", format!("{imports}{uses}"));
    sandbox.run("check a.slang").expect(1, &["`unknown`", " 1 error "]);
}

#[test]
fn the_server_has_room_for_all_its_threads() {
    let sandbox = sandbox("//- a.slang\nfloat x = sin(1.0);");
    let mut server = Client::start(capped(&sandbox), sandbox.root(), Options::default());
    server.open("a.slang");
    let at = server.at_offset("a.slang", 11);
    let requests: Vec<_> = (0..40).map(|_| server.begin("textDocument/completion", at.clone())).collect();
    for id in requests {
        assert!(server.answer(&id).is_ok_and(|list| !list.is_null()));
    }
}
