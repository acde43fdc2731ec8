//! The binary in slangc's place: under that name, or with no command.

use crate::sandbox;

const STAGES: &str = r#"
//- a.slang
[shader("vertex")] float4 place(uniform Texture2D heights) : SV_Position { return heights[uint2(0)]; }
[shader("fragment")] float4 shade(uniform Texture2D colors) : SV_Target { return colors[uint2(0)]; }
"#;

#[cfg(unix)]
#[test]
fn under_the_name_slangc_every_call_compiles() {
    let sandbox = sandbox(STAGES);
    std::os::unix::fs::symlink(sandbox.command().get_program(), sandbox.path("slangc")).unwrap();
    let run = |arguments: &str| -> end_to_end::Run {
        let mut command = std::process::Command::new(sandbox.path("slangc"));
        command.current_dir(sandbox.root()).args(arguments.split_whitespace()).output().unwrap().into()
    };
    run("a.slang -target spirv-assembly").expect(0, &["OpEntryPoint"]);
    run("check").expect(2, &["cannot read 'check'"]);
    run("").expect(0, &["Usage:"]);
    run("-v").expect(0, &["slang-analyzer"]);
}

#[test]
fn without_a_target_it_only_checks() {
    let sandbox = sandbox("//- a.slang\nint one;\n//- b.slang\nint one = two;");
    assert_eq!(sandbox.run("a.slang").expect(0, &[]).stdout, "");
    sandbox.run("b.slang").expect(1, &["two"]);
    sandbox.run("a.slang -o a.slang-module").expect(2, &["-target"]);
}

#[test]
fn a_lone_entry_point_is_called_main() {
    let sandbox = sandbox(STAGES);
    sandbox.run("a.slang -target spirv-asm -entry shade").expect(0, &["Fragment %shade \"main\""]);
    sandbox.run("a.slang -target spirv-asm").expect(0, &["Fragment %shade \"shade\"", "Vertex %place \"place\""]);
    for flags in ["-entry shade -fvk-use-entrypoint-name", "-E shade"] {
        sandbox.run(&format!("compile a.slang -target spirv-asm {flags}")).expect(0, &["Fragment %shade \"shade\""]);
    }
}

#[test]
fn no_project_file_is_read_and_hlsl_has_slangcs_meaning() {
    let sandbox =
        sandbox("//- slang-analyzer.toml\nversion = 1\nmacros = { SIZE = 4 }\n//- a.hlsl\nSIZE __SLANG_COMPILER__");
    sandbox.run("compile -E a.hlsl").expect(0, &["4 __SLANG_COMPILER__"]);
    sandbox.run("-E a.hlsl -HV 2021").expect(0, &["SIZE __SLANG_COMPILER__"]);
    assert!(!sandbox.run("-E a.hlsl").expect(0, &["SIZE"]).stdout.contains("__SLANG"));
}

#[test]
fn each_entry_point_and_each_target_can_have_an_output() {
    let sandbox = sandbox(STAGES);
    sandbox.run("a.slang -entry place -o place.glsl -entry shade -o shade.glsl").expect(0, &[]);
    assert!(sandbox.read("place.glsl").contains("binding = 0") && sandbox.read("shade.glsl").contains("binding = 1"));

    sandbox
        .run("a.slang -target spirv-asm -profile spirv_1_3 -o a.txt -target hlsl -profile sm_6_6 -o b.txt")
        .expect(0, &[]);
    assert!(sandbox.read("a.txt").contains("Version: 1.3") && sandbox.read("b.txt").contains("SV_Target"));

    sandbox.run("a.slang -entry place -o a.spv -o b.spv").expect(2, &["twice"]);
    sandbox.run("a.slang -target spirv -o a.spv -target hlsl").expect(2, &["each needs an '-o'"]);
}

