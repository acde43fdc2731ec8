use hir::fixture::Fixture;

use super::*;

const SOURCE: &str = r#"
RWStructuredBuffer<float> results;
float gain(float x) { return x * 2.0; }
float bias(float x) { return x + 3.0; }
float unused(float x) { return x - 4.0; }
[shader("compute")] [numthreads(1, 1, 1)] void first() { results[0] = gain(results[1]); }
[shader("compute")] [numthreads(1, 1, 1)] void second() { results[0] = bias(gain(results[1])); }
"#;

fn program(fixture: &Fixture) -> TargetProgram {
    TargetProgram::new(&fixture.db, fixture.module(), Target::SpirvAsm, Options::default())
}

fn requests(names: &[&str]) -> Vec<EntryRequest> {
    names.iter().map(|&name| EntryRequest { name: name.to_owned(), stage: None }).collect()
}

/// How often compiling lays out, lowers a function and generates code.
fn work(fixture: &Fixture, entries: &[&str]) -> [usize; 3] {
    let executed = fixture.executed(|| drop(program(fixture).compile(&fixture.db, &requests(entries)).unwrap()));
    ["program_layout", "lower_function", "compile"].map(|query| executed.iter().filter(|name| *name == query).count())
}

#[test]
fn each_result_is_computed_when_first_asked_for() {
    let fixture = Fixture::new(SOURCE);
    assert_eq!(work(&fixture, &["first"]), [1, 2, 1]);
    assert_eq!(work(&fixture, &["second"]), [1, 2, 1], "`gain` is shared");
    assert_eq!(work(&fixture, &[]), [1, 0, 1]);
}

#[test]
fn asking_twice_computes_nothing() {
    let fixture = Fixture::new(SOURCE);
    for entries in [&["first"][..], &[]] {
        let ask = || drop(program(&fixture).compile(&fixture.db, &requests(entries)).unwrap());
        ask();
        assert_eq!(fixture.executed(ask), Vec::<String>::new());
    }
}

#[test]
fn the_layout_compiles_nothing_and_is_kept_for_the_code() {
    let fixture = Fixture::new(SOURCE);
    let executed = fixture.executed(|| drop(program(&fixture).reflection(&fixture.db, &[], false).unwrap()));
    assert!(!executed.iter().any(|query| query == "lower_function"), "{executed:?}");
    assert_eq!(work(&fixture, &[])[0], 0);
}

#[test]
fn an_edit_costs_only_the_entry_points_that_reach_it() {
    let mut fixture = Fixture::new(SOURCE);
    work(&fixture, &["first"]);
    work(&fixture, &["second"]);
    fixture.edit("/main.slang", "x - 4.0", "x\n\n- 5.0 * x");
    assert_eq!([work(&fixture, &["first"]), work(&fixture, &["second"])], [[0; 3]; 2]);
    fixture.edit("/main.slang", "x + 3.0", "x + 6.0");
    assert_eq!([work(&fixture, &["first"]), work(&fixture, &["second"])], [[0; 3], [0, 1, 1]]);
}

#[test]
fn the_source_map_follows_the_text_as_it_moves() {
    let mut fixture = Fixture::new(SOURCE);
    work(&fixture, &["first"]);
    fixture.edit("/main.slang", "float gain", "// A remark.\nfloat gain");
    let db = &fixture.db;
    let output = program(&fixture).compile(db, &requests(&["first"])).unwrap();
    let Code::Text(text) = &output.code else { panic!("assembly is text") };
    let line = text.lines().position(|line| line.contains("OpFMul")).unwrap() as u32;
    let span = output.source_map.iter().find(|mapping| mapping.lines.contains(&line)).unwrap().origin.span(db);
    assert_eq!(&span.file.text(db).as_ref().unwrap()[span.range], "x * 2.0");
}

#[test]
fn an_unknown_entry_point_is_answered_with_the_choices() {
    let fixture = Fixture::new(SOURCE);
    let Err(Error::Request(message)) = program(&fixture).compile(&fixture.db, &requests(&["third"])) else {
        panic!("it compiles");
    };
    assert!(["third", "first", "second"].iter().all(|name| message.contains(name)), "{message}");
}

const LIBRARY: &str = "
module shading;
RWStructuredBuffer<float> table;
public float gain(float x) { return x * 2.0; }
public T pick<T>(T x) { return x; }
public float fetch(Texture2D<float> image) { return image[uint2(0)]; }
public float look(int at) { return table[at]; }
float hidden() { return 1.0; }
";

fn text_of(fixture: &Fixture, target: Target, options: Options) -> Result<String, Error> {
    let output = TargetProgram::new(&fixture.db, fixture.module(), target, options).compile(&fixture.db, &[])?;
    Ok(String::from_utf8_lossy(output.code.as_bytes()).into_owned())
}

