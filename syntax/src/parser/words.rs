//! The words that the grammar gives a meaning to. None is reserved.

/// Whether `word` can be a modifier that takes no arguments.
pub fn is_plain_modifier(word: &str) -> bool {
    is_type_modifier(word)
        || matches!(
            word,
            "static"
                | "inline"
                | "public"
                | "private"
                | "internal"
                | "extern"
                | "export"
                | "override"
                | "uniform"
                | "groupshared"
                | "shared"
                | "constexpr"
                | "dynamic_uniform"
                | "param"
                | "require"
                | "nointerpolation"
                | "noperspective"
                | "linear"
                | "sample"
                | "centroid"
                | "pervertex"
                | "point"
                | "line"
                | "triangle"
                | "lineadj"
                | "triangleadj"
                | "vertices"
                | "indices"
                | "primitives"
                | "payload"
                | "highp"
                | "mediump"
                | "lowp"
                | "coherent"
                | "restrict"
                | "readonly"
                | "writeonly"
                | "globallycoherent"
                | "reordercoherent"
                | "hitAttributeEXT"
                | "__builtin"
                | "__global"
                | "__exported"
                | "__prefix"
                | "__postfix"
                | "__extern_cpp"
        )
}

/// Whether `word` can be a modifier inside a type, as in `Texture2D<unorm float>` or `x : inout int`.
pub fn is_type_modifier(word: &str) -> bool {
    matches!(
        word,
        "const"
            | "volatile"
            | "unorm"
            | "snorm"
            | "no_diff"
            | "row_major"
            | "column_major"
            | "precise"
            | "dyn"
            | "in"
            | "out"
            | "inout"
            | "__ref"
            | "__constref"
            | "typename"
    )
}

/// Whether `word` is a modifier that can have arguments in parentheses.
pub fn is_modifier_with_arguments(word: &str) -> bool {
    matches!(
        word,
        "layout"
            | "__intrinsic_op"
            | "__target_intrinsic"
            | "__specialized_for_target"
            | "__implicit_conversion"
            | "__glsl_extension"
            | "__glsl_version"
            | "__spirv_version"
            | "__wgsl_extension"
            | "__cuda_sm_version"
            | "__builtin_type"
            | "__builtin_requirement"
            | "__magic_type"
            | "__magic_enum"
            | "__intrinsic_type"
            | "__attributeTarget"
    )
}

/// Whether `word`, followed by parentheses, is an operator of the language and not a call.
pub fn is_builtin_operator(word: &str) -> bool {
    matches!(
        word,
        "sizeof"
            | "alignof"
            | "countof"
            | "fwd_diff"
            | "bwd_diff"
            | "__fwd_diff"
            | "__bwd_diff"
            | "__apply"
            | "__func_as_type"
            | "__dispatch_kernel"
            | "__getAddress"
            | "__floatAsInt"
    ) || is_pack_operator(word)
}

/// Whether `word` is a built-in operator on packs, which can also stand where a type does.
pub fn is_pack_operator(word: &str) -> bool {
    matches!(
        word,
        "__first"
            | "__last"
            | "__trimFirst"
            | "__trimLast"
            | "__packBranch"
            | "__shapeConcat"
            | "__shapePermute"
            | "__shapeSwap"
            | "__shapeReduce"
    )
}

/// Whether `word` starts or continues a statement, and so is taken for no name when code is half typed.
pub fn is_control_keyword(word: &str) -> bool {
    matches!(
        word,
        "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "return" | "break" | "continue" | "discard"
    )
}

/// Whether `word` names a built-in scalar, vector or matrix type, such as `uint`, `float3` or `half4x4`.
pub fn is_numeric_type(word: &str) -> bool {
    let scalar = match word.as_bytes() {
        [scalar @ .., b'1'..=b'4', b'x', b'1'..=b'4'] | [scalar @ .., b'1'..=b'4'] => scalar,
        scalar => scalar,
    };
    matches!(
        scalar,
        b"bool"
            | b"int"
            | b"uint"
            | b"dword"
            | b"half"
            | b"float"
            | b"double"
            | b"int8_t"
            | b"int16_t"
            | b"int32_t"
            | b"int64_t"
            | b"intptr_t"
            | b"uint8_t"
            | b"uint16_t"
            | b"uint32_t"
            | b"uint64_t"
            | b"uintptr_t"
            | b"size_t"
            | b"float16_t"
            | b"float32_t"
            | b"float64_t"
            | b"min16float"
            | b"min10float"
            | b"min16int"
            | b"min12int"
            | b"min16uint"
    )
}