#[test]
fn a_depfile_names_every_source() {
    let sandbox = sandbox(
        "//- a.slang\nimport b;\n#include \"empty.h\"\n[numthreads(1, 1, 1)] void run() {}\n//- b.slang\n//- empty.h\n//- c.slang",
    );
    sandbox.run("a.slang -o a.spv -depfile a.d").expect(0, &[]);
    let root = sandbox.root().to_string_lossy().replace('\\', "/").replace(' ', "\\ ");
    assert_eq!(sandbox.read("a.d"), format!("a.spv: {root}/a.slang {root}/empty.h {root}/b.slang\n"));
}

#[test]
fn one_message_names_all_refused_flags() {
    let sandbox = sandbox(STAGES);
    let run = sandbox.run("a.slang -obfuscate -Wall -dxc-path tools -Xdxc... -a -b -X. -O2 -Imy-path -trace-coverage");
    let run = run.expect(2, &["'-obfuscate', '-dxc-path', '-Xdxc...', '-trace-coverage' are not supported"]);
    assert_eq!(run.stderr.trim().lines().count(), 1);
}

#[test]
fn a_warning_can_be_named() {
    let sandbox = sandbox("//- a.slang\n#warning careful");
    for flags in ["-Wno-user-defined-warning", "-warnings-disable 1,userDefinedWarning"] {
        assert_eq!(sandbox.run(&format!("a.slang {flags}")).expect(0, &[]).stderr, "");
    }
    sandbox.run("a.slang -warnings-as-errors user-defined-warning").expect(1, &["careful"]);
    sandbox.run("a.slang -Wno-such-thing").expect(2, &["'such-thing'"]);
}

#[test]
fn specialize_gives_an_entry_point_its_arguments() {
    let sandbox = sandbox(
        "//- a.slang\nRWByteAddressBuffer o;\n[numthreads(1, 1, 1)] void run<T, let N : int>() { o.Store(0, sizeof(T) * N); }",
    );
    sandbox.run("a.slang -target hlsl -entry run -specialize double -specialize 111").expect(0, &["888"]);
    sandbox.run("a.slang -specialize double").expect(2, &["-entry"]);
}

#[test]
fn a_precompiled_module_gets_one_error_that_says_so() {
    let sandbox =
        sandbox("//- a.slang\nimport lights;\nfloat f(Lamp lamp) { return glow(lamp); }\n//- lights.slang-module");
    let run = sandbox.run("check --format json a.slang").expect(1, &["precompiled", "lights.slang-module"]);
    assert_eq!(run.stdout.lines().count(), 1);
}

#[test]
fn a_source_too_long_for_one_instruction_is_continued() {
    let sandbox = sandbox("");
    sandbox.write("a.slang", "// é padding\r\n".repeat(30_000) + "[numthreads(1, 1, 1)] void run() {}");
    sandbox.run("a.slang -target spirv-asm -g").expect(0, &["DebugSourceContinued", "%uint_30001"]);
    sandbox.run("a.slang -target spirv-asm -g1 -debug-info-include-source").expect(0, &["OpSourceContinued"]);
    sandbox.run("a.slang -target spirv-asm -debug-info-include-source").expect(2, &["-g1"]);
}

#[test]
fn several_files_make_one_module() {
    let sandbox = sandbox(
        "//- a.slang\n#define OWN\nRWBuffer<int> first;\n[numthreads(1, 1, 1)] void run() { first[0] = other(); }
//- b.slang\n#ifdef OWN\n#error macros stay in their file\n#endif\nRWBuffer<int> second;\nint other() { return second[0]; }
//- c.hlsl\n",
    );
    sandbox.run("a.slang b.slang -target spirv-asm").expect(0, &["%first Binding 0", "%second Binding 1"]);
    sandbox.run("b.slang a.slang -target spirv-asm -entry run").expect(0, &["%second Binding 0"]);
    sandbox.run("a.slang c.hlsl -target spirv-asm").expect(2, &["only '.slang' files"]);
}

#[test]
fn a_capability_can_raise_the_version_of_spirv() {
    sandbox(STAGES).run("a.slang -target spirv-asm -capability spirv_1_6").expect(0, &["Version: 1.6"]);
}
