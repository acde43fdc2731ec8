//! What the debugger shows: variables, buffers and the values of expressions.

use end_to_end::Debugger;
use serde_json::{Value, json};

use crate::sandbox;

#[track_caller]
fn check_expressions(debugger: &mut Debugger<'_>, cases: &[(&str, &str)]) {
    let found: Vec<_> = cases.iter().map(|&(text, _)| (text, debugger.evaluate(text))).collect();
    let wrong: Vec<_> = found.iter().zip(cases).filter(|((_, found), (_, wanted))| found != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_reference_shows_what_it_refers_to() {
    let sandbox = sandbox(
        "
        //- main.slang
        struct Particle { float2 position; int age; }
        RWStructuredBuffer<Particle> particles;
        groupshared int tallies[2];
        static int calls = 10;

        void bump(inout int number, out int old)
        {
            old = number++;
        }

        [numthreads(2, 1, 1)]
        void main(uint3 id : SV_DispatchThreadID)
        {
            int own[2] = { 20, 30 }, old;
            tallies[id.x] = 40 + id.x;
            bump(particles[id.x].age, old);
            bump(own[id.x], old);
            bump(tallies[id.x], old);
            bump(calls, old);
        }
        ",
    );
    let values = json!({ "particles": [[0, 0, 1], [2, 3, 4]] });
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang", "thread": [1], "values": values }));
    debugger.run_to("main.slang", "old = number++");
    assert_eq!(debugger.scope(0, "Locals"), ["int number = 4", "int old = ?"]);
    for before in [4, 30, 41, 10] {
        assert_eq!(debugger.step("next"), "bump: }");
        assert_eq!(
            debugger.scope(0, "Locals"),
            [format!("int number = {}", before + 1), format!("int old = {before}")]
        );
        if before != 10 {
            debugger.step("continue");
        }
    }
    let particles = "Particle[] particles = [{ position: (0.0, 0.0), age: 2 }, { position: (2.0, 3.0), age: 5 }]";
    assert_eq!(debugger.scope(0, "Globals"), [particles, "int calls = 11", "int[2] tallies = [41, 42]"]);
}

#[test]
fn only_the_locals_in_scope_are_shown() {
    let sandbox = sandbox(
        "
        //- main.hlsl
        [numthreads(1, 1, 1)]
        void main()
        {
            int a = 1, b = 2;
            {
                float a = 0.5;
                bool2 c;
                c.x = true;
                b++;
            }
            b--;
            int later = 3;
        }
        ",
    );
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.hlsl" }));
    debugger.run_to("main.hlsl", "b++");
    assert_eq!(debugger.scope(0, "Locals"), ["int b = 2", "float a = 0.5", "bool2 c = (true, ?)"]);
    check_expressions(&mut debugger, &[("!c.xx", "bool2 (false, false)"), ("!c", "error: `c` has not been written")]);
    debugger.step("next");
    assert_eq!(debugger.scope(0, "Locals"), ["int a = 1", "int b = 3"]);
}

#[test]
fn resources_are_left_out_and_never_mistaken() {
    let sandbox = sandbox(
        "
        //- main.slang
        struct Material
        {
            Texture2D<float> albedo;
            float gain;

            void shade(RWStructuredBuffer<float> first)
            {
                [ForceUnroll] for (int i = 0; i < 2; i++)
                {
                    float texel = albedo[uint2(i, 0)];
                    first[i] = gain * texel;
                }
            }
        }
        Material material;
        RWStructuredBuffer<float> first, second;

        [numthreads(1, 1, 1)]
        void main()
        {
            first[0] = 1;
            material.shade(second);
            debugBreak();
        }
        ",
    );
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang", "values": { "gain": 3 } }));
    debugger.run_to("main.slang", "float texel");
    debugger.step("continue");
    assert_eq!(debugger.scope(0, "Locals"), ["Material this = { gain: 3.0 }", "int i = 1"]);
    assert_eq!(debugger.evaluate("first[0]"), "error: the running shader does not keep a value for `first`");
    assert!(debugger.evaluate("material.albedo").starts_with("error: "));

    debugger.request("continue", json!({ "threadId": 1 }));
    assert_eq!(debugger.stopped()["description"], "Paused at debugBreak in thread (0, 0, 0)");
    assert_eq!(debugger.evaluate("first[0]"), "float 1.0");
}

#[test]
fn a_large_buffer_comes_in_pages() {
    let sandbox = sandbox(
        "
        //- main.slang
        RWStructuredBuffer<uint> large;

        [numthreads(1, 1, 1)]
        void main()
        {
            large[2001] = 7;
        }
        ",
    );
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang", "sizes": { "large": 2500 } }));
    debugger.run_to("main.slang", "}");
    let large = debugger.request("evaluate", json!({ "expression": "large" }));
    assert!(large["indexedVariables"] == 2500 && large["result"].to_string().ends_with("...]\""), "{large}");
    let reference = &large["variablesReference"];
    let column = |variables: &[Value], key: &str| Value::from_iter(variables.iter().map(|it| it[key].clone()));

    let page =
        debugger.variables(json!({ "variablesReference": reference, "filter": "indexed", "start": 2000, "count": 2 }));
    assert_eq!(column(&page, "evaluateName"), json!(["large[2000]", "large[2001]"]));
    assert_eq!(column(&page, "value"), json!(["0", "7"]));
    assert!(debugger.variables(json!({ "variablesReference": reference, "filter": "named" })).is_empty());

    let ranges = debugger.variables(json!({ "variablesReference": reference }));
    assert_eq!(column(&ranges, "name"), json!(["[0..999]", "[1000..1999]", "[2000..2499]"]));
    let last = debugger.variables(json!({ "variablesReference": ranges[2]["variablesReference"] }));
    assert_eq!((last.len(), &last[1]["name"], &last[1]["value"]), (500, &json!("[2001]"), &json!("7")));
}

#[test]
fn expressions_compute_as_the_shader_would() {
    let sandbox = sandbox(
        "
        //- main.slang
        #define SUM 1 + 2
        #define SQUARE(x) ((x) * (x))
        enum Kind { Flat, Round = 5 }
        static const float2 CORNERS[2] = { float2(1, 2), float2(3, 4) };
        struct Scene { float3 sun; RWStructuredBuffer<int> hits; }
        ParameterBlock<Scene> scene;
        cbuffer Camera { float zoom; }
        RWTexture2D<float2> picture;
        float frac(float x, float y) { return x; }

        [numthreads(2, 2, 1)]
        void main(uint3 id : SV_DispatchThreadID)
        {
            float3 v = float3(3, 0, 4);
            float2x3 m = float2x3(1, 2, 3, 4, 5, 6);
            int n = -7;
            scene.hits[0] = 9;
            picture[id.xy] = id.xy * zoom + scene.sun.x;
        }
        ",
    );
    let values = json!({ "zoom": 2, "scene.sun": [0.5, 1, 2] });
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "main.slang", "values": values }));
    debugger.set_breakpoints("main.slang", &[("picture[id.xy]", json!({}))]);
    debugger.run();
    debugger.stopped();
    debugger.step("next");
    check_expressions(
        &mut debugger,
        &[
            ("v.zyx * 2 + 1", "float3 (9.0, 1.0, 7.0)"),
            ("v.b", "float 4.0"),
            ("m[1][n + 9]", "float 6.0"),
            ("n / 2 + (n >> 1) * 10", "int -43"),
            ("n + 1u", "uint 4294967290"),
            ("~0xffu & 0xfff", "uint 3840"),
            ("v > 1", "bool3 (true, false, true)"),
            ("n > 0 && m[n].x > 0", "bool false"),
            ("n < 0 ? v.x : 0.1", "float 3.0"),
            ("(int)2.9 + int(-1.5)", "int 1"),
            ("float4(v.xy, 1, n)", "float4 (3.0, 0.0, 1.0, -7.0)"),
            ("length(v) + dot(v, v)", "float 30.0"),
            ("normalize(v)", "float3 (0.6, 0.0, 0.8)"),
            ("cross(v, float3(0, 1, 0))", "float3 (-4.0, 0.0, 3.0)"),
            ("clamp(n, -2, 2)", "int -2"),
            ("lerp(v, 1, 0.5).x", "float 2.0"),
            ("any(isnan(v / v))", "bool true"),
            ("asuint(1.0)", "uint 1065353216"),
            ("mul(m, v)", "float2 (15.0, 36.0)"),
            ("mul(m, transpose(m))[0]", "float2 (14.0, 32.0)"),
            ("SUM * 2 + SQUARE(n - 1)", "int 69"),
            ("Kind::Round + CORNERS[1].x", "float 8.0"),
            ("zoom * scene.sun.z + scene.hits[0]", "float 13.0"),
            ("picture[uint2(0, 1)]", "float2 (0.5, 2.5)"),
            ("m[2]", "error: the index 2 is outside the 2 elements"),
            ("v.w", "error: a `float3` has no member `w`"),
            ("v + v.xy", "error: the operands differ in size"),
            ("n = 1", "error: an expression cannot assign; compare with `==`"),
            ("n++", "error: `n++` cannot be computed here"),
            ("n) + (n", "error: this is not an expression"),
            ("frac(1, 2)", "error: `frac` cannot be called here: only the library's arithmetic can"),
            ("missing", "error: there is no variable `missing` here"),
        ],
    );
    assert!(debugger.evaluate(&"(".repeat(100_000)).starts_with("error: "));
}

