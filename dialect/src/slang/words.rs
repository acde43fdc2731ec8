//! Slang's contextual keywords.

use crate::WordKind;

#[rustfmt::skip]
pub(crate) fn classify(word: &str) -> Option<WordKind> {
    Some(match word {
        "static" | "inline" | "public" | "private" | "internal" | "extern" | "export" | "override" | "uniform"
        | "groupshared" | "shared" | "constexpr" | "dynamic_uniform" | "param" | "require" | "nointerpolation"
        | "noperspective" | "linear" | "sample" | "centroid" | "pervertex" | "point" | "line" | "triangle"
        | "lineadj" | "triangleadj" | "vertices" | "indices" | "primitives" | "payload" | "highp" | "mediump"
        | "lowp" | "coherent" | "restrict" | "readonly" | "writeonly" | "globallycoherent" | "reordercoherent"
        | "hitAttributeEXT" | "__builtin" | "__global" | "__exported" | "__prefix" | "__postfix" | "__extern_cpp"
            => WordKind::Modifier,
        "const" | "volatile" | "unorm" | "snorm" | "no_diff" | "row_major" | "column_major" | "precise" | "dyn"
        | "in" | "out" | "inout" | "__ref" | "__constref" | "typename"
            => WordKind::TypeModifier,
        "layout" | "__intrinsic_op" | "__target_intrinsic" | "__specialized_for_target" | "__implicit_conversion"
        | "__glsl_extension" | "__glsl_version" | "__spirv_version" | "__wgsl_extension" | "__cuda_sm_version"
        | "__builtin_type" | "__builtin_requirement" | "__magic_type" | "__magic_enum" | "__intrinsic_type"
        | "__attributeTarget"
            => WordKind::ModifierWithArguments,
        "sizeof" | "alignof" | "countof" | "fwd_diff" | "bwd_diff" | "__fwd_diff" | "__bwd_diff" | "__apply"
        | "__func_as_type" | "__dispatch_kernel" | "__getAddress" | "__floatAsInt"
            => WordKind::Operator,
        "__first" | "__last" | "__trimFirst" | "__trimLast" | "__packBranch" | "__shapeConcat" | "__shapePermute"
        | "__shapeSwap" | "__shapeReduce"
            => WordKind::PackOperator,
        _ if is_numeric_type(word) => WordKind::NumericType,
        _ => return None,
    })
}

#[rustfmt::skip]
fn is_numeric_type(word: &str) -> bool {
    matches!(
        crate::words::without_dimensions(word).as_bytes(),
        b"bool" | b"int" | b"uint" | b"dword" | b"half" | b"float" | b"double" | b"int8_t" | b"int16_t"
        | b"int32_t" | b"int64_t" | b"intptr_t" | b"uint8_t" | b"uint16_t" | b"uint32_t" | b"uint64_t"
        | b"uintptr_t" | b"size_t" | b"float16_t" | b"float32_t" | b"float64_t" | b"min16float" | b"min10float"
        | b"min16int" | b"min12int" | b"min16uint"
    )
}
