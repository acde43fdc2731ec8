//! The table of layout qualifiers.

use super::LayoutTarget::{self, *};
use super::{LayoutKind, LayoutQualifier, LayoutUse};
use crate::Qualifier::{self, *};
use crate::Scalar::{self, Float, Int, Int64, UInt, UInt64};
use crate::Stage::{self, *};

type Uses = &'static [LayoutUse];

const fn word(name: &'static str, uses: Uses, doc: &'static str) -> LayoutQualifier {
    LayoutQualifier { name, kind: LayoutKind::Word, uses, doc }
}

const fn number(name: &'static str, [min, max]: [u32; 2], uses: Uses, doc: &'static str) -> LayoutQualifier {
    LayoutQualifier { name, kind: LayoutKind::Number { min, max }, uses, doc }
}

const fn choice(name: &'static str, setting: &'static str, uses: Uses, doc: &'static str) -> LayoutQualifier {
    LayoutQualifier { name, kind: LayoutKind::Choice(setting), uses, doc }
}

const fn format(name: &'static str, texel: Scalar, uses: Uses, doc: &'static str) -> LayoutQualifier {
    LayoutQualifier { name, kind: LayoutKind::Format(texel), uses, doc }
}

const fn texel_size(name: &'static str, doc: &'static str) -> LayoutQualifier {
    LayoutQualifier { name, kind: LayoutKind::TexelSize, uses: DESKTOP_IMAGE, doc }
}

const fn on(storage: &'static [Qualifier], targets: &'static [LayoutTarget], requirement: &'static str) -> LayoutUse {
    LayoutUse { storage, targets, stages: &[], requirement }
}

/// `layout(...) in;`
const fn input(stages: &'static [Stage], requirement: &'static str) -> LayoutUse {
    on(&[In], &[Default], requirement).within(stages)
}

/// `layout(...) out;`
const fn output(stages: &'static [Stage], requirement: &'static str) -> LayoutUse {
    on(&[Out], &[Default], requirement).within(stages)
}

const fn anywhere(requirement: &'static str) -> LayoutUse {
    on(&[], EVERY_TARGET, requirement)
}

impl LayoutUse {
    const fn within(self, stages: &'static [Stage]) -> Self {
        Self { stages, ..self }
    }
}

// The bounds are glslang's, which for a limit of the device are what desktop devices commonly have.
const ANY: [u32; 2] = [0, u32::MAX];
const POSITIVE: [u32; 2] = [1, u32::MAX];

const EVERY_TARGET: &[LayoutTarget] = &[Default, Variable, Block, Member];
const DECLARED: &[LayoutTarget] = &[Variable, Block, Member];
const MEMORY: &[Qualifier] = &[Uniform, Buffer, Shared];
const RAY_DATA: &[Qualifier] = &[RayPayload, RayPayloadIn, CallableData, CallableDataIn, HitObjectAttribute, TileImage];
const RAY_STAGES: &[Stage] = &[RayGeneration, Intersection, AnyHit, ClosestHit, Miss, Callable];
const GROUP_STAGES: &[Stage] = &[Compute, Mesh, Amplification];
const VERTEX_STAGES: &[Stage] = &[Vertex, Hull, Domain, Geometry];

const ENHANCED_LAYOUTS: &str = "440 GL_ARB_enhanced_layouts";
const OUTER_LOCATIONS: &str = "330 es300 GL_ARB_explicit_attrib_location GL_ARB_separate_shader_objects";
const INNER_LOCATIONS: &str = "410 es310 GL_ARB_separate_shader_objects GL_EXT_separate_shader_objects";
const MEMBER_LOCATIONS: &str = "440 es320 GL_ARB_enhanced_layouts GL_EXT_shader_io_blocks GL_OES_shader_io_blocks";
const MEMBER_OFFSETS: &str = "440 GL_ARB_enhanced_layouts vulkan";
const BINDINGS: &str = "420 es310 GL_ARB_shading_language_420pack";

