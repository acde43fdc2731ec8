//! `check` and `compile`: their output, their exit statuses and their handling of bad input.

use expect_test::expect;
use serde_json::{Value, json};

use crate::sandbox;

#[test]
fn help_and_version() {
    let sandbox = sandbox("");
    sandbox.run("--version").expect(0, &[concat!("slang-analyzer ", env!("CARGO_PKG_VERSION"))]);
    for arguments in ["--help", "help", "compile -h"] {
        sandbox.run(arguments).expect(0, &["Usage:", "-target"]);
    }
}

#[test]
fn text_output_shows_the_source() {
    let sandbox = sandbox("//- a.slang\nint one;\n#error not ported yet\n//- b.slang\n#warning slow");
    let run = sandbox.run("check .").expect(1, &[]);
    expect![[r#"
        error[E15900]: #error not ported yet
         --> a.slang:2:2
          |
        2 | #error not ported yet
          |  ^^^^^

        warning[E15901]: #warning slow
         --> b.slang:1:2
          |
        1 | #warning slow
          |  ^^^^^^^

        Checked 2 modules: 1 error and 1 warning.
    "#]]
    .assert_eq(&(run.stdout + &run.stderr));
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    let sandbox = sandbox("//- a.slang\n#error x");
    assert!(!sandbox.run("check a.slang").stdout.contains('\x1b'));
    let forced = sandbox
        .command()
        .args(["check", "a.slang"])
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR")
        .output()
        .unwrap();
    assert!(forced.stdout.contains(&0x1b));
}

#[test]
fn json_has_one_object_a_line_and_covers_imports() {
    let sandbox = sandbox("//- a.slang\nimport lib.b;\n#warning w\n//- lib/b.slang\n\n/* θ */ import absent;");
    let run = sandbox.run("check --format json a.slang").expect(1, &[]);
    let row = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        assert!(row["message"].is_string());
        json!([row["file"], row["line"], row["column"], row["severity"], row["code"]])
    };
    let rows: Vec<_> = run.stdout.lines().map(row).collect();
    assert_eq!(rows, [json!(["lib/b.slang", 2, 16, "error", "E00001"]), json!(["a.slang", 2, 2, "warning", "E15901"])]);
}

#[test]
fn an_error_in_a_shared_import_is_reported_once() {
    let sandbox = sandbox("//- a.slang\nimport c;\n//- b.slang\nimport c;\n//- c.slang\n#error once");
    assert_eq!(sandbox.run("check --format=json .").expect(1, &["once"]).stdout.lines().count(), 1);
}

#[test]
fn warnings_obey_the_flags() {
    let sandbox = sandbox("//- a.slang\n#warning careful");
    sandbox.run("check a.slang").expect(0, &["1 warning"]);
    sandbox.run("check a.slang -warnings-disable 15901").expect(0, &["0 warnings"]);
    sandbox.run("check -warnings-as-errors all a.slang").expect(1, &["1 error"]);
}

#[test]
fn a_lone_file_finds_only_what_the_flags_name() {
    let sandbox = sandbox("//- a.slang\nimport color;\n//- lib/color.slang\n");
    sandbox.run("check a.slang").expect(1, &["color"]);
    sandbox.run("check a.slang -I lib").expect(0, &[]);
    sandbox.run("check .").expect(0, &[]);
}

#[test]
fn a_wrong_call_names_the_cause_and_the_choices() {
    let sandbox = sandbox("//- blur.slang\n//- empty/readme.txt\n");
    for (arguments, parts) in [
        ("chek blur.slang", &["'chek'", "check"][..]),
        ("check", &["no input"]),
        ("check blurr.slang", &["'blurr.slang'", "blur.slang"]),
        ("check empty", &["no shaders", "empty"]),
        ("check blur.slang -hurry", &["'-hurry'", "--help"]),
        ("check blur.slang --format xml", &["'xml'", "json"]),
        ("check blur.slang -I", &["'-I'"]),
        ("compile blur.slang", &["-target", "spirv"]),
        ("compile blur.slang -target dxil", &["'dxil'", "wgsl"]),
        ("compile blur.slang -target ir -stage mash", &["'mash'", "mesh"]),
        ("compile . -target ir", &["not a folder"]),
        ("compile blur.slang -E -o absent/out.txt", &["absent/out.txt", "folder"]),
        ("compile blur.slang -E -o blur.slang", &["inputs"]),
    ] {
        assert_eq!(sandbox.run(arguments).expect(2, parts).stdout, "");
    }
}

#[test]
fn files_as_people_save_them() {
    let text = "// café\nint a;\n#error third line";
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let sandbox = sandbox("");
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.chars().map(|letter| letter as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        sandbox.write("a.slang", bytes);
        sandbox.run("check a.slang").expect(1, &["a.slang:3:2", "1 error"]);
    }
}

#[test]
fn what_is_no_source_file_is_refused() {
    let sandbox = sandbox("//- a.slang\n#include \"huge.h\"");
    std::fs::File::create(sandbox.path("huge.h")).unwrap().set_len(1 << 30).unwrap();
    sandbox.run("check huge.h").expect(2, &["huge.h", "16 MiB"]);
    sandbox.run("check a.slang").expect(1, &["huge.h", "16 MiB"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting_for_it() {
    let sandbox = sandbox("//- a.slang\n#include \"pipe.h\"");
    assert!(std::process::Command::new("mkfifo").arg(sandbox.path("pipe.h")).status().unwrap().success());
    sandbox.run("check pipe.h").expect(2, &["not a regular file"]);
    sandbox.run("check a.slang").expect(1, &["not a regular file"]);
}

#[test]
fn a_failed_compile_leaves_the_output_as_it_was() {
    let sandbox = sandbox("//- a.slang\n#error no\n//- out.spv\nprecious");
    sandbox.run("compile a.slang -target spirv -o out.spv -reflection-json out.json").expect(1, &["a.slang:1"]);
    assert_eq!(sandbox.read("out.spv"), "precious\n");
    assert_eq!(std::fs::read_dir(sandbox.root()).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn an_output_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = sandbox("//- a.slang\nint VALUE;\n//- real.txt\nold");
    symlink("real.txt", sandbox.path("link.txt")).unwrap();
    std::fs::set_permissions(sandbox.path("real.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    sandbox.run("compile -E -DVALUE=renamed a.slang -o link.txt").expect(0, &[]);
    assert_eq!(sandbox.read("real.txt"), "int renamed;\n");
    assert!(sandbox.path("link.txt").is_symlink());
    assert_eq!(sandbox.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_output_keeps_its_encoding_and_line_ends() {
    let sandbox = sandbox("//- a.slang\nint a;");
    let replacing = |old: &[u8]| {
        sandbox.write("out.txt", old);
        sandbox.run("compile -E a.slang -o out.txt").expect(0, &[]);
        std::fs::read(sandbox.path("out.txt")).unwrap()
    };
    assert_eq!(replacing(b"\xEF\xBB\xBFold\r\n"), b"\xEF\xBB\xBFint a;\r\n");
    assert_eq!(replacing(b"\xFF\xFEx\0"), b"\xFF\xFEi\0n\0t\0 \0a\0;\0\n\0");
    assert_eq!(replacing(b"\x03\x02\x23\x07\0\r\n"), b"int a;\n");
}

/// What was inferred for one batch of modules is freed, and the next may need it again.
#[test]
fn a_constant_still_has_its_value_in_the_last_of_many_modules() {
    let sandbox = sandbox("");
    sandbox.write("a.slang", "static const int LENGTH = 1 + 2;");
    for index in 100..400 {
        let element = if index == 399 { 3 } else { 2 };
        sandbox.write(&format!("m{index}.slang"), format!("import a; int f(int v[LENGTH]) {{ return v[{element}]; }}"));
    }
    let output = sandbox.run("check --format json .");
    assert_eq!(output.stdout.lines().count(), 1, "{}", output.stdout);
    assert!(output.stdout.contains("m399.slang"), "{}", output.stdout);
}

#[cfg(unix)]
#[test]
fn an_output_that_names_an_open_descriptor_is_added_to_its_file() {
    let sandbox = sandbox("//- a.slang\nint a;");
    std::os::unix::fs::symlink("/dev/stdout", sandbox.path("link")).unwrap();
    for (output, descriptor) in [("/dev/stdout", 1), ("link", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)] {
        sandbox.write("log", "earlier\r\n");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("\"$0\" compile -E a.slang -o {output} {descriptor}>> log")]);
        assert!(shell.arg(sandbox.command().get_program()).current_dir(sandbox.root()).status().unwrap().success());
        assert_eq!(sandbox.read("log"), "earlier\r\nint a;\n", "{output}");
    }
}

#[cfg(unix)]
#[test]
fn an_output_is_written_through_a_link_to_a_file_that_is_not_there_yet() {
    let sandbox = sandbox("//- a.slang\n[numthreads(1, 1, 1)] void main() {}");
    std::os::unix::fs::symlink("real.txt", sandbox.path("link.txt")).unwrap();
    sandbox.run("compile a.slang -target hlsl -o link.txt -reflection-json real.txt").expect(2, &["both name"]);
    sandbox.run("compile -E a.slang -o link.txt").expect(0, &[]);
    assert!(sandbox.path("link.txt").is_symlink() && sandbox.read("real.txt").contains("main"));
}

#[test]
fn a_read_only_output_is_refused_before_anything_is_written() {
    let sandbox = sandbox("//- a.slang\n[numthreads(1, 1, 1)] void main() {}\n//- out.txt\nlocked");
    let mut permissions = sandbox.path("out.txt").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path("out.txt"), permissions).unwrap();
    sandbox.run("compile a.slang -target hlsl -o out.txt -reflection-json out.json").expect(2, &["read-only"]);
    assert_eq!((sandbox.read("out.txt").as_str(), sandbox.path("out.json").exists()), ("locked\n", false));
}

#[test]
fn an_environment_chooses_the_version_of_spirv() {
    let sandbox = sandbox("//- a.frag\n#version 450\nvoid main() { discard; }");
    for (flags, version) in [
        ("--target-env vulkan1.0", "1.0"),
        ("--target-env=vulkan1.1", "1.3"),
        ("--target-env vulkan1.2", "1.5"),
        ("--target-env vulkan1.3", "1.6"),
        ("--target-env opengl", "1.0"),
        ("--target-env spirv1.4 --target-env vulkan1.1", "1.4"),
    ] {
        let version = format!("; Version: {version}");
        sandbox.run(&format!("compile a.frag -target spirv-asm {flags}")).expect(0, &[&version, "OpKill"]);
    }
}

#[test]
fn compile_takes_the_evident_entry_point_or_says_what_to_pass() {
    let sandbox = sandbox(
        "//- main.hlsl\nfloat4 main(float4 at : SV_Position) : SV_Target { return at; }
//- two.hlsl\nfloat4 place() : SV_Position { return 0; } float4 shade() : SV_Target { return 1; }
//- bare.hlsl\nvoid main() {}
//- broken.hlsl\nvoid main() { missing(); }
//- bare.glsl\n#version 450\nvoid main() {}",
    );
    let compile = |file: &str| sandbox.run(&format!("compile {file} -target spirv-asm"));
    compile("main.hlsl").expect(0, &["OpEntryPoint Fragment"]);
    compile("two.hlsl").expect(2, &["'-entry place -stage vertex' or '-entry shade -stage fragment'"]);
    compile("bare.hlsl").expect(2, &["the stage of `main` is not known", "[shader("]);
    compile("broken.hlsl").expect(1, &["`missing` is not declared"]);
    compile("bare.glsl").expect(2, &["the stage of `main` is not known", "#pragma shader_stage"]);
}

#[test]
fn a_built_in_of_another_language_gets_its_name_in_this_one() {
    let sandbox = sandbox("//- a.frag\n#version 450\nfloat3 tint;\n//- b.hlsl\nvec2 f() { return mix(0, 1, 0.5); }");
    sandbox.run("check a.frag").expect(1, &["did you mean `vec3`?"]);
    sandbox.run("check b.hlsl").expect(1, &["did you mean `float2`?", "did you mean `lerp`?"]);
}

#[test]
fn a_warning_can_be_explained_by_either_letter() {
    let explain = |code: &str| sandbox("").run(&format!("explain {code}")).expect(0, &["E41012"]).stdout;
    assert_eq!(explain("W41012"), explain("E41012"));
}
