//! The row of each flag that shapes the output, with an example.

use hir::layout;

use crate::Options;
use crate::Target::*;
use crate::emit::spirv;
use crate::support::{ALL, Support, VULKAN};

pub(super) struct Flag {
    pub name: &'static str,
    pub support: Support,
    pub options: Options,
    pub example: &'static str,
}

const COMPUTE: &str = r#"
struct Item { float weight; float3 at; float2x2 turn; };
uniform float scale;
ParameterBlock<Item> item;
ByteAddressBuffer bytes : register(t3);
StructuredBuffer<float> unused;
RWStructuredBuffer<float> o;

[shader("compute")] [numthreads(1, 1, 1)]
void run()
{
    float dead = unused[0] * 2;
    o[0] = scale * item.at.x * item.turn[0][1] * bytes.Load<Item>(0).at.x;
}"#;
const HEAP: &str =
    r#"uniform RWStructuredBuffer<int>.Handle o; [shader("compute")] [numthreads(1, 1, 1)] void run() { o[0] = 1; }"#;
const LIBRARY: &str =
    r#"export public int twice(int a) { return 2 * a; } [shader("compute")] [numthreads(1, 1, 1)] void run() {}"#;
const IMAGE: &str = r#"RWTexture2D<uint> o; [shader("compute")] [numthreads(1, 1, 1)] void run() { o[uint2(0)] = 1; }"#;
const VERTEX: &str = r#"[shader("vertex")] float4 run(float4 at : AT) : SV_Position { return at; }"#;
const FRAGMENT: &str = r#"[shader("fragment")] float4 run(float4 at : SV_Position) : SV_Target { return at; }"#;

pub(super) fn rows() -> Vec<Flag> {
    // Naming every field keeps a new option from compiling until it has been considered here.
    let Options {
        layout:
            layout::Options {
                api: _,
                row_major: _,
                packing: _,
                shifts: _,
                globals_binding: _,
                bindless_space: _,
                register_spaces: _,
                // Only shows in the reflection.
                descriptor_heaps: _,
                bound_registers: _,
                image_formats: _,
                // Only changes what the shifts mean in HLSL.
                shifts_all_bindings: _,
                // These follow from the target, the dialect and the other options.
                aligns_vectors_strictly: _,
                has_only_standard_packings: _,
                rules: _,
            },
        std430_byte_buffers: _,
        optimize: _,
        spirv_version: _,
        spirv:
            spirv::Options {
                keeps_entry_point_name: _,
                debug: _,
                is_precise: _,
                denormals: _,
                heaps: _,
                // Only changes what `-g1` means.
                includes_source: _,
            },
        invert_y: _,
        dx_position_w: _,
        // These only concern HLSL.
        subtracts_base_vertex: _,
        subtracts_base_instance: _,
        embed_downstream_ir: _,
        // Goes with the one above, and is refused where that is.
        incomplete_library: _,
        // Only checked against.
        profile: _,
        // The same for every target.
        conformances: _,
        // Only for host structs.
        layout_of: _,
        // Only for showing the IR.
        after_pass: _,
    } = Options::default();

    let flag = |name, effective, example, set: &dyn Fn(&mut Options)| {
        let mut options = Options::default();
        set(&mut options);
        Flag { name, support: Support::effective(effective), options, example }
    };
    let of_layout = |words: &'static str, effective, example| {
        flag(words, effective, example, &|options| {
            let mut words = words.split(' ').map(str::to_owned);
            assert_eq!(options.layout.apply_flag(&words.next().unwrap(), &mut words), Ok(true));
        })
    };
    let of_spirv = |words: &'static str| {
        flag(words, &[Spirv], COMPUTE, &|options| {
            let mut words = words.split(' ').map(str::to_owned);
            assert_eq!(options.spirv.apply_flag(&words.next().unwrap(), &mut words), Ok(true));
        })
    };
    let library = flag("-embed-downstream-ir", &[], LIBRARY, &|options| options.embed_downstream_ir = true);
    vec![
        of_layout("-matrix-layout-row-major", ALL, COMPUTE),
        flag("-fvk-use-gl-layout", ALL, COMPUTE, &|options| options.std430_byte_buffers = true),
        of_layout("-fvk-use-scalar-layout", VULKAN, COMPUTE),
        of_layout("-fvk-use-dx-layout", VULKAN, COMPUTE),
        of_layout("-fvk-use-c-layout", VULKAN, COMPUTE),
        of_layout("-fvk-t-shift 10 all", VULKAN, COMPUTE),
        of_layout("-fvk-bind-register t3 0 7 2", VULKAN, COMPUTE),
        of_layout("-bindless-space-index 5", VULKAN, HEAP),
        of_layout("-fspv-use-unknown-image-format", VULKAN, IMAGE),
        flag("-fvk-invert-y", VULKAN, VERTEX, &|options| options.invert_y = true),
        flag("-fvk-use-dx-position-w", VULKAN, FRAGMENT, &|options| options.dx_position_w = true),
        of_layout("-fvk-bind-globals 7 2", VULKAN, COMPUTE),
        flag("-profile sm_6_0", &[Spirv, Hlsl], COMPUTE, &|options| options.set_profile("sm_6_0").unwrap()),
        flag("-profile glsl_450", &[Spirv], COMPUTE, &|options| options.set_profile("glsl_450").unwrap()),
        flag("-profile spirv_1_3", &[Spirv], COMPUTE, &|options| options.set_profile("spirv_1_3").unwrap()),
        flag("-capability spvDescriptorHeapEXT", &[Spirv], HEAP, &|options| options.spirv.heaps.are_built_in = true),
        of_spirv("-fvk-use-entrypoint-name"),
        of_spirv("-g1"),
        of_spirv("-g2"),
        of_spirv("-fp-mode precise"),
        of_spirv("-denorm-mode-fp32 ftz"),
        flag("-O1", &[Spirv], COMPUTE, &|options| options.optimize = true),
        Flag { support: Support::PerTarget { effective: &[Spirv], refused: &ALL[1..] }, ..library },
    ]
}