/// A `taskNV` block is an input or output that is laid out as memory is.
const TASK_MEMORY: LayoutUse = on(&[In, Out], &[Block, Member], "GL_NV_mesh_shader").within(&[Mesh, Amplification]);
const LOCATION: Uses = &[
    on(&[In], &[Variable, Block], OUTER_LOCATIONS).within(&[Vertex]),
    on(&[Out], &[Variable, Block], OUTER_LOCATIONS).within(&[Fragment]),
    on(&[In, Out], &[Variable, Block], INNER_LOCATIONS),
    on(&[In, Out], &[Member], MEMBER_LOCATIONS),
    on(&[Uniform], &[Variable], "430 es310 GL_ARB_explicit_uniform_location"),
    on(RAY_DATA, &[Variable, Block], ""),
];
const COMPONENT: Uses = &[on(&[In, Out], &[Variable, Member], ENHANCED_LAYOUTS)];
const INDEX: Uses = &[on(
    &[Out],
    &[Variable],
    "330 es310 GL_ARB_blend_func_extended GL_EXT_blend_func_extended GL_ARB_explicit_attrib_location \
     GL_ARB_separate_shader_objects",
)
.within(&[Fragment])];
const BINDING: Uses = &[on(&[Uniform, Buffer, TileImage], &[Variable, Block], BINDINGS)];
const SET: Uses = &[on(&[Uniform, Buffer], &[Variable, Block], "vulkan")];
const OFFSET: Uses = &[
    on(MEMORY, &[Member], MEMBER_OFFSETS),
    TASK_MEMORY,
    on(&[Uniform], &[Variable], "420 es310 GL_ARB_shader_atomic_counters"),
];
const ALIGN: Uses = &[on(MEMORY, &[Block, Member], MEMBER_OFFSETS), TASK_MEMORY];
const PACKING: Uses = &[on(MEMORY, &[Default, Block], ""), TASK_MEMORY];
const OPENGL_PACKING: Uses = &[on(MEMORY, &[Default, Block], "opengl")];
const STD430: Uses = &[
    on(MEMORY, &[Default, Block], "430 es310 GL_ARB_shader_storage_buffer_object GL_EXT_scalar_block_layout vulkan"),
    TASK_MEMORY,
];
const SCALAR: Uses = &[on(MEMORY, &[Default, Block], "vulkan+GL_EXT_scalar_block_layout"), TASK_MEMORY];
const MATRIX_ORDER: Uses = &[on(MEMORY, &[Default, Block, Member], ""), TASK_MEMORY];
const REFERENCE: Uses = &[on(&[Buffer], &[Block], "vulkan+GL_EXT_buffer_reference")];
const FEEDBACK: Uses = &[on(&[Out], EVERY_TARGET, ENHANCED_LAYOUTS).within(VERTEX_STAGES)];
const FEEDBACK_OFFSET: Uses = &[on(&[Out], DECLARED, ENHANCED_LAYOUTS).within(VERTEX_STAGES)];

const WORK_GROUP: Uses = &[input(GROUP_STAGES, "430 es310 GL_ARB_compute_shader")];
const DERIVATIVES: Uses = &[input(GROUP_STAGES, "GL_KHR_compute_shader_derivatives")];
const DERIVATIVES_NV: Uses = &[input(&[Compute], "GL_NV_compute_shader_derivatives")];
const PATCH: Uses = &[input(&[Domain], "")];
const GEOMETRY_INPUT: Uses = &[input(&[Geometry], "")];
const GEOMETRY_OUTPUT: Uses = &[output(&[Geometry], "")];

const FRAGMENT_POSITION: Uses = &[on(&[In], &[Variable], "140 GL_ARB_fragment_coord_conventions").within(&[Fragment])];
const DEPTH: Uses = &[on(
    &[Out],
    &[Default, Variable],
    "420 GL_ARB_conservative_depth GL_EXT_conservative_depth GL_AMD_shader_early_and_late_fragment_tests",
)
.within(&[Fragment])];
const STENCIL: Uses = &[anywhere("GL_AMD_shader_early_and_late_fragment_tests").within(&[Fragment])];
const INTERLOCK: Uses = &[input(&[Fragment], "GL_ARB_fragment_shader_interlock GL_NV_fragment_shader_interlock")];
const TILE_READS: Uses = &[input(&[Fragment], "GL_EXT_shader_tile_image")];
const BLENDING: Uses = &[output(&[Fragment], "es320 GL_KHR_blend_equation_advanced")];

