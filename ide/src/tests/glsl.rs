//! Editor features in GLSL.

use expect_test::{Expect, expect};

use super::Project;

fn project(body: &str) -> Project {
    Project::new(&format!("//- /main.frag\n#version 450\n{body}"))
}

fn check_hover(body: &str, expected: Expect) {
    let project = project(body);
    let hover = crate::hover(project.db(), project.cursor(), &hir::layout::Options::default());
    expected.assert_eq(&hover.unwrap().markup.to_plain_text().replace("\n\n", "\n"));
}

fn offers(body: &str, label: &str) -> bool {
    let project = project(body);
    let mut items =
        crate::completions(project.db(), project.cursor(), Default::default()).into_iter().flat_map(|list| list.items);
    items.any(|item| item.label == label)
}

#[test]
fn hover_shows_qualifiers_and_layout() {
    check_hover(
        "layout(location = 1) flat in ivec2 ti$0le;",
        expect![[r#"
        layout(location = 1) flat in ivec2 tile
        Vulkan: location 1"#]],
    );
    check_hover(
        "layout(binding = 2) uniform Frame { float time; mat3 vi$0ew; };",
        expect![[r#"
        uniform mat3 view
        Offset 16, size 48"#]],
    );
    check_hover(
        "layout(binding = 0) uniform sampler2D albedo; vec4 f() { return tex$0ture(albedo, vec2(0)); }",
        expect![[r#"
            vec4 texture(sampler2D sampler, vec2 P)
            The filtered value at `P`. A shadow sampler compares with the last component.
            Needs GLSL 1.30 or GLSL ES 3.00."#]],
    );
    check_hover(
        "vec4 f() { return gl_Frag$0Coord; }",
        expect![[r#"
        in vec4 gl_FragCoord
        The position in the window in `xy`, the depth in `z`, and one over the clip-space `w`.
        Stages: fragment."#]],
    );
}

#[test]
fn completion_follows_the_stage_and_the_version() {
    assert!(offers("void main() { gl_$0 }", "gl_FragCoord"));
    assert!(!offers("void main() { gl_$0 }", "gl_GlobalInvocationID"));
    assert!(!offers("void main() { le$0 }", "lerp"));
    assert!(offers("fl$0", "flat"));
    assert!(offers("layout(set = 0, $0", "binding"));
    assert!(!offers("layout($0", "local_size_x"));
    assert!(!offers("ray$0", "rayPayloadEXT"));
    assert!(offers("void f(vec3 v) { v.$0 }", "stp"));
    assert!(offers("void f(float a[2]) { a.$0 }", "length"));
}

#[test]
fn directives_complete_their_operands() {
    assert!(offers("#ext$0", "extension"));
    assert!(offers("#extension GL_EXT_ray$0", "GL_EXT_ray_query"));
    assert!(offers("#extension GL_EXT_ray_query : $0", "require"));
}

#[test]
fn signature_help_names_families_of_types() {
    let first = |call: &str| {
        let project = project(&format!("void main() {{ {call} }}"));
        crate::signature_help(project.db(), project.cursor()).unwrap().signatures[0].label.text.clone()
    };
    assert_eq!(first("pow($0"), "genFType pow(genFType x, genFType y)");
    assert_eq!(first("bitCount($0"), "genIType bitCount(genType value)");
    assert_eq!(first("textureLod($0"), "gvec4 textureLod(gsampler sampler, vec P, float lod)");
}
