//! `.clang-format` is read as clang-format reads it: both programs format one text under each configuration.

use end_to_end::{Sandbox, tools};

use crate::BINARY;

/// Every key that the formatter reads changes it, and it has nothing on which the two programs differ by design.
const PROBE: &str = "namespace outer {
namespace inner {
enum Kind {
Spot,
Area,
};
}



struct Lamp {
float range;
int pick(int kind, int other) {
switch (kind) {
case 0:
return 1;
default:
break;
}
if (kind > other) {
kind -= other;
other = 0;
} else {
kind += other;
other = 1;
}
int aRatherLongNameForTheResultOfThis = aFunctionWithAnEvenLongerName(anArgument);
return kind;
}
};
}
";

const SHADER: &str = "inner/a.hlsl";
const INHERIT: &str = "BasedOnStyle: InheritParentConfig";

/// Both give the same text, which is returned, or both refuse.
#[track_caller]
fn agreed(files: &[(&str, &str)], style: &str) -> Option<String> {
    let sandbox = Sandbox::new(BINARY, "");
    files.iter().chain(&[(SHADER, PROBE)]).for_each(|(name, text)| sandbox.write(name, text));
    let arguments = [format!("--style={style}"), SHADER.to_owned()];
    let theirs = tools::clang_format().current_dir(sandbox.root()).args(&arguments).output().unwrap();
    let ours = sandbox.command().arg("format").args(&arguments).output().unwrap();

    let messages = String::from_utf8_lossy(&[theirs.stderr, ours.stderr].concat()).into_owned();
    assert_eq!(ours.status.success(), theirs.status.success(), "{files:?} with {style}:\n{messages}");
    // clang-format also names each namespace at its end.
    let printed = String::from_utf8(theirs.stdout).unwrap();
    let lines = printed.lines().map(|line| line.split("// namespace").next().unwrap().trim_end().to_owned() + "\n");
    // It prints nothing for a file that it is told to ignore.
    let expected = if printed.is_empty() { PROBE.to_owned() } else { lines.collect() };
    let text = sandbox.read(SHADER);
    assert!(text == expected, "{files:?} with {style}:\nclang-format gives:\n{expected}\nbut we give:\n{text}");
    ours.status.success().then_some(text)
}

#[track_caller]
fn accepted(configuration: &str) -> String {
    agreed(&[(".clang-format", configuration)], "file").unwrap_or_else(|| panic!("both refuse {configuration:?}"))
}

#[test]
fn each_key_has_its_effect() {
    let plain = accepted("{}");
    let braces = ["Allman", "Linux", "Mozilla", "Stroustrup", "WebKit"].map(|it| format!("BreakBeforeBraces: {it}"));
    let bases = ["Google", "chromium", "Mozilla", "WebKit", "Microsoft"].map(|it| format!("BasedOnStyle: {it}"));
    let wrapped =
        ["AfterFunction", "AfterStruct", "AfterEnum", "AfterNamespace", "AfterControlStatement", "BeforeElse"]
            .map(|it| format!("BreakBeforeBraces: Custom\nBraceWrapping:\n  {it}: true"));
    let others = [
        "IndentWidth: 3",
        "ContinuationIndentWidth: 7",
        "ColumnLimit: 0",
        "ColumnLimit: 100",
        "MaxEmptyLinesToKeep: 2",
        "IndentCaseLabels: true",
        "NamespaceIndentation: All",
        "NamespaceIndentation: Inner",
        "UseTab: Always\nTabWidth: 2",
        "UseTab: ForContinuationAndIndentation\nIndentWidth: 4",
        "DisableFormat: true",
    ];
    for configuration in braces.iter().chain(&bases).chain(&wrapped).map(String::as_str).chain(others) {
        assert_ne!(accepted(configuration), plain, "{configuration}");
    }
}

