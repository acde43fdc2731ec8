use expect_test::{Expect, expect};

use super::Project;

/// The first items.
fn check(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let items =
        crate::completions(project.db(), project.cursor(), Default::default()).into_iter().flat_map(|list| list.items);
    expected.assert_eq(&items.take(8).map(|item| item.label).collect::<Vec<_>>().join(" "));
}

fn check_first(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let item = crate::completions(project.db(), project.cursor(), Default::default()).unwrap().items.remove(0);
    let docs = item.docs(project.db()).map(|docs| docs.to_plain_text());
    expected.assert_eq(&format!("{:?}\n{:?}\n{docs:?}", item.detail, item.snippet));
}

#[test]
fn an_edit_in_a_body_infers_only_that_body() {
    let mut project = Project::new("struct S { int a; } int g(S s) { return s.a; } void f(S s) { s.$0 }");
    let complete =
        |project: &Project| assert!(crate::completions(project.db(), project.cursor(), Default::default()).is_some());
    complete(&project);
    project.0.edit("/main.slang", "s. }", "s.; g(s); }");
    let executed = project.0.executed(|| complete(&project));
    assert_eq!(executed.iter().filter(|query| *query == "infer").count(), 1, "{executed:?}");
}

#[test]
fn punctuation_only_triggers_where_it_starts_something() {
    let triggered = crate::CompletionOptions { is_triggered: true, ..Default::default() };
    for (fixture, opens) in [("void f(int a[2]) { a[$0", false), ("[$0", true), ("bool f(int a) { return a >$0", false)]
    {
        let project = Project::new(fixture);
        assert_eq!(crate::completions(project.db(), project.cursor(), triggered).is_some(), opens, "{fixture}");
    }
}

#[test]
fn each_dialect_is_offered_its_own_names() {
    let offers = |file: &str, typed: &str, label: &str| {
        let project = Project::new(&format!("//- /{file}\nStructuredBuffer<int> data; void f() {{ {typed}$0 }}"));
        let mut items =
            crate::completions(project.db(), project.cursor(), Default::default()).into_iter().flat_map(|it| it.items);
        items.any(|item| item.label == label)
    };
    for (typed, label, in_slang, in_hlsl) in [
        ("fm", "fmod", true, true),
        ("fm", "fmax", true, false),
        ("def", "defer", true, false),
        ("data.", "Load", true, true),
        ("data.", "getCount", true, false),
        ("tex", "tex2Dlod", false, true),
    ] {
        assert_eq!((offers("a.slang", typed, label), offers("a.hlsl", typed, label)), (in_slang, in_hlsl), "{label}");
    }
}

#[test]
fn members() {
    check(
        "struct S { int a; private int hidden; static int count; void run() {} } void f(S s) { s.$0 }",
        expect!["a run count"],
    );
    check("struct S { int a; static int count; struct Inner {} } void f() { S.$0 }", expect!["count Inner"]);
    check(
        "struct S { float2 a; } ConstantBuffer<S> c; float f() { return c.$0.x; }",
        expect!["a kind descriptorAccess"],
    );
    check("interface I { int id(); } void f<T : I>(T t) { t.$0(); }", expect!["id"]);
    check(
        "struct S : IDifferentiable { float weight; int id; } void f(S.Differential d) { d.$0 }",
        expect!["weight dzero dadd"],
    );
    check("namespace n { int a; void g() {} } void f() { n::$0 }", expect!["a g"]);
    check(
        "
        struct S { int a; }
        #define ID(e) e
        void f(S s) { ID(s.$0); }
        ",
        expect!["a"],
    );
    check(
        "
        struct S { int a; }
        void f(S s) {
            let v = s.$0
            float next = 1;
        }
        ",
        expect!["a"],
    );
}

#[test]
fn swizzles_include_what_is_typed() {
    check("void f(float2 v) { v.$0 }", expect!["x y xy r g rg getCount equals"]);
    check("void f(float3 v) { float3 w = v.zx$0; }", expect!["zx zxx zxy zxz xyz rgb xy x"]);
    check("void f(float2x2 m) { m.$0 }", expect!["_m00 _11 _m01 _12 _m10 _21 _m11 _22"]);
}

#[test]
fn scope_is_nearest_first() {
    check(
        "int quux0; struct S { int quux1; void f(int quux2) { int quux3; { int quux4; } quux$0; int quux5; } }",
        expect!["quux3 quux2 quux1 quux0"],
    );
    check("void f() { for (int zzi = 0;;) {} for (int zzj = 0;;) zz$0", expect!["zzj"]);
}

