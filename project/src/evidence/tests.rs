//! What each kind of file yields.

use std::path::Path;

use super::ClueKind::{self, *};
use super::scan::{Role, scan};

/// The clues of these kinds, each as `NAME` or `NAME=VALUE|VALUE`.
fn found(file: &str, text: &str, kinds: &[ClueKind]) -> String {
    let path = Path::new(file);
    let clues = scan(path, Role::of(path).unwrap(), text.as_bytes()).clues;
    let mut spelled: Vec<_> = (clues.iter().filter(|clue| kinds.contains(&clue.kind)))
        .map(|clue| [clue.name.clone(), clue.values.join("|")].join("=").trim_end_matches('=').to_owned())
        .collect();
    spelled.dedup();
    spelled.join(" ")
}

#[test]
fn build_files_give_definitions() {
    for (file, text, expected) in [
        ("CMakeLists.txt", "COMMAND slangc -DTAPS=4 -D WIDE -DLEVEL=${level})", "TAPS=4 WIDE LEVEL"),
        ("a.cmake", "add_shader(blur.slang DEFINES TAPS=4 ${MORE})", "TAPS=4"),
        ("a.cmake", "target_compile_definitions(game\n  TAPS=4\n  FOG)\nset(OTHER 1)", "TAPS=4 FOG"),
        ("meson.build", "args = ['-D', 'TAPS=4', '-DFOG']", "TAPS=4 FOG"),
        ("Makefile", "DEFINES += TAPS=4 $(MORE)\nall: OTHER", "TAPS=4"),
        ("a.vcxproj", "<PreprocessorDefinitions>TAPS=4;FOG;%(Inherited)</Pre", "TAPS=4 FOG"),
        ("a.bat", "dxc /D TAPS=4 /Data/a.hlsl\nrem /D OLD", "TAPS=4"),
        ("shaders.cfg", "blur.hlsl -T cs -D MODE={0,1}", "MODE=0|1"),
        ("compile_commands.json", r#"{ "command": "slangc -DTAPS=4 a-Dash.slang" }"#, "TAPS=4"),
        ("build.rs", r#"command.arg(format!("-DTAPS={taps}")).arg("-DFOG=1");"#, "TAPS FOG=1"),
        ("a.sh", "# slangc -DOLD\nslangc -DNEW", "NEW"),
    ] {
        assert_eq!(found(file, text, &[Flag]), expected, "{text}");
    }
}

#[test]
fn build_files_give_folders_and_shaders() {
    for (file, text, expected) in [
        ("a.sh", "slangc -I../lib -I \"$ROOT/sdk\" fx/Blur.cs.slang", "../lib $ROOT/sdk blur.cs.slang"),
        ("a.cmake", "include_directories(${ROOT}/sdk lib)", "${ROOT}/sdk lib"),
        ("a.props", r"<AdditionalIncludeDirectories>$(Dir)..\sdk;lib</A>", r"$(Dir)..\sdk lib"),
    ] {
        assert_eq!(found(file, text, &[IncludeFolder, ShaderName]), expected, "{text}");
    }
}

#[test]
fn a_literal_beside_a_name_is_its_value() {
    for (file, text, expected) in [
        ("a.cpp", r#"list.add("WIDTH", "64");"#, "WIDTH=64"),
        ("a.cpp", r#"list.add("WIDTH", std::to_string((uint32_t)64));"#, "WIDTH=64"),
        ("a.cpp", r#"list.add("WIDTH", std::to_string(width));"#, "WIDTH"),
        ("a.cpp", r#"list.add("WIDTH", std::to_string(2 * width));"#, "WIDTH"),
        ("a.cpp", r#"list.add("WIDTH", widthOfLevel(2));"#, "WIDTH"),
        ("a.cpp", r#"list["FOG"] = hasFog ? "1" : "0";"#, "FOG=1|0"),
        ("a.cpp", r#"Macro list[] = { { L"TEXEL", L"float4" } };"#, "TEXEL=float4"),
        ("a.cpp", r#"names = { "FOG", "RAIN" };"#, "FOG RAIN"),
        ("a.cpp", r##"source = "#define WIDTH 64\n#define HEIGHT " + height;"##, "WIDTH=64 HEIGHT"),
        ("a.cs", r#"list.Add("FOG", true);"#, "FOG=1"),
        ("a.rs", r#"vec![("WIDTH".into(), 64.to_string()), ("FOG", if fog { "1" } else { "0" })]"#, "WIDTH=64 FOG=1|0"),
        ("a.py", "options = {'WIDTH': 64, 'FOG': '1' if fog else '0'}", "WIDTH=64 FOG=1|0"),
        ("a.json", r#"{ "flags": ["WIDTH=64", "FOG"] }"#, "WIDTH=64 FOG"),
    ] {
        assert_eq!(found(file, text, &[HostDefinition, HostString]), expected, "{text}");
    }
}

#[test]
fn the_name_of_a_variable_is_no_macro() {
    let text = "vars[\"gColor\"] = 1;\n#define NAME \"gDepth\"\n// add(\"OLD\");\naddDefine(\"kWidth\", \"wide\");";
    assert_eq!(found("a.cpp", text, &[HostDefinition, HostString]), "kWidth=wide");
}

#[test]
fn a_name_that_is_completed_is_a_prefix() {
    let text = r#"add("has_" + name); add(f"LAYER{index}"); format("USE_%s", name); join("path" + name);"#;
    assert_eq!(found("a.py", text, &[HostPrefix, HostString]), "has_ LAYER USE_");
}

#[test]
fn shaders_tell_what_they_demand_and_declare() {
    let text = "
        #if !defined(WIDTH) || \\
            !defined HEIGHT
        // The application sets both.
        #error no size
        #endif
        #pragma multi_compile_local FOG RAIN
        #define has(name) has_##name
        #define LIMIT 4
        static const uint TAPS = TAP_COUNT + 1;
        int f() { return DEPTH; }
    ";
    assert_eq!(found("a.hlsli", text, &[Guard, Keyword]), "WIDTH HEIGHT FOG RAIN");
    assert_eq!(found("a.hlsli", text, &[PastedPrefix, ConstantValue]), "has_ TAP_COUNT");
    assert_eq!(found("a.hlsli", text, &[Declaration]), "LIMIT TAPS");
}

#[test]
fn any_bytes_can_be_scanned() {
    let pieces: [&[u8]; 12] =
        [b"\"", b"-D", b"AB_", b"=", b"{", b"\xFF", b"\n", b"#define ", b"defines(", b".slang ", b"-I", b"\xC3\xA9"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let text: Vec<u8> = (0..40).flat_map(|_| pieces[random.usize(..pieces.len())]).copied().collect();
        let lines = text.split(|&byte| byte == b'\n').count() as u32;
        for role in [Role::Shader, Role::BuildFile, Role::HostCode] {
            assert!(scan(Path::new("a"), role, &text).clues.iter().all(|clue| clue.place.line < lines));
        }
    }
}