#[test]
fn every_spelling_of_a_configuration_is_read() {
    let expected = accepted("BasedOnStyle: LLVM\nIndentWidth: 3");
    for configuration in [
        "IndentWidth: 3 # no base",
        "IndentWidth: 3\nBasedOnStyle: LLVM",
        "BasedOnStyle: ''\nIndentWidth: '3'",
        "\u{feff}---\r\nIndentWidth:\t0x3\r\n...\r\n",
        "{\n  \"IndentWidth\": 3,\n  \"BraceWrapping\": {\"AfterEnum\": false}\n}",
        "{\"IndentWidth\":3,\"UseTab\":false}",
        "IndentWidth: 03\nDisableFormat: Off\nIndentCaseLabels: no",
        "ForEachMacros: [\nEACH,\nEVERY\n]\nBraceWrapping: {\nAfterEnum: true\n}\nIndentWidth: 3",
        "IndentWidth: 3\nRawStringFormats:\n  - Language: TextProto\n    BasedOnStyle: Microsoft",
        "IndentWidth: 3\nCommentPragmas: '^ a, IndentWidth: 9 #'",
        "IndentWidth: 3\n---\nLanguage: CSharp\nIndentWidth: 8",
        "Language: Java\nDisableFormat: true\n---\nLanguage: Cpp\nIndentWidth: 3",
        "IndentWidth: 8\n---\nLanguage: Cpp\nIndentWidth: 3\n---\nLanguage: C\nIndentWidth: 5",
        "ColumnLimit: 0\n---\nLanguage: Cpp\nBasedOnStyle: LLVM\nIndentWidth: 3",
        "BasedOnStyle: Mozilla\nBreakBeforeBraces: Custom\nIndentCaseLabels: false\nContinuationIndentWidth: 4\nIndentWidth: 3",
    ] {
        assert_eq!(accepted(configuration), expected, "{configuration}");
    }
    for empty in ["", "# Nothing\n", "---\n...\n", INHERIT] {
        assert_eq!(accepted(empty), accepted("BasedOnStyle: LLVM"), "{empty}");
    }
}

#[test]
fn what_clang_format_dumps_is_read() {
    for base in ["LLVM", "Google", "Mozilla", "WebKit", "Microsoft"] {
        let dump = tools::succeed(tools::clang_format().args(["--dump-config", "--style", base])).unwrap();
        assert_eq!(accepted(&dump), accepted(&format!("BasedOnStyle: {base}")), "{base}");
    }
}

#[test]
fn a_wrong_configuration_formats_nothing() {
    for configuration in [
        "IndentWidth: wide",
        "IndentWidth: [3]",
        "{IndentWidth:3}",
        "{IndentWidth: 3",
        "- IndentWidth",
        "BasedOnStyle: Plain",
        "DisableFormat: maybe",
        "UseTab: sometimes",
        "NamespaceIndentation: Some",
        "BraceWrapping: {AfterControlStatement: often}",
        "Language: Java\n---\nIndentWidth: 5",
        "Language: Cpp\nIndentWidth: 3\n---\nLanguage: Cpp\nIndentWidth: 5",
    ] {
        assert_eq!(agreed(&[(".clang-format", configuration)], "file"), None, "{configuration}");
    }
}

#[test]
fn files_in_several_folders_combine() {
    let outer = "IndentWidth: 3\nBreakBeforeBraces: Custom\nBraceWrapping: {AfterFunction: true}";
    for inner in [
        "ColumnLimit: 100".to_owned(),
        String::new(),
        "Language: CSharp\nIndentWidth: 8".to_owned(),
        format!("{INHERIT}\nBraceWrapping: {{AfterStruct: true}}"),
        format!("{INHERIT}\n---\nLanguage: Cpp\nColumnLimit: 100"),
        format!("{INHERIT}\n---\nLanguage: Cpp\nBasedOnStyle: Google"),
        format!("ColumnLimit: 100\n---\nLanguage: Cpp\n{INHERIT}"),
    ] {
        let files =
            [(".clang-format", outer), ("inner/.clang-format", &inner), ("inner/_clang-format", "IndentWidth: 5")];
        assert!(agreed(&files, "file").is_some() && agreed(&files[..2], "file").is_some(), "{inner}");
    }
    let files = [("_clang-format", outer), ("other.yaml", "IndentWidth: 6")];
    for style in ["file", "WebKit", "{IndentWidth: 5}", &format!("{{{INHERIT}, ColumnLimit: 0}}"), "file:other.yaml"] {
        assert!(agreed(&files, style).is_some(), "{style}");
    }
}

#[test]
fn the_ignore_file_is_read() {
    for (patterns, is_ignored) in
        [("inner/*", true), ("**/*.hlsl", true), ("*.hlsl", false), ("# inner/*\ninner", false)]
    {
        let text = agreed(&[(".clang-format", "{}"), (".clang-format-ignore", patterns)], "file");
        assert_eq!(text.unwrap() == PROBE, is_ignored, "{patterns}");
    }
}
