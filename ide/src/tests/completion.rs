use expect_test::{Expect, expect};

use super::Project;

/// The first items.
fn check(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let items = crate::completions(project.db(), project.cursor(), false).into_iter().flat_map(|list| list.items);
    expected.assert_eq(&items.take(8).map(|item| item.label).collect::<Vec<_>>().join(" "));
}

fn check_first(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let item = crate::completions(project.db(), project.cursor(), false).unwrap().items.remove(0);
    let docs = item.docs(project.db()).map(|docs| docs.to_plain_text());
    expected.assert_eq(&format!("{:?}\n{:?}\n{docs:?}", item.detail, item.template));
}

#[test]
fn an_edit_in_a_body_infers_only_that_body() {
    let mut project = Project::new("struct S { int a; } int g(S s) { return s.a; } void f(S s) { s.$0 }");
    let complete = |project: &Project| assert!(crate::completions(project.db(), project.cursor(), false).is_some());
    complete(&project);
    project.0.edit("/main.slang", "s. }", "s.; g(s); }");
    let executed = project.0.executed(|| complete(&project));
    assert_eq!(executed.iter().filter(|query| *query == "infer").count(), 1, "{executed:?}");
}

#[test]
fn punctuation_only_triggers_where_it_starts_something() {
    for (fixture, opens) in [("void f(int a[2]) { a[$0", false), ("[$0", true), ("bool f(int a) { return a >$0", false)]
    {
        let project = Project::new(fixture);
        assert_eq!(crate::completions(project.db(), project.cursor(), true).is_some(), opens, "{fixture}");
    }
}

#[test]
fn each_dialect_is_offered_its_own_names() {
    let offers = |file: &str, typed: &str, label: &str| {
        let project = Project::new(&format!("//- /{file}\nStructuredBuffer<int> data; void f() {{ {typed}$0 }}"));
        let mut items = crate::completions(project.db(), project.cursor(), false).into_iter().flat_map(|it| it.items);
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
    check("void f(float3 v) { float3 w = v.zx$0; }", expect!["zx xyz zxx zxy zxz rgb add sub"]);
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
    check("void f() { whil$0 }", expect!["while IRWPhysicalBuffer"]);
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
        expect!["binding location index offset push_constant shader_record constant_id specialization_constant"],
    );
    check(
        "float4 f() : SV_Target2$0 {}",
        expect![
            "SV_Target2 SV_Barycentrics SV_ClipDistance SV_Coverage SV_CullDistance SV_CullPrimitive SV_Depth SV_DepthGreaterEqual"
        ],
    );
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
            Some(("[mutating] int step(float dt)\n{\n\t", "\n}"))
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
