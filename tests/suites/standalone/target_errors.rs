//! The errors and warnings that depend on a target, a profile or the choice of entry points.

use crate::sandbox;

const WAVES: &str = r#"//- a.slang
RWStructuredBuffer<float> values;
float total() { return WaveActiveSum(values[1]); }
[shader("compute")] [numthreads(1, 1, 1)] void main() { values[0] = total(); }"#;

#[test]
fn a_profile_is_a_warning_or_a_limit() {
    let sandbox = sandbox(WAVES);
    let old = "check a.slang -target hlsl -profile sm_5_0";
    sandbox.run(old).expect(0, &["E41012", "through `total`"]);
    sandbox.run(&format!("{old} -restrictive-capability-check")).expect(1, &["E41013"]);
    for remedy in ["-capability sm_6_0", "-ignore-capabilities"] {
        sandbox.run(&format!("{old} -restrictive-capability-check {remedy}")).expect(0, &[]);
    }
    sandbox.run("check a.slang -capability sm_6_O").expect(2, &["there is no capability `sm_6_O`"]);
}

#[test]
fn bindings_overlap_unless_that_is_allowed() {
    let source = |allow| format!("[vk::binding(0)] Texture2D a; {allow} [vk::binding(0)] Texture2D b;");
    let allowed = source(r#"[allow("parameterBindingsOverlap")]"#);
    let sandbox = sandbox(&format!("//- a.slang\n{}\n//- b.slang\n{allowed}", source("")));
    sandbox.run("check a.slang -target spirv -warnings-as-errors all").expect(1, &["E39001"]);
    sandbox.run("check a.slang -target hlsl -warnings-as-errors all").expect(0, &[]);
    sandbox.run("check b.slang -target spirv -warnings-as-errors all").expect(0, &[]);
}

#[test]
fn only_a_selected_entry_point_fails_a_compile() {
    let sandbox = sandbox(&format!("{WAVES}\n[shader(\"vertex\")] void other() {{ discard; }}"));
    sandbox.run("compile a.slang -target spirv -entry main -o a.spv").expect(0, &[]);
    sandbox.run("compile a.slang -target spirv -entry other -o a.spv").expect(1, &["E36117"]);
    sandbox.run("compile a.slang -target spirv -o a.spv").expect(1, &["E36117"]);
}

#[test]
fn the_editor_shows_every_error_of_the_target() {
    let sandbox = sandbox(
        r#"//- slang-analyzer.toml
version = 1
target = "spirv"
//- a.slang
[require(hlsl)] void direct3d() {}
[shader("compute")] [numthreads(1, 1, 1)] void first() { direct3d(); }
[shader("compute")] [numthreads(1, 1, 1)] void second() {
    uint count = 0;
    InterlockedAdd(count, 1);
    InterlockedMax(count, 2);
}"#,
    );
    let mut client = sandbox.serve();
    client.open("a.slang");
    client.diagnostics_when("a.slang", |found| {
        let count = |code: &str| found.iter().filter(|it| it["code"] == code).count();
        (count("E36107"), count("E41403")) == (1, 2)
    });
}

#[test]
fn glsl_takes_the_entry_points_of_a_file_one_by_one() {
    let sandbox = sandbox(
        r#"//- slang-analyzer.toml
version = 1
target = "glsl"
//- a.slang
[shader("vertex")] float4 place() : SV_Position { return 0; }
[require(hlsl)] void direct3d() {}
[shader("compute")] [numthreads(1, 1, 1)] void count() { direct3d(); }"#,
    );
    let mut client = sandbox.serve();
    client.open("a.slang");
    let found = client.diagnostics_when("a.slang", |found| !found.is_empty());
    assert_eq!(found.iter().map(|it| &it["code"]).collect::<Vec<_>>(), ["E36107"]);
}

#[test]
fn no_shading_language_gets_an_atomic_on_private_memory() {
    let source = |variable| {
        format!(
            "RWStructuredBuffer<uint> sums; static uint kept;
            [numthreads(1, 1, 1)] void main() {{ uint own = 0; InterlockedAdd({variable}, 1); sums[0] = {variable}; }}"
        )
    };
    let sandbox = sandbox(&format!("//- local.slang\n{}\n//- static.slang\n{}", source("own"), source("kept")));
    for target in ["spirv-asm", "hlsl", "glsl", "wgsl", "metal"] {
        sandbox.run(&format!("compile local.slang -target {target}")).expect(1, &["E41403"]);
        sandbox.run(&format!("compile static.slang -target {target}")).expect(1, &["E41403"]);
    }
}

#[test]
fn lowering_goes_on_after_a_statement_that_fails() {
    let sandbox = sandbox(
        r#"//- a.slang
RWBuffer<int> values;
int first() { __target_switch { case hlsl: return 1; } }
void nested() { if (values[0] > 0) { __target_switch { case glsl: return; } } }
[numthreads(1, 1, 1)] void main()
{
    __target_switch { case metal: values[0] = 1; }
    values[1] = first();
    __target_switch { case cuda: values[2] = 1; }
    nested();
}"#,
    );
    let run = sandbox.run("compile a.slang -target spirv -ignore-capabilities -o a.spv");
    run.expect(1, &["a.slang:2:", "a.slang:3:", "a.slang:6:", "a.slang:8:"]);
}

#[test]
fn the_profile_chooses_the_case_of_a_target_switch() {
    let sandbox = sandbox(
        "//- a.slang
RWBuffer<int> values;
[numthreads(1, 1, 1)] void main()
{
    __target_switch { case spirv: values[0] = 100; case spirv_1_6: values[0] = 106; case spirv_1_4: values[0] = 104; }
    __target_switch { case spvShaderClockKHR: values[1] = 201; default: values[1] = 200; }
}",
    );
    let run = |flags: &str| sandbox.run(&format!("compile a.slang -target spirv-asm {flags}"));
    run("").expect(0, &["%int 104", "%int 200"]);
    run("-profile spirv_1_3").expect(0, &["%int 100", "%int 200"]);
    run("-profile spirv_1_6+spvShaderClockKHR").expect(0, &["%int 106", "%int 201"]);
}