#[test]
fn the_expected_type_comes_first() {
    check("void g(float2 v); void f(float2 qqa, int qqb) { g(qq$0", expect!["qqa qqb"]);
    check("float2 f(float2 qqa, int qqb) { return qq$0; }", expect!["qqa qqb"]);
    check("enum Mode { Fast, Exact } void f(Mode m) { if (m == Mode.$0", expect!["Fast Exact"]);
    check("enum Zq { Fast, Exact } void f() { Zq m = Zq$0; }", expect!["Zq Zq.Fast Zq.Exact"]);
}

#[test]
fn keywords_types_and_macros() {
    check("void f() { whil$0 }", expect!["while while loop IRWPhysicalBuffer do-while loop"]);
    check("RWStructuredBuf$0", expect!["RWStructuredBuffer"]);
    check(
        "
        #define QQ_LIMIT 1
        int a = QQ$0;
        ",
        expect!["QQ_LIMIT"],
    );
}

#[test]
fn nothing_in_comments_numbers_and_new_names() {
    check("// flo$0", expect![[r#""#]]);
    check("float a = 1.$0", expect![[r#""#]]);
    check("void f() { float col$0 }", expect![[r#""#]]);
}

#[test]
fn attributes_semantics_and_directives() {
    check(
        "[vk::$0] int a;",
        expect!["binding location push_constant constant_id index offset shader_record specialization_constant"],
    );
    assert_eq!(Typist::new().labels("float4 f() : SV_Target2$0 {}")[0], "SV_Target2");
    assert_eq!(Typist::new().labels("struct S { float2 a : UV_SET; float2 b : UV$0 }")[..2], ["UV", "UV_SET"]);
    check(
        r#"[shader("$0")] void f() {}"#,
        expect!["vertex hull domain geometry fragment compute raygeneration intersection"],
    );
    check("#ifn$0", expect!["ifndef"]);
}

#[test]
fn paths() {
    check(
        "
        import $0
        //- /lib/tone-map.slang
        //- /lib/common.h
        //- /lib/deep/a.slang
        //- /other.slang
        ",
        expect!["lib other"],
    );
    check(
        "
        import lib.$0;
        //- /lib/tone-map.slang
        //- /lib/common.h
        //- /lib/deep/a.slang
        //- /other.slang
        ",
        expect!["deep tone_map"],
    );
    check(
        r#"
        #include "lib/c$0"
        //- /lib/tone-map.slang
        //- /lib/common.h
        //- /lib/deep/a.slang
        //- /other.slang
        "#,
        expect!["common.h deep tone-map.slang"],
    );
}

#[test]
fn an_inactive_branch() {
    check(
        "
        struct S { int a; }
        #if 0
        void f(S s) { s.$0 }
        #endif
        ",
        expect!["a"],
    );
}

#[test]
fn a_missing_requirement() {
    check_first(
        "
        interface I {
            /// Moves on.
            [mutating] int step(float dt);
        }
        struct S : I { st$0 }
        ",
        expect![[r#"
            Some("[mutating] int step(float dt)")
            Some(Snippet("[mutating] int step(float dt)\n{\n\t$0\n}"))
            Some("[mutating] int S.step(float dt)\n\nMoves on.")"#]],
    );
}

#[test]
fn details_and_docs() {
    check_first(
        "
        /// Halves.
        float qqHalf(float x);
        void f() { qq$0 }
        ",
        expect![[r#"
            Some("(float x) -> float")
            None
            Some("float qqHalf(float x)\n\nHalves.")"#]],
    );
}

#[test]
fn a_template_offers_the_members_that_its_instances_have() {
    check(
        "
        //- /main.hlsl
        struct Box { float width, area; };
        struct Disc { float radius, area; };
        template<typename T> void measure(T shape) { shape.$0 }
        void f(Box box, Disc disc) { measure(box); measure(disc); }
        ",
        expect!["width area radius"],
    );
}

/// Lists for one text after another, in one database so that the library is parsed once.
struct Typist(Project);

impl Typist {
    fn new() -> Self {
        Self(Project::new(""))
    }

    /// `fixture` is one file.
    fn items(&mut self, fixture: &str) -> Vec<crate::Completion> {
        self.0.replace_with(fixture);
        crate::completions(self.0.db(), self.0.cursor(), Default::default()).map_or_else(Vec::new, |list| list.items)
    }

    fn labels(&mut self, fixture: &str) -> Vec<String> {
        self.items(fixture).into_iter().map(|item| item.label).collect()
    }
}

#[test]
fn no_list_for_a_name_that_is_being_declared() {
    let mut typist = Typist::new();
    let in_bodies = [
        "uint* co$0",
        "float **co$0",
        "Light *co$0",
        "Unknown* co$0",
        "vector<float, 3> co$0",
        "Ptr<vector<int, 2>> co$0",
        "float[2] co$0",
        "const float co$0",
        "float a = 1, co$0",
        "let co$0",
        "for (int co$0)",
        "for (uint* co$0)",
        "if (let co$0)",
        "let g = (float co$0)",
        "float co$0\n    sin(1.0);",
    ];
    let elsewhere = [
        "void f<T$0",
        "void f<T, U$0",
        "void f<let N$0",
        "struct S<T$0",
        "struct S { float co$0 }",
        "struct S { float* co$0 }",
        "struct S { int a; } co$0",
        "void f(float a, inout Light co$0)",
        "enum E { A, co$0 }",
        "typedef float co$0",
        "cbuffer co$0",
        "namespace co$0",
        "#define co$0",
        "#define F(a, co$0",
    ];
    let bodies = in_bodies.map(|code| format!("void f() {{\n    {code}\n}}"));
    for code in bodies.iter().map(String::as_str).chain(elsewhere) {
        assert_eq!(typist.labels(&format!("struct Light {{}};\n{code}")), [""; 0], "{code}");
    }
    for code in ["main.hlsl\ntemplate<typename T$0", "main.hlsl\nTexture2D<float> co$0", "main.frag\nin vec3 co$0"] {
        assert_eq!(typist.labels(&format!("//- /{code}")), [""; 0], "{code}");
    }
}

#[test]
fn a_word_that_may_be_new_comes_first() {
    let mut typist = Typist::new();
    for (code, first) in [
        ("#define LIGHT_HEIGHT 1\n#ifndef LIGHT_H$0", "LIGHT_H"),
        ("struct counter {} func f(count$0", "count"),
        ("//- /main.frag\n#version 450\nstruct LightData { int a; };\nuniform Light$0", "Light"),
        ("//- /main.frag\n#version 450\nuniform sam$0", "sampler2D"),
    ] {
        assert_eq!(typist.labels(code)[0], first, "{code}");
    }
}

#[test]
fn a_use_after_a_type_or_an_operator_has_a_list() {
    let mut typist = Typist::new();
    for body in
        ["return a * qq$0", "return (float) qq$0", "return a < 1 && a > qq$0", "if (a > 0) qq$0", "[branch] if (qq$0)"]
    {
        assert_eq!(typist.labels(&format!("float f(float a, float qqB) {{ {body} }}"))[0], "qqB", "{body}");
    }
}

#[test]
fn the_likeliest_comes_first() {
    let mut typist = Typist::new();
    for (body, first) in [
        ("float a, b; fl$0", "float"),
        ("float3 n = n$0", "normalize"),
        ("float d = do$0", "dot"),
        ("float2 p = fl$0", "float2"),
        ("fl$0 p = v.xy;", "float2"),
        ("float qqUsed = 1, qqFresh = 2; v *= qqUsed; v.x = qq$0", "qqFresh"),
        ("float qqWidth, qqHeight; float height = qq$0", "qqHeight"),
        ("v = cross(v, v); v = cosh(v); v = cross(v, v); v = c$0", "cross"),
    ] {
        assert_eq!(typist.labels(&format!("void f(float3 v) {{\n{body}\n}}"))[0], first, "{body}");
    }
}

#[test]
fn each_snippet_is_valid_as_it_stands() {
    let mut typist = Typist::new();
    for dialect in dialect::Dialect::ALL {
        for snippet in dialect.idioms().snippets() {
            let (before, after) = match snippet.place {
                dialect::SnippetPlace::Statement => ("void f(int count) {\n", "\n}"),
                _ => ("struct Constants { int a; }; struct Payload { int a; };\n", ""),
            };
            let (extension, version) = match (dialect.rules().preprocessor.has_profiles, snippet.place) {
                (true, dialect::SnippetPlace::EntryPoint(stage)) => (&stage.name()[..4], "#version 450\n"),
                (true, _) => ("frag", "#version 450\n"),
                (false, _) => (dialect.name(), ""),
            };
            let fixture = |code: &str| format!("//- /main.{extension}\n{version}{before}{code}{after}");

            let items = typist.items(&fixture(&format!("{}$0", &snippet.label[..2])));
            let item = items.into_iter().find(|item| item.label == snippet.label).expect(snippet.label);
            let text = item.snippet.unwrap().to_plain_text();
            typist.0.replace_with(&fixture(&text));
            assert_eq!(typist.0.errors(), [""; 0], "{text}");
        }
    }
}

#[test]
fn argument_placeholders() {
    let snippet = |call: &str| {
        let project = Project::new(&format!("void qqDraw(int first, int count, int step = 1); void f() {{ {call} }}"));
        let options = crate::CompletionOptions { argument_placeholders: true, ..Default::default() };
        let item = crate::completions(project.db(), project.cursor(), options).unwrap().items.remove(0);
        item.snippet.map(|snippet| snippet.as_str().to_owned())
    };
    assert_eq!(snippet("qq$0").as_deref(), Some("qqDraw(${1:first}, ${2:count})$0"));
    assert_eq!(snippet("qq$0(1, 2);"), None);
}