#[test]
fn glsl_has_its_own_names_and_products() {
    let sandbox = sandbox(
        "
        //- toy.glsl
        void mainImage(out vec4 color, in vec2 point)
        {
            mat2 turn = mat2(0, 1, -1, 0);
            ivec2 cell[1] = ivec2[1](ivec2(point));
            color = vec4(turn * point / iResolution.xy, 0, 1);
        }
        ",
    );
    let mut debugger = Debugger::launch(&sandbox, json!({ "program": "toy.glsl", "pixel": [1, 0], "image": [4, 4] }));
    debugger.run_to("toy.glsl", "color = ");
    let locals = [
        "vec4 color = (?, ?, ?, ?)",
        "vec2 point = (1.5, 3.5)",
        "mat2 turn = [(0.0, 1.0), (-1.0, 0.0)]",
        "ivec2[1] cell = [(1, 3)]",
    ];
    assert_eq!(debugger.scope(0, "Locals"), locals);
    check_expressions(
        &mut debugger,
        &[
            ("turn * point / iResolution.xy", "vec2 (-0.875, 0.375)"),
            ("point == vec2(1.5, 3.5)", "bool true"),
            ("mix(fract(point.ts), mod(-point, 2.0), 0.5)", "vec2 (0.5, 0.5)"),
        ],
    );
    debugger.step("next");
    assert_eq!(debugger.evaluate("color.xy"), "vec2 (-0.875, 0.375)");
}
