use expect_test::{Expect, expect};

use super::Project;

fn check_for(fixture: &str, api: hir::layout::Api, expected: Expect) {
    let project = Project::new(fixture);
    let hover = crate::hover(project.db(), project.cursor(), &hir::layout::Options { api, ..Default::default() });
    expected.assert_eq(&hover.map_or_else(String::new, |hover| hover.markup.to_plain_text().replace("\n\n", "\n")));
}

fn check(fixture: &str, expected: Expect) {
    check_for(fixture, hir::layout::Api::Vulkan, expected);
}

fn check_expansion(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    expected.assert_eq(&crate::expand_macro(project.db(), project.cursor()).unwrap().text);
}

#[test]
fn a_function_shows_its_signature_and_comment() {
    check(
        r"
        import tone;
        float3 f(float3 c) { return com$0press(c); }
        //- /tone.slang
        /// Maps radiance into the unit range.
        /// \param[in] white What becomes 1.
        float3 compress(float3 colour, float white = 4.0) { return colour / white; }
        ",
        expect![[r#"
            float3 compress(float3 colour, float white = 4.0)
            Maps radiance into the unit range.
            - `white`: What becomes 1."#]],
    );
}

#[test]
fn a_generic_call_shows_its_arguments() {
    check(
        "T pick<T>(T a, T b) { return a; } void f() { pi$0ck(1.0, 2.0); }",
        expect!["float pick<float>(float a, float b)"],
    );
    check("void f<T : IFloat, let N : int = 2>($0T x) {}", expect!["T : IFloat"]);
}

#[test]
fn the_library_has_docs() {
    check(
        "float f(float t) { return le$0rp(0.0, 1.0, t); }",
        expect![[r#"
        float lerp<float>(float x, float y, float s)
        The straight blend from `x`, where `s` is 0, to `y`, where it is 1."#]],
    );
}

#[test]
fn variables_show_their_types() {
    check("void f(float4 v) { let h$0alves = v.xy * 2; }", expect!["float2 halves"]);
    check("void f(inout int $0count) {}", expect!["inout int count"]);
    check("float f(float4 v) { return v.z$0w.x; }", expect!["float2 zw"]);
    check("struct S { int a; int get() { return th$0is.a; } }", expect!["S this"]);
    check(
        "
        void f() {
            // In metres.
            float depth = 1;
            dep$0th++;
        }
        ",
        expect![[r#"
            float depth
            In metres."#]],
    );
}

#[test]
fn constants_show_their_values() {
    check(
        "static const int N = 4; static const uint MA$0SK = (1 << (N * 3)) - 1;",
        expect!["static const uint MASK = 4095 /* 0xfff */"],
    );
    check("enum Mode { A = 2, B$0 }", expect!["Mode.B = 3"]);
    check("static const float TH$0IRD = 1.0 / 4;", expect!["static const float THIRD = 0.25"]);
}

#[test]
fn macros_show_their_definition_and_expansion() {
    check(
        "
        // Squares.
        #define SQ(x) ((x) * (x))
        int a = S$0Q(1 + 2);
        ",
        expect![[r#"
            #define SQ(x) ((x) * (x))
            Squares.
            Expands to:
            ((1 + 2) * (1 + 2))"#]],
    );
    check(
        "
        #define N 4
        int a[$0N];
        ",
        expect!["#define N 4"],
    );
    check(
        "
        #ifdef MIS$0SING
        #endif
        ",
        expect!["MISSING // not defined"],
    );
}

#[test]
fn structs_and_fields_show_their_layout() {
    check(
        "struct $0Light { float power; float2 cone; };",
        expect![[r#"
        struct Light
        Size 16, alignment 16 in a constant buffer (std140)
        Size 16, alignment 8 in a structured buffer (std430)"#]],
    );
    check(
        "struct Light { float $0power; float3 position; };",
        expect![[r#"
        float Light.power
        Offset 0, size 4, then 12 bytes of padding"#]],
    );
    check_for(
        "cbuffer C { float3 a; float2 $0b; };",
        hir::layout::Api::Direct3D,
        expect![[r#"
        float2 b
        Offset 16, size 8"#]],
    );
    check("struct Pair<T> { T $0first; };", expect!["T Pair<T>.first"]);
}

#[test]
fn resources_show_their_bindings() {
    check(
        "Texture2D a; [vk::binding(3, 1)] SamplerState $0s;",
        expect![[r#"
        SamplerState s
        Vulkan: set 1, binding 3"#]],
    );
    check_for(
        "Texture2D a; Texture2D $0b;",
        hir::layout::Api::Direct3D,
        expect![[r#"
        Texture2D<float4> b
        Direct3D: register(t1, space0)"#]],
    );
    check(
        "struct M { float4 tint; Texture2D $0map; }; ParameterBlock<M> material;",
        expect![[r#"
        Texture2D<float4> M.map
        Vulkan: set 0, binding 1"#]],
    );
    check(
        r#"[shader("vertex")] float4 main(float3 p : POSITION, float2 $0uv : TEXCOORD0) : SV_Position { return 0; }"#,
        expect![[r#"
            float2 uv : TEXCOORD0
            Vulkan: location 1"#]],
    );
}

#[test]
fn semantics_attributes_and_modules() {
    check(
        "float4 f() : SV_Tar$0get1 { return 0; }",
        expect![[r#"
        float4 : SV_Target1
        The colour for the render target with this number."#]],
    );
    check(
        "[numthr$0eads(1, 1, 1)] void f() {}",
        expect![[r#"
        [numthreads(int x, int y, int z)]
        The size of a thread group."#]],
    );
    check(
        "
        import util.no$0ise;
        //- /util/noise.slang
        ",
        expect![[r#"
            module util.noise
            `/util/noise.slang`"#]],
    );
}

#[test]
fn an_implementation_inherits_docs() {
    check(
        "
        interface IShape {
            /// In square metres.
            float area();
        }
        struct Dot : IShape { float ar$0ea() { return 0; } }
        ",
        expect![[r#"
            float Dot.area()
            In square metres."#]],
    );
}

#[test]
fn a_call_that_fits_nothing_still_shows_an_overload() {
    check(
        "void g(int a) {} void g(int a, int b) {} void f() { $0g(",
        expect![[r#"
        void g(int a)
        One of 2 overloads; the arguments single out none."#]],
    );
}

#[test]
fn a_macro_expands_into_lines() {
    check_expansion(
        "
        #define PAIR(T) struct T##Pair { T values[2] = { 0, 0 }; T sum() { return values[0] + values[1]; } };
        PA$0IR(float)
        ",
        expect![[r#"
            struct floatPair
            {
                float values[2] = { 0, 0 };
                float sum()
                {
                    return values[0] + values[1];
                }
            };"#]],
    );
}

#[test]
fn a_register_shows_its_class() {
    check(
        "Texture2D t : register(t$03, space1);",
        expect![[r#"
        t3
        Shader resource register 3."#]],
    );
}

#[test]
fn a_struct_has_the_layout_of_the_memory_that_holds_it() {
    const VERTEX: &str = "struct $0Vertex { float3 position; float3 normal; float2 uv; };";
    let scalar = || {
        expect![[r#"
        struct Vertex
        Size 32, alignment 4 behind a pointer (scalar)"#]]
    };
    check(&format!("{VERTEX} struct Scene {{ Vertex* vertices; }}; ConstantBuffer<Scene> scene;"), scalar());
    check(&format!("{VERTEX} float f(uint64_t address) {{ return ((Vertex*)address).uv.x; }}"), scalar());
    check(
        &format!("{VERTEX} [vk::push_constant] Vertex pushed; uniform Vertex* behind;"),
        expect![[r#"
        struct Vertex
        Size 48, alignment 16 in a push constant (std430)
        Size 32, alignment 4 behind a pointer (scalar)"#]],
    );
}

#[test]
fn a_template_shows_its_parameters_and_a_call_its_arguments() {
    let text = "//- /main.hlsl\nstruct List { typedef int Item; };
        template<typename T, bool last> typename T::Item pick(T list);
        int f(List list) { return pick<List, true>(list); }";
    check(&text.replace("pick(", "pi$0ck("), expect!["T::Item pick<typename T, bool last>(T list)"]);
    check(&text.replace("pick<", "pi$0ck<"), expect!["int pick<List, true>(List list)"]);
}

#[test]
fn a_derivative_shows_its_signature() {
    check(
        "[Differentiable] float g(float x) { return x; } void f() { fwd$0_diff(g)(diffPair(1.0)); }",
        expect!["DifferentialPair<float> fwd_diff(g)(DifferentialPair<float> x)"],
    );
}

#[test]
fn a_function_shows_what_its_calls_need() {
    check(
        "void reject() { discard; } float total() { reject(); return WaveActiveSum(1.0); } void f() { tot$0al(); }",
        expect![[r#"
            float total()
            Stages: fragment
            Targets: hlsl with `sm_6_0`; glsl with `GL_KHR_shader_subgroup_arithmetic`; spirv with `spvGroupNonUniformArithmetic`; metal; wgsl; cuda with `cuda_sm_7_0`"#]],
    );
}
