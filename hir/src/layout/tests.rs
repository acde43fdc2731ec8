use expect_test::{Expect, expect};

use super::*;
use crate::Env;
use crate::fixture::Fixture;

fn options(api: Api, flags: &str) -> Options {
    let (mut options, mut words) = (Options { api, ..Options::default() }, flags.split_whitespace().map(String::from));
    while let Some(flag) = words.next() {
        assert_eq!(options.apply_flag(&flag, &mut words), Ok(true), "{flag}");
    }
    options
}

fn lay_out(fixture: &Fixture, options: &Options) -> ProgramLayout {
    program_layout(&fixture.db, fixture.module(), entry_points(&fixture.db, fixture.module()), options)
}

/// Such as `t3`, `binding 2.1` for set 2, or `in 0`.
fn slot(slot: &Slot) -> String {
    let space = if slot.space == 0 { String::new() } else { format!("{}.", slot.space) };
    match (slot.kind.register_letter(), slot.kind) {
        (Some(letter), _) => format!("{letter}{space}{}", slot.index),
        (_, Kind::Descriptor) => format!("binding {space}{}", slot.index),
        (_, kind) => format!("{kind:?} {}", slot.index),
    }
}

fn leaves(name: crate::Name, leaves: &[Leaf]) -> String {
    let line = |leaf: &Leaf| {
        let path: String = leaf.path.iter().map(|step| format!(".{step}")).collect();
        let semantic = leaf.varying.and_then(|it| it.semantic).map(|it| format!("{}{}", it.name, it.index));
        format!("{name}{path}: {}\n", leaf.slots.iter().map(slot).chain(semantic).collect::<Vec<_>>().join(", "))
    };
    leaves.iter().map(line).collect()
}

/// Lists everything that a program binds, and what is wrong with that.
fn check(source: &str, options: &Options, expected: Expect) {
    let layout = lay_out(&Fixture::new(source), options);
    let buffer =
        |name, buffer: Option<(Slot, _)>| buffer.map(|(it, _)| format!("{name}: {}\n", slot(&it))).unwrap_or_default();
    let mut text = buffer("globals", layout.uniform_buffer);
    text.extend(layout.parameters.iter().map(|it| leaves(it.name, &it.leaves())));
    for entry in &layout.entry_points {
        text += &buffer("uniforms", entry.uniform_buffer);
        for (index, parameter) in entry.parameters.iter().enumerate() {
            let [inputs, outputs] =
                [Kind::VaryingInput, Kind::VaryingOutput].map(|kind| entry.varyings(Some(index), kind));
            text += &leaves(parameter.name, &[entry.resources(index), inputs, outputs].concat());
        }
        text += &leaves(crate::Name::new("result"), &entry.varyings(None, Kind::VaryingOutput));
    }
    text.extend(layout.diagnostics.iter().map(|diagnostic| format!("{}: {}\n", diagnostic.code, diagnostic.message)));
    expected.assert_eq(&text);
}

/// The offsets of the fields of the first global's content or element, and then its size.
fn offsets(source: &str, options: &Options) -> Vec<u64> {
    let layout = lay_out(&Fixture::new(source), options);
    let content = match &layout.parameters[0].layout.shape {
        Shape::Block { content, .. } => &content.layout,
        Shape::Resource(Some((element, _))) => element,
        other => panic!("not a buffer: {other:?}"),
    };
    let Shape::Struct(fields) = &content.shape else { panic!("not a struct") };
    fields.iter().filter_map(|it| Some(it.slot(Kind::Uniform)?.index.into())).chain([content.size()]).collect()
}

const DATA: &str = "struct Data { float3 a; float b[2]; float c; float2x3 m; bool t; };";