const IMAGE: Uses = &[on(&[Uniform], DECLARED, ""), on(&[], DECLARED, "GL_ARB_bindless_texture")];
const DESKTOP_IMAGE: Uses = &[on(&[Uniform], DECLARED, "110"), on(&[], DECLARED, "GL_ARB_bindless_texture")];
const WIDE_IMAGE: Uses = &[on(&[Uniform], DECLARED, "GL_EXT_shader_image_int64")];
const BINDLESS: Uses = &[anywhere("GL_ARB_bindless_texture")];
const HEAP: Uses = &[anywhere("vulkan+GL_EXT_descriptor_heap vulkan+GL_EXT_structured_descriptor_heap")];
const STRUCTURED_HEAP: Uses = &[anywhere("vulkan+GL_EXT_structured_descriptor_heap")];
const BANK: Uses = &[anywhere("GL_NV_push_constant_bank")];
const TILE_SHADING: Uses = &[anywhere("GL_QCOM_tile_shading")];

#[rustfmt::skip]
pub(super) const QUALIFIERS: &[LayoutQualifier] = &[
    // Interfaces and resources.
    number("location", [0, 4094], LOCATION, "The first slot that this takes in its interface."),
    number("component", [0, 3], COMPONENT, "The first of its location's four components that this takes."),
    number("index", [0, 1], INDEX, "Which of the two sources of blending this output is."),
    number("binding", [0, 65534], BINDING, "The binding point through which the host supplies this resource."),
    number("set", [0, 62], SET, "The descriptor set that holds this resource; 0 if none is stated."),
    word("push_constant", &[on(&[Uniform], &[Block], "vulkan")], "The members come from the command buffer."),
    number("constant_id", ANY, &[on(&[Const], &[Variable], "")],
        "The id by which the host can replace this constant's value when it creates a pipeline."),
    number("input_attachment_index", ANY, &[on(&[Uniform], &[Variable], "vulkan")],
        "Which of the subpass's input attachments this reads."),
    word("shaderRecordEXT", &[on(&[Buffer], &[Block], "GL_EXT_ray_tracing").within(RAY_STAGES)],
        "The members come from this shader's record in the shader binding table."),
    word("buffer_reference", REFERENCE, "The block declares a type whose values are addresses of such a block."),
    number("buffer_reference_align", POSITIVE, REFERENCE, "The alignment in bytes of these addresses; 16 by default."),

    // Memory.
    word("std140", PACKING, "Fixed offsets, with arrays and structs aligned to 16 bytes."),
    word("std430", STD430, "Fixed offsets, with arrays and structs aligned as their contents are."),
    word("scalar", SCALAR, "Fixed offsets, with everything aligned as its scalars are."),
    word("shared", OPENGL_PACKING, "The driver chooses the offsets, and the same ones in every program."),
    word("packed", OPENGL_PACKING, "The driver chooses the offsets, and can leave out unused members."),
    word("row_major", MATRIX_ORDER, "Matrices lie in memory row by row."),
    word("column_major", MATRIX_ORDER, "Matrices lie in memory column by column, which is the default."),
    number("offset", ANY, OFFSET, "Where this starts in its buffer, in bytes."),
    number("align", POSITIVE, ALIGN, "The least alignment of a member, or of each member of a block, in bytes."),

    // Transform feedback.
    number("xfb_buffer", [0, 3], FEEDBACK, "The buffer in which transform feedback records these outputs."),
    number("xfb_offset", ANY, FEEDBACK_OFFSET, "Records this output, at this many bytes into each vertex."),
    number("xfb_stride", [0, 256], FEEDBACK, "How many bytes each vertex takes in the buffer."),

    // Work groups.
    number("local_size_x", [1, 1024], WORK_GROUP, "The width of a work group, in invocations."),
    number("local_size_y", [1, 1024], WORK_GROUP, "The height of a work group, in invocations."),
    number("local_size_z", [1, 64], WORK_GROUP, "The depth of a work group, in invocations."),
    number("local_size_x_id", ANY, WORK_GROUP, "The id of the specialisation constant for a work group's width."),
    number("local_size_y_id", ANY, WORK_GROUP, "The id of the specialisation constant for a work group's height."),
    number("local_size_z_id", ANY, WORK_GROUP, "The id of the specialisation constant for a work group's depth."),
    word("local_size_variable", &[input(&[Compute], "GL_ARB_compute_variable_group_size")],
        "Each dispatch gives the size of a work group."),
    choice("derivative_group_quadsKHR", "grouping", DERIVATIVES, "Derivatives are taken in squares of invocations."),
    choice("derivative_group_linearKHR", "grouping", DERIVATIVES, "Derivatives are taken in runs of four invocations."),

    // Primitives.
    choice("points", "primitive", &[input(&[Geometry], ""), output(&[Geometry, Mesh], "")],
        "Each primitive is a point."),
    choice("lines", "primitive", &[input(&[Geometry], ""), output(&[Mesh], "")], "Each primitive is a line."),
    choice("triangles", "primitive", &[input(&[Geometry, Domain], ""), output(&[Mesh], "")],
        "Each primitive is a triangle."),
    choice("lines_adjacency", "primitive", GEOMETRY_INPUT, "Each primitive is a line with its two neighbours."),
    choice("triangles_adjacency", "primitive", GEOMETRY_INPUT,
        "Each primitive is a triangle with its three neighbours."),
    choice("line_strip", "primitive", GEOMETRY_OUTPUT, "The emitted vertices are joined by lines."),
    choice("triangle_strip", "primitive", GEOMETRY_OUTPUT,
        "Each emitted vertex makes a triangle with the two before it."),
    number("max_vertices", [0, 256], &[output(&[Geometry, Mesh], "")], "The most vertices that the shader gives out."),
    number("max_primitives", [0, 512], &[output(&[Mesh], "")], "The most primitives that a work group gives out."),
    number("invocations", POSITIVE, &[input(&[Geometry], "400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")],
        "How often the shader runs for each primitive."),
    number("stream", ANY, &[on(&[Out], EVERY_TARGET, "110").within(&[Geometry])],
        "The stream of vertices that these outputs belong to."),
    number("num_views", POSITIVE, &[input(&[Vertex], "GL_OVR_multiview")], "How many views each draw renders."),

    // Tessellation.
    number("vertices", [1, 32], &[output(&[Hull], "")], "How many vertices the output patch has."),
    choice("quads", "primitive", PATCH, "A square is divided into triangles."),
    choice("isolines", "primitive", PATCH, "A square is divided into parallel lines."),
    choice("equal_spacing", "spacing", PATCH, "An edge is divided into equal segments."),
    choice("fractional_even_spacing", "spacing", PATCH, "An edge has an even number of segments, which grow smoothly."),
    choice("fractional_odd_spacing", "spacing", PATCH, "An edge has an odd number of segments, which grow smoothly."),
    choice("cw", "winding", PATCH, "The vertices of each triangle run clockwise."),
    choice("ccw", "winding", PATCH, "The vertices of each triangle run anticlockwise."),
    word("point_mode", PATCH, "Each vertex that tessellation makes is drawn as a point."),

    // Fragments.
    word("origin_upper_left", FRAGMENT_POSITION, "`gl_FragCoord` counts from the top of the window."),
    word("pixel_center_integer", FRAGMENT_POSITION, "`gl_FragCoord` has whole numbers at the centres of pixels."),
    word("early_fragment_tests", &[input(&[Fragment], "420 es310 GL_ARB_shader_image_load_store")],
        "The depth and stencil tests run before the shader."),
    word("post_depth_coverage", &[input(&[Fragment], "GL_ARB_post_depth_coverage GL_EXT_post_depth_coverage")],
        "`gl_SampleMaskIn` has only the samples that passed the early tests."),
    choice("depth_any", "depth", DEPTH, "`gl_FragDepth` can be given any value."),
    choice("depth_greater", "depth", DEPTH, "`gl_FragDepth` is never less than the interpolated depth."),
    choice("depth_less", "depth", DEPTH, "`gl_FragDepth` is never greater than the interpolated depth."),
    choice("depth_unchanged", "depth", DEPTH, "`gl_FragDepth` is always the interpolated depth."),
    choice("pixel_interlock_ordered", "interlock", INTERLOCK, "A pixel's critical sections run in primitive order."),
    choice("pixel_interlock_unordered", "interlock", INTERLOCK, "A pixel's critical sections run one at a time."),
    choice("sample_interlock_ordered", "interlock", INTERLOCK, "A sample's critical sections run in primitive order."),
    choice("sample_interlock_unordered", "interlock", INTERLOCK, "A sample's critical sections run one at a time."),
    word("full_quads", &[input(&[Fragment], "GL_EXT_shader_quad_control")], "Helper invocations fill every quad."),
    word("quad_derivatives", &[input(&[], "GL_EXT_shader_quad_control")],
        "Derivatives need only their quad to be active."),
    word("non_coherent_color_attachment_readEXT", TILE_READS, "Reads of colours need not see earlier fragments."),
    word("non_coherent_depth_attachment_readEXT", TILE_READS, "Reads of the depth need not see earlier fragments."),
    word("non_coherent_stencil_attachment_readEXT", TILE_READS, "Reads of the stencil need not see earlier fragments."),
    word("yuv", &[anywhere("GL_EXT_YUV_target")], "This output is in the YUV colour space."),
    word("blend_support_all_equations", BLENDING, "The outputs can be blended with any advanced equation."),
    word("blend_support_multiply", BLENDING, "The outputs can be blended with the multiply equation."),
    word("blend_support_screen", BLENDING, "The outputs can be blended with the screen equation."),
    word("blend_support_overlay", BLENDING, "The outputs can be blended with the overlay equation."),
    word("blend_support_darken", BLENDING, "The outputs can be blended with the darken equation."),
    word("blend_support_lighten", BLENDING, "The outputs can be blended with the lighten equation."),
    word("blend_support_colordodge", BLENDING, "The outputs can be blended with the colour dodge equation."),
    word("blend_support_colorburn", BLENDING, "The outputs can be blended with the colour burn equation."),
    word("blend_support_hardlight", BLENDING, "The outputs can be blended with the hard light equation."),
    word("blend_support_softlight", BLENDING, "The outputs can be blended with the soft light equation."),
    word("blend_support_difference", BLENDING, "The outputs can be blended with the difference equation."),
    word("blend_support_exclusion", BLENDING, "The outputs can be blended with the exclusion equation."),
    word("blend_support_hsl_hue", BLENDING, "The outputs can be blended with the hue equation."),
    word("blend_support_hsl_saturation", BLENDING, "The outputs can be blended with the saturation equation."),
    word("blend_support_hsl_color", BLENDING, "The outputs can be blended with the colour equation."),
    word("blend_support_hsl_luminosity", BLENDING, "The outputs can be blended with the luminosity equation."),

    // Image formats.
    format("rgba32f", Float, IMAGE, "Each texel has four 32-bit floats."),
    format("rgba16f", Float, IMAGE, "Each texel has four 16-bit floats."),
    format("rg32f", Float, DESKTOP_IMAGE, "Each texel has two 32-bit floats."),
    format("rg16f", Float, DESKTOP_IMAGE, "Each texel has two 16-bit floats."),
    format("r11f_g11f_b10f", Float, DESKTOP_IMAGE, "Each texel has three unsigned floats of 11, 11 and 10 bits."),
    format("r32f", Float, IMAGE, "Each texel has one 32-bit float."),
    format("r16f", Float, DESKTOP_IMAGE, "Each texel has one 16-bit float."),
    format("rgba16", Float, DESKTOP_IMAGE, "Each texel has four 16-bit fractions from 0 to 1."),
    format("rgb10_a2", Float, DESKTOP_IMAGE, "Each texel has fractions from 0 to 1 of 10, 10, 10 and 2 bits."),
    format("rgba8", Float, IMAGE, "Each texel has four 8-bit fractions from 0 to 1."),
    format("rg16", Float, DESKTOP_IMAGE, "Each texel has two 16-bit fractions from 0 to 1."),
    format("rg8", Float, DESKTOP_IMAGE, "Each texel has two 8-bit fractions from 0 to 1."),
    format("r16", Float, DESKTOP_IMAGE, "Each texel has one 16-bit fraction from 0 to 1."),
    format("r8", Float, DESKTOP_IMAGE, "Each texel has one 8-bit fraction from 0 to 1."),
    format("rgba16_snorm", Float, DESKTOP_IMAGE, "Each texel has four 16-bit fractions from -1 to 1."),
    format("rgba8_snorm", Float, IMAGE, "Each texel has four 8-bit fractions from -1 to 1."),
    format("rg16_snorm", Float, DESKTOP_IMAGE, "Each texel has two 16-bit fractions from -1 to 1."),
    format("rg8_snorm", Float, DESKTOP_IMAGE, "Each texel has two 8-bit fractions from -1 to 1."),
    format("r16_snorm", Float, DESKTOP_IMAGE, "Each texel has one 16-bit fraction from -1 to 1."),
    format("r8_snorm", Float, DESKTOP_IMAGE, "Each texel has one 8-bit fraction from -1 to 1."),
    format("rgba32i", Int, IMAGE, "Each texel has four 32-bit signed integers."),
    format("rgba16i", Int, IMAGE, "Each texel has four 16-bit signed integers."),
    format("rgba8i", Int, IMAGE, "Each texel has four 8-bit signed integers."),
    format("rg32i", Int, DESKTOP_IMAGE, "Each texel has two 32-bit signed integers."),
    format("rg16i", Int, DESKTOP_IMAGE, "Each texel has two 16-bit signed integers."),
    format("rg8i", Int, DESKTOP_IMAGE, "Each texel has two 8-bit signed integers."),
    format("r32i", Int, IMAGE, "Each texel has one 32-bit signed integer."),
    format("r16i", Int, DESKTOP_IMAGE, "Each texel has one 16-bit signed integer."),
    format("r8i", Int, DESKTOP_IMAGE, "Each texel has one 8-bit signed integer."),
    format("r64i", Int64, WIDE_IMAGE, "Each texel has one 64-bit signed integer."),
    format("rgba32ui", UInt, IMAGE, "Each texel has four 32-bit unsigned integers."),
    format("rgba16ui", UInt, IMAGE, "Each texel has four 16-bit unsigned integers."),
    format("rgb10_a2ui", UInt, DESKTOP_IMAGE, "Each texel has unsigned integers of 10, 10, 10 and 2 bits."),
    format("rgba8ui", UInt, IMAGE, "Each texel has four 8-bit unsigned integers."),
    format("rg32ui", UInt, DESKTOP_IMAGE, "Each texel has two 32-bit unsigned integers."),
    format("rg16ui", UInt, DESKTOP_IMAGE, "Each texel has two 16-bit unsigned integers."),
    format("rg8ui", UInt, DESKTOP_IMAGE, "Each texel has two 8-bit unsigned integers."),
    format("r32ui", UInt, IMAGE, "Each texel has one 32-bit unsigned integer."),
    format("r16ui", UInt, DESKTOP_IMAGE, "Each texel has one 16-bit unsigned integer."),
    format("r8ui", UInt, DESKTOP_IMAGE, "Each texel has one 8-bit unsigned integer."),
    format("r64ui", UInt64, WIDE_IMAGE, "Each texel has one 64-bit unsigned integer."),
    texel_size("size1x8", "Each texel has one 8-bit integer."),
    texel_size("size1x16", "Each texel has one 16-bit number."),
    texel_size("size1x32", "Each texel has one 32-bit number."),
    texel_size("size2x32", "Each texel has two 32-bit numbers."),
    texel_size("size4x32", "Each texel has four 32-bit numbers."),

    // Descriptors without bindings.
    word("bindless_sampler", BINDLESS, "The host can set samplers by their handles."),
    word("bindless_image", BINDLESS, "The host can set images by their handles."),
    word("bound_sampler", BINDLESS, "The host sets samplers by their texture units."),
    word("bound_image", BINDLESS, "The host sets images by their image units."),
    word("descriptor_heap", HEAP, "This array is a view of a descriptor heap."),
    number("descriptor_stride", POSITIVE, HEAP, "The distance between this array's descriptors, in bytes."),
    number("heap_offset", ANY, STRUCTURED_HEAP, "Where this starts in its descriptor heap, in bytes."),
    number("descriptor_size", ANY, STRUCTURED_HEAP, "The room that this descriptor takes in its heap, in bytes."),
    word("buffer_type", STRUCTURED_HEAP, "The block declares a type of buffer descriptor."),

    // Ray tracing and the extensions of one vendor.
    word("primitive_culling", &[anywhere("GL_EXT_ray_flags_primitive_culling")],
        "Rays can skip all triangles or all boxes."),
    word("hitobjectshaderrecordEXT", &[anywhere("GL_EXT_shader_invocation_reorder")],
        "A view of a hit object's record."),
    word("hitobjectshaderrecordNV", &[anywhere("GL_NV_shader_invocation_reorder")], "A view of a hit object's record."),
    word("shaderRecordNV", &[on(&[Buffer], &[Block], "GL_NV_ray_tracing").within(RAY_STAGES)],
        "The members come from this shader's record in the shader binding table."),
    choice("derivative_group_quadsNV", "grouping", DERIVATIVES_NV, "Derivatives are taken in squares of invocations."),
    choice("derivative_group_linearNV", "grouping", DERIVATIVES_NV,
        "Derivatives are taken in runs of four invocations."),
    choice("shading_rate_interlock_ordered", "interlock", INTERLOCK,
        "A coarse pixel's critical sections run in order."),
    choice("shading_rate_interlock_unordered", "interlock", INTERLOCK, "A coarse pixel's critical sections run apart."),
    word("passthrough", &[anywhere("GL_NV_geometry_shader_passthrough")], "This input is copied to the output."),
    word("viewport_relative", &[anywhere("GL_NV_viewport_array2")], "The viewport's index is added to `gl_Layer`."),
    number("secondary_view_offset", ANY, &[anywhere("GL_NV_stereo_view_rendering")],
        "What the second view adds to `gl_Layer`."),
    word("override_coverage", &[anywhere("GL_NV_sample_mask_override_coverage")],
        "`gl_SampleMask` can add samples that the primitive does not cover."),
    number("bank", [0, 7], BANK, "The bank that holds these push constants."),
    number("member_offset", ANY, BANK, "Where these push constants start in their bank, in bytes."),
    word("early_and_late_fragment_tests_amd", STENCIL, "The depth and stencil tests run before and after the shader."),
    word("stencil_ref_unchanged_front_amd", STENCIL, "The stencil reference of a front face stays as it is."),
    word("stencil_ref_greater_front_amd", STENCIL, "The stencil reference of a front face can only grow."),
    word("stencil_ref_less_front_amd", STENCIL, "The stencil reference of a front face can only shrink."),
    word("stencil_ref_unchanged_back_amd", STENCIL, "The stencil reference of a back face stays as it is."),
    word("stencil_ref_greater_back_amd", STENCIL, "The stencil reference of a back face can only grow."),
    word("stencil_ref_less_back_amd", STENCIL, "The stencil reference of a back face can only shrink."),
    word("tile_attachmentQCOM", TILE_SHADING, "This image is an attachment in tile memory."),
    word("non_coherent_attachment_readQCOM", TILE_SHADING, "Reads of attachments need not see earlier fragments."),
    number("shading_rate_xQCOM", POSITIVE, TILE_SHADING, "The width of the area that one invocation shades."),
    number("shading_rate_yQCOM", POSITIVE, TILE_SHADING, "The height of the area that one invocation shades."),
    number("shading_rate_zQCOM", POSITIVE, TILE_SHADING, "How many layers one invocation shades."),
];
