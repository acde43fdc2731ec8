//! The names that Metal and `<metal_stdlib>` take, besides those of C++.

use super::super::cpp::words as cpp;
use super::super::hlsl::words::is_numeric_type;
use super::super::language::lists;
use crate::ir::intrinsic::MathOp;

const KEYWORDS: &str = "
    array atomic bfloat constant device fragment kernel metal object_data ray_data sampler Shader stage_in thread
    threadgroup threadgroup_imageblock vec vertex
    int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t ptrdiff_t nullptr_t
";

const MACROS: &str = "
    CHAR_BIT HUGE_VALBF HUGE_VALF HUGE_VALH is_function_constant_defined MAXBFLOAT MAXDOUBLE MAXHALF
";

/// A type and a property, joined by `_`, make a macro such as `FLT_MIN`.
const LIMITED_TYPES: &str = "BFLT CHAR DBL FLT HALF LLONG LONG SCHAR SHRT UCHAR ULLONG ULONG USHRT";
const LIMITS: &str = "DECIMAL_DIG DIG EPSILON MANT_DIG MAX MAX_10_EXP MAX_EXP MIN MIN_10_EXP MIN_EXP RADIX TRUE_MIN";

/// The namespace `metal`, apart from the families below and the functions that the IR has by the same name.
const LIBRARY: &str = "
    absdiff acospi addsat asinpi atan2pi atanpi clz copysign cospi ctz dfdx dfdy discard_fragment distance_squared divide
    exp10 extract_bits fabs fdim fmax fmax3 fmedian3 fmin fmin3 fract frexp fwidth get_num_samples get_sample_position
    hadd ilogb insert_bits is_null_texture isfinite isnormal isordered isunordered length_squared log10 mad24 madhi
    madsat max3 median3 min3 mix modf mul24 mulhi nextafter popcount powr reverse_bits rhadd rint rotate select signbit
    sincos sinpi subsat tanpi

    access address array_ref as_type bias border_color coherent command_buffer compare_func component compute_command
    compute_pipeline_state coord enable_if fast filter gradient2d gradient3d gradientcube imageblock interpolant
    interpolation level lod_clamp mag_filter make_array_ref matrix max_anisotropy mem_flags memory_order mesh
    mesh_grid_properties min_filter min_lod_clamp mip_filter numeric_limits os_log os_log_default packed_vec
    patch_control_point precise primitive_type r_address raytracing reduction render_command render_pipeline_state
    s_address shader sparse_color stage_inputs t_address tensor thread_scope threadgroup_barrier topology uniform
    make_uniform vertex_value visible_function_table

    r8snorm r8unorm r16snorm r16unorm rg8snorm rg8unorm rg11b10f rg16snorm rg16unorm rgb9e5 rgb10a2 rgba8snorm rgba8unorm
    rgba16snorm rgba16unorm srgba8unorm

    depth2d depth2d_array depth2d_ms depth2d_ms_array depthcube depthcube_array texture1d texture1d_array texture2d
    texture2d_array texture2d_ms texture2d_ms_array texture3d texture_buffer texturecube texturecube_array
";

const LIBRARY_FAMILIES: &[&str] = &[
    "atomic_",
    "memory_order_",
    "pack_float_to_",
    "pack_half_to_",
    "quad_",
    "simd_",
    "simdgroup_",
    "thread_scope_",
    "unpack_snorm",
    "unpack_unorm",
];

pub(super) fn is_keyword(name: &str) -> bool {
    let is_limit = name.split_once('_').is_some_and(|(ty, limit)| lists(LIMITED_TYPES, ty) && lists(LIMITS, limit));
    let is_macro = is_limit || cpp::is_macro(name) || lists(MACROS, name) || name.starts_with("METAL_");
    let ty = name.trim_start_matches("packed_");
    let is_type =
        is_numeric_type(ty) || lists("bfloat char uchar short ushort long ulong", ty.trim_end_matches(['2', '3', '4']));
    is_macro || is_type || lists(cpp::KEYWORDS, name) || lists(KEYWORDS, name)
}

/// `using namespace metal` makes a second declaration of any of these ambiguous.
pub(super) fn is_builtin(name: &str) -> bool {
    MathOp::from_name(name).is_some()
        || lists(LIBRARY, name)
        || LIBRARY_FAMILIES.iter().any(|family| name.starts_with(family))
}