#[test]
fn each_target_packs_a_constant_buffer_its_own_way() {
    let packed = |api, flags| offsets(&format!("{DATA} ConstantBuffer<Data> data;"), &options(api, flags));
    assert_eq!(packed(Api::Vulkan, ""), [0, 16, 48, 64, 112, 128]);
    assert_eq!(packed(Api::Vulkan, "-matrix-layout-row-major"), [0, 16, 48, 64, 96, 112]);
    assert_eq!(packed(Api::Vulkan, "-fvk-use-scalar-layout"), [0, 12, 20, 24, 48, 52]);
    assert_eq!(packed(Api::Vulkan, "-fvk-use-dx-layout"), packed(Api::Direct3D, ""));
    assert_eq!(packed(Api::Direct3D, ""), [0, 16, 36, 48, 88, 92]);
    assert_eq!(packed(Api::Metal, ""), [0, 16, 24, 32, 56, 64]);
    assert_eq!(packed(Api::Cpu, ""), [0, 12, 20, 24, 48, 52]);
    assert_eq!(packed(Api::Cuda, ""), [0, 12, 20, 24, 48, 56]);
}

#[test]
fn the_kind_of_buffer_and_its_layout_argument_choose_the_rule() {
    let packed = |buffer| offsets(&format!("{DATA} {buffer} data;"), &Options::default());
    assert_eq!(packed("StructuredBuffer<Data>"), [0, 12, 20, 24, 48, 64]);
    assert_eq!(packed("[vk::push_constant] ConstantBuffer<Data>"), packed("StructuredBuffer<Data>"));
    assert_eq!(packed("ConstantBuffer<Data, ScalarDataLayout>"), [0, 12, 20, 24, 48, 52]);
}

#[test]
fn packoffset_bit_fields_and_majorness_move_fields() {
    let direct3d = options(Api::Direct3D, "");
    assert_eq!(
        offsets("cbuffer C { float4 x : packoffset(c2); float y : packoffset(c1.y); float z; }", &direct3d),
        [32, 20, 48, 52]
    );
    assert_eq!(offsets("cbuffer C { uint a : 3; uint b : 29; uint c : 1; float d; }", &direct3d), [0, 4, 8, 12]);
    assert_eq!(offsets("cbuffer C { row_major float2x3 m; float after; }", &direct3d), [0, 28, 32]);
}

const RESOURCES: &str = "
    struct Material { float3 tint; Texture2D albedo; SamplerState state; };
    uniform float time;
    Material materials[2];
    ConstantBuffer<Material> buffered;
    ParameterBlock<Material> block;
    Sampler2D combined;
    AppendStructuredBuffer<int> found;
    Texture2D bindless[];
";