#[test]
fn a_library_exports_what_stands_alone_and_says_why_the_rest_does_not() {
    let fixture = Fixture::new(&format!("//- /shading.slang{LIBRARY}"));
    let text = text_of(&fixture, Target::Ir, Options { embed_downstream_ir: true, ..Options::default() }).unwrap();
    let summary = text.lines().filter(|line| line.contains("left out") || line.contains("available"));
    expect_test::expect![[r#"
        // left out shading.pick(T): it is generic
        // left out shading.fetch(Texture2D<float>): its signature has a 'Texture2D<float>', which needs legalising
        // left out shading.look(int): it uses the global 'table', which belongs to the program
          available "shading.gain(float)""#]]
    .assert_eq(&summary.collect::<Vec<_>>().join("\n"));
    assert!(text.contains("embedded spirv") && text.contains("07230203"), "{text}");
}

#[test]
fn an_incomplete_program_imports_what_the_library_exports() {
    let main = "import shading; RWStructuredBuffer<float> results;
        [shader(\"compute\")] [numthreads(1, 1, 1)] void main() { results[0] = gain(look(0)); }";
    let fixture = Fixture::new(&format!("//- /main.slang\n{main}\n//- /shading.slang{LIBRARY}"));
    let options = Options { incomplete_library: true, ..Options::default() };
    let text = text_of(&fixture, Target::SpirvAsm, options.clone()).unwrap();
    let linkages: Vec<_> = text.lines().filter(|line| line.contains("LinkageAttributes")).collect();
    assert!(matches!(linkages[..], [only] if only.ends_with("\"shading.gain(float)\" Import")), "{text}");
    assert!(matches!(text_of(&fixture, Target::Glsl, options), Err(Error::Request(it)) if it.contains("'glsl'")));
}

#[test]
fn what_only_dead_code_reads_stays_in_the_interface_unless_optimising() {
    let fixture = Fixture::new(
        "struct Sky { SamplerState passed; Texture2D untouched; Texture2D used; float4 at() { return used[uint2(0)]; } }
        ParameterBlock<Sky> sky; StructuredBuffer<float> dead; StructuredBuffer<float> cutOff;
        [shader(\"fragment\")] float4 main(float read : A, float ignored : B) : SV_Target {
            float unused = dead[0] * read;
            if (false) return cutOff[0];
            return sky.at();
        }",
    );
    let interface = |optimize| {
        let text = text_of(&fixture, Target::SpirvAsm, Options { optimize, ..Options::default() }).unwrap();
        text.lines().find_map(|line| Some(line.split_once("\"main\" ")?.1.to_owned())).unwrap()
    };
    expect_test::expect!["%sky_used %sky_passed %read %dead %main_result"].assert_eq(&interface(false));
    expect_test::expect!["%sky_used %main_result"].assert_eq(&interface(true));
}

#[test]
fn precise_is_kept_where_a_source_target_has_it() {
    let fixture = Fixture::new(&SOURCE.replace("return x * 2.0;", "precise float y = x * x + x; return y;"));
    for target in [Target::Hlsl, Target::Glsl] {
        let output = TargetProgram::new(&fixture.db, fixture.module(), target, Options::default());
        let output = output.compile(&fixture.db, &requests(&["first"])).unwrap();
        assert!(String::from_utf8_lossy(output.code.as_bytes()).contains("precise float y = x * x + x;"), "{target}");
    }
}

#[test]
fn a_generic_entry_point_is_named_with_its_arguments() {
    let fixture = Fixture::new(
        "RWStructuredBuffer<float> results;
        [shader(\"compute\")] [numthreads(N, 1, 1)] void fill<T : IFloat, let N : int>() { results[0] = sizeof(T); }",
    );
    let outcome = |name| match program(&fixture).compile(&fixture.db, &requests(&[name])) {
        Ok(output) => {
            let text = String::from_utf8_lossy(output.code.as_bytes()).into_owned();
            let lines = text.lines().filter(|line| line.contains("LocalSize") || line.contains("OpConstant %float"));
            lines.map(str::trim).collect::<Vec<_>>().join("; ")
        }
        Err(error) => format!("{error:?}"),
    };
    let names = ["fill<half, 8>", "fill", "fill<8, half>", "fill<bool, 8>", "fill<Absent, 8>"];
    expect_test::expect![[r#"
        OpExecutionMode %fill LocalSize 8 1 1; %float_2 = OpConstant %float 2.0
        Request("`fill` is generic, so it must be named with its arguments: `fill<T, N>`")
        Request("`fill` is generic, so it must be named with its arguments: `fill<T, N>`")
        Request("`fill` needs `bool` to conform to `IFloat`")
        Request("the arguments of `fill<Absent, 8>` are not types or integers")"#]]
    .assert_eq(&names.map(outcome).join("\n"));
}

#[test]
fn every_error_of_the_back_end_is_reported() {
    let fixture = Fixture::new(
        r#"RWStructuredBuffer<float> results;
        [ForceInline] void limited(int n) { static_assert(n < 2, "few"); static_assert(n < 3, "fewer"); }
        [shader("compute")] [numthreads(1, 1, 1)] void main() {
            limited(4);
            uint count = 0;
            InterlockedAdd(count, 1);
            results[0] = count;
        }"#,
    );
    let Err(Error::Source(errors)) = program(&fixture).compile(&fixture.db, &[]) else { panic!("it compiles") };
    let mut numbers: Vec<_> = errors.iter().map(|error| error.code.number()).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, [41400, 41400, 41403]);
}