#[test]
fn vulkan_counts_bindings_and_gives_a_block_a_set() {
    check(
        RESOURCES,
        &Options::default(),
        expect![[r#"
        globals: binding 0
        materials.1: binding 1
        materials.2: binding 2
        buffered: binding 3
        buffered.1: binding 4
        buffered.2: binding 5
        block: binding 1.0
        block.1: binding 1.1
        block.2: binding 1.2
        combined: binding 6
        found: binding 7, binding 8
        bindless: binding 9
        E39019: `materials` is a shader parameter; say `uniform` if that is meant, or else `static`
    "#]],
    );
}

#[test]
fn direct3d_counts_each_class_of_register() {
    check(
        RESOURCES,
        &options(Api::Direct3D, ""),
        expect![[r#"
        globals: b0
        materials.1: t0
        materials.2: s0
        buffered: b1
        buffered.1: t2
        buffered.2: s2
        block: b2
        block.1: t3
        block.2: s3
        combined: t4, s4
        found: u0
        bindless: t1.0
        E39019: `materials` is a shader parameter; say `uniform` if that is meant, or else `static`
    "#]],
    );
}

#[test]
fn a_block_has_a_register_space_from_shader_model_5_1() {
    let mut options = options(Api::Direct3D, "");
    options.set_profile("cs_6_0");
    check(
        "struct M { float a; Texture2D t; }; Texture2D first; ParameterBlock<M> block;",
        &options,
        expect![[r#"
        first: t0
        block: b1.0
        block.1: t1.0
    "#]],
    );
}

#[test]
fn explicit_bindings_are_claimed_first() {
    let source = "
        Texture2D automatic;
        [vk::binding(0)] Texture2D stated : register(t4, space1);
        [vk::binding(0)] Texture2D overlapping;
        Texture2D registered : register(t1);
        [vk::constant_id(0)] const int first = 1;
        [SpecializationConstant] const int second = 2;";
    check(
        source,
        &Options::default(),
        expect![[r#"
        automatic: binding 2
        stated: binding 0
        overlapping: binding 0
        registered: binding 1
        first: SpecializationConstant 0
        second: SpecializationConstant 1
        E39001: this binding overlaps that of another parameter
        E39029: there is no `[vk::binding]` or `-fvk-*-shift` for this, so its register serves as the binding
    "#]],
    );
}

#[test]
fn shifts_number_each_class_apart() {
    let source = "Texture2D a; Texture2D b : register(t5); SamplerState s; [vk::binding(7)] Texture2D stated;";
    check(
        source,
        &options(Api::Vulkan, "-fvk-t-shift 100 all -fvk-s-shift 50 0"),
        expect![[r#"
        a: t100
        b: t105
        s: s50
        stated: binding 7
    "#]],
    );
}

#[test]
fn modules_and_namespaces_are_bound_breadth_first() {
    let source = "
        import a; Texture2D first; namespace inner { Texture2D third; } import b; Texture2D second;
        //- /a.slang
        import c; Texture2D fourth;
        //- /b.slang
        Texture2D fifth;
        //- /c.slang
        Texture2D sixth;";
    check(
        source,
        &Options::default(),
        expect![[r#"
        first: binding 0
        second: binding 1
        third: binding 2
        fourth: binding 3
        fifth: binding 4
        sixth: binding 5
    "#]],
    );
}

#[test]
fn varyings_take_locations_and_inherit_semantics() {
    let source = r#"
        struct Input { float2 uv; float4x4 transform; };
        struct Output { float4 position : SV_Position; float3 normal : NORMAL; };
        [shader("vertex")]
        Output main(Input input : TEXCOORD2, [vk::location(1)] float weight, uint id : SV_VertexID,
                    uniform float scale, Texture2D heights) { return {}; }"#;
    check(
        source,
        &Options::default(),
        expect![[r#"
        uniforms: PushConstant 0
        input.0: VaryingInput 2, TEXCOORD2
        input.1: VaryingInput 3, TEXCOORD3
        weight: VaryingInput 1
        id: SV_VertexID0
        heights: binding 0
        result.0: SV_Position0
        result.1: VaryingOutput 0, NORMAL0
    "#]],
    );
}

#[test]
fn wgsl_locations_follow_the_indices_of_semantics() {
    check(
        r#"struct Inner { float a : COLOR; float2x2 m : MATRIX1; };
        struct In { float uv : TEXCOORD2; Inner inner; float far : TEXCOORD20; };
        struct Out { float4 glow : SV_Target3; float4 albedo : SV_Target1; };
        [shader("fragment")] Out main(In input, [vk::location(1)] float stated : TEXCOORD0) { return {}; }"#,
        &options(Api::Wgsl, ""),
        expect![[r#"
            input.0: VaryingInput 2, TEXCOORD2
            input.1.0: VaryingInput 0, COLOR0
            input.1.1: VaryingInput 3, MATRIX1
            input.2: VaryingInput 5, TEXCOORD20
            stated: VaryingInput 1, TEXCOORD0
            result.0: VaryingOutput 3, SV_Target3
            result.1: VaryingOutput 1, SV_Target1
        "#]],
    );
}

#[test]
fn a_counter_in_a_metal_argument_buffer_takes_a_slot() {
    let source = "struct Lists { AppendStructuredBuffer<int> found; };
        ParameterBlock<Lists> lists; RWStructuredBuffer<int> after;";
    let layout = lay_out(&Fixture::new(source), &options(Api::Metal, ""));
    assert_eq!(layout.parameters[1].slots[..], [Slot::new(Kind::ConstantBuffer, 2)]);
}

#[test]
fn a_struct_cannot_mix_stated_and_automatic_locations() {
    let source = r#"struct In { [vk::location(1)] float a; float b; }; [shader("vertex")] void main(In input) {}"#;
    let diagnostics = lay_out(&Fixture::new(source), &Options::default()).diagnostics;
    assert_eq!(diagnostics.iter().map(|diagnostic| diagnostic.code.number()).collect::<Vec<_>>(), [39023]);
}

#[test]
fn a_type_with_too_many_fields_is_refused_quickly() {
    let levels: String = (1..60).map(|level| format!("struct S{level} {{ S{0} a; S{0} b; }};", level - 1)).collect();
    let layout =
        lay_out(&Fixture::new(&format!("struct S0 {{ Texture2D t; }}; {levels} S59 all;")), &Options::default());
    assert_eq!(layout.diagnostics.iter().map(|diagnostic| diagnostic.code.number()).collect::<Vec<_>>(), [39997]);
}

#[test]
fn natural_sizes_have_no_padding_at_the_end() {
    let fixture = Fixture::new("struct Odd { float a; half b; }; Odd one; Odd two[2]; Texture2D opaque; float open[];");
    let (db, module) = (&fixture.db, fixture.module());
    let sizes = shader_parameters(db, module).iter().map(|def| size_of(db, Env::linked(module), def.ty(db), None));
    let sizes = sizes.map(|footprint| footprint.map(|it| (it.size, it.alignment)));
    assert_eq!(sizes.collect::<Vec<_>>(), [Some((6, 4)), Some((14, 4)), None, None]);
}

#[test]
fn an_entry_point_is_found_by_attribute_or_by_name() {
    let fixture = Fixture::new(r#"[shader("pixel")] void shade() {} [numthreads(4)] void count() {} void plain() {}"#);
    let find = |name, stage| find_entry_point(&fixture.db, fixture.module(), name, stage).map(|entry| entry.stage);
    assert_eq!((find("shade", None), find("count", None)), (Ok(Stage::Fragment), Ok(Stage::Compute)));
    assert_eq!(find("plain", Some(Stage::Vertex)), Ok(Stage::Vertex));
    assert!(find("plain", None).unwrap_err().contains("`-stage` must name one of: vertex, hull"));
    assert_eq!(find("main", None).unwrap_err(), "there is no function `main`; the entry points are `shade`, `count`");
}

#[test]
fn a_flag_with_a_bad_value_says_so() {
    let apply = |flag, rest: &[&str]| Options::default().apply_flag(flag, &mut rest.iter().map(|&word| word.into()));
    assert_eq!(apply("-fvk-b-shift", &["x", "0"]), Err("`-fvk-b-shift` takes a number, not `x`".into()));
    assert_eq!(apply("-fvk-bind-globals", &["1"]), Err("`-fvk-bind-globals` lacks a value".into()));
    assert_eq!(apply("-fvk-x-shift", &[]), Ok(false));
}

#[test]
fn stated_bindings_take_nothing_from_the_automatic_ones() {
    let source = r#"
        Sampler2D agreed : register(t3, space2) : register(s3, space2);
        [shader("compute")] [numthreads(1, 1, 1)]
        void main([[vk::binding(7, 1)]] Texture2D stated, Texture2D automatic) {}"#;
    let layout = lay_out(&Fixture::new(source), &options(Api::Vulkan, ""));
    let parameters = (0..2).flat_map(|index| layout.entry_points[0].resources(index));
    let slots = layout.parameters[0].leaves().into_iter().chain(parameters).map(|leaf| slot(&leaf.slots[0]));
    assert_eq!(slots.collect::<Vec<_>>(), ["binding 2.3", "binding 1.7", "binding 0"]);
}
