//! Keywords, directives and semantics, which no declaration defines, and fuzzy matching of typed letters.

/// What may start a declaration.
pub(crate) const DECLARATION_KEYWORDS: &[&str] = &[
    "struct",
    "class",
    "interface",
    "enum",
    "extension",
    "namespace",
    "using",
    "typedef",
    "typealias",
    "associatedtype",
    "cbuffer",
    "tbuffer",
    "func",
    "property",
    "__init",
    "__subscript",
    "__generic",
    "let",
    "var",
    "import",
    "module",
    "implementing",
    "__include",
    "__exported",
    "where",
    "throws",
    "get",
    "set",
    "ref",
    "operator",
];

pub(crate) const MODIFIERS: &[&str] = &[
    "public",
    "internal",
    "private",
    "static",
    "const",
    "uniform",
    "extern",
    "export",
    "inline",
    "override",
    "groupshared",
    "no_diff",
    "row_major",
    "column_major",
    "precise",
    "volatile",
    "globallycoherent",
    "nointerpolation",
    "noperspective",
    "linear",
    "centroid",
    "sample",
    "point",
    "line",
    "triangle",
    "lineadj",
    "triangleadj",
    "vertices",
    "indices",
    "primitives",
    "payload",
    "unorm",
    "snorm",
    "dyn",
];

pub(crate) const DIRECTIONS: &[&str] = &["in", "out", "inout"];

pub(crate) const STATEMENT_KEYWORDS: &[&str] = &[
    "if",
    "else",
    "for",
    "while",
    "do",
    "switch",
    "case",
    "default",
    "break",
    "continue",
    "return",
    "discard",
    "defer",
    "throw",
    "catch",
    "let",
    "var",
    "const",
    "static",
    "struct",
    "typedef",
    "typealias",
    "__target_switch",
];

pub(crate) const EXPRESSION_KEYWORDS: &[&str] = &[
    "true",
    "false",
    "none",
    "nullptr",
    "sizeof",
    "alignof",
    "countof",
    "try",
    "new",
    "each",
    "expand",
    "no_diff",
    "fwd_diff",
    "bwd_diff",
    "spirv_asm",
];

/// Words that cannot name a declaration without changing what some use of it means.
pub(crate) fn is_reserved(word: &str) -> bool {
    const OTHERS: &[&str] = &[
        "this",
        "This",
        "void",
        "class",
        "interface",
        "enum",
        "extension",
        "namespace",
        "using",
        "cbuffer",
        "import",
        "operator",
        "public",
        "internal",
        "private",
        "uniform",
        "extern",
        "export",
        "inline",
        "groupshared",
        "is",
        "as",
        "defined",
    ];
    [STATEMENT_KEYWORDS, EXPRESSION_KEYWORDS, DIRECTIONS, OTHERS].iter().any(|words| words.contains(&word))
}

pub(crate) const DIRECTIVES: &[&str] = &[
    "define", "undef", "include", "if", "ifdef", "ifndef", "elif", "else", "endif", "pragma", "error", "warning",
    "line",
];

/// Semantics that have no meaning of their own, but that convention has named.
pub(crate) const USER_SEMANTICS: &[&str] =
    &["POSITION", "NORMAL", "TANGENT", "BINORMAL", "COLOR", "TEXCOORD", "TEXCOORD0", "BLENDINDICES", "BLENDWEIGHT"];

/// Each system value's name, usual type and meaning.
pub(crate) const SYSTEM_VALUES: &[(&str, &str, &str)] = &[
    ("SV_Barycentrics", "float3", "The fragment's weights for the three vertices of its triangle."),
    ("SV_ClipDistance", "float", "Distance to a clip plane; the primitive is cut where it is negative."),
    ("SV_Coverage", "uint", "One bit for each sample that the fragment covers."),
    ("SV_CullDistance", "float", "Distance to a cull plane; a primitive wholly on its negative side is dropped."),
    ("SV_CullPrimitive", "bool", "Whether to drop this primitive of a mesh shader."),
    ("SV_Depth", "float", "The depth to store in place of the rasterised one."),
    ("SV_DepthGreaterEqual", "float", "The depth to store, promised to be no less than the rasterised one."),
    ("SV_DepthLessEqual", "float", "The depth to store, promised to be no more than the rasterised one."),
    ("SV_DeviceIndex", "uint", "Which device of a group runs this invocation."),
    ("SV_DispatchThreadID", "uint3", "The thread's position in the whole dispatch."),
    ("SV_DomainLocation", "float3", "Where on the patch the tessellator put this vertex."),
    ("SV_DrawIndex", "uint", "Which draw of a multi-draw command this is."),
    ("SV_FragInvocationCount", "uint", "How many fragment invocations the density map allows for this fragment."),
    ("SV_FragSize", "uint2", "The fragment's width and height in pixels."),
    ("SV_GSInstanceID", "uint", "Which instance of an instanced geometry shader this is."),
    ("SV_GroupID", "uint3", "The thread group's position in the dispatch."),
    ("SV_GroupIndex", "uint", "The thread's position in its group, flattened to one number."),
    ("SV_GroupThreadID", "uint3", "The thread's position in its group."),
    ("SV_InnerCoverage", "uint", "Whether conservative rasterisation found the pixel fully covered."),
    ("SV_InsideTessFactor", "float", "How finely to divide the inside of the patch."),
    ("SV_InstanceID", "uint", "The instance's number, counted from 0 in each draw."),
    ("SV_IntersectionAttributes", "", "What the intersection test reported about the hit."),
    ("SV_IsFrontFace", "bool", "Whether the primitive faces the viewer."),
    ("SV_OutputControlPointID", "uint", "Which control point this hull shader invocation computes."),
    ("SV_PointCoord", "float2", "The fragment's position within its point, from 0 to 1."),
    ("SV_PointSize", "float", "The size of a point primitive in pixels."),
    ("SV_Position", "float4", "The position: in clip space out of a vertex, in pixels into a fragment."),
    ("SV_PrimitiveID", "uint", "The primitive's number in its draw."),
    ("SV_RayPayload", "", "The data that travels with the ray."),
    ("SV_RenderTargetArrayIndex", "uint", "The layer of the render target that gets the primitive."),
    ("SV_SampleIndex", "uint", "Which sample is being shaded; using it runs the shader once per sample."),
    ("SV_ShadingRate", "uint", "How many pixels one fragment invocation covers, encoded."),
    ("SV_StartInstanceLocation", "uint", "The first instance that the draw command asked for."),
    ("SV_StartVertexLocation", "int", "The first vertex that the draw command asked for."),
    ("SV_StencilRef", "uint", "The stencil reference value for this fragment."),
    ("SV_Target", "float4", "The colour for the render target with this number."),
    ("SV_TessFactor", "float", "How finely to divide each edge of the patch."),
    ("SV_VertexID", "uint", "The vertex's number, without the draw's base vertex."),
    ("SV_ViewID", "uint", "Which view of a multi-view pass is being drawn."),
    ("SV_ViewportArrayIndex", "uint", "The viewport that gets the primitive."),
    ("SV_VulkanInstanceID", "uint", "The instance's number, including the draw's first instance."),
    ("SV_VulkanSamplePosition", "float2", "The sample's position within its pixel."),
    ("SV_VulkanVertexID", "uint", "The vertex's number, including the draw's base vertex."),
];

/// The entry for a semantic as written, which may differ in case and end in an index.
pub(crate) fn system_value(semantic: &str) -> Option<&'static (&'static str, &'static str, &'static str)> {
    let name = semantic.trim_end_matches(|c: char| c.is_ascii_digit());
    SYSTEM_VALUES.iter().find(|entry| entry.0.eq_ignore_ascii_case(name))
}

/// What a word in `register(...)` or `packoffset(...)` selects.
pub(crate) fn register_meaning(word: &str) -> Option<String> {
    let (class, number) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let meaning = match class.to_ascii_lowercase().as_str() {
        "b" => "Constant buffer register",
        "t" => "Shader resource register",
        "u" => "Unordered access register",
        "s" => "Sampler register",
        "c" => "16-byte constant register",
        "space" => "Register space",
        _ => return None,
    };
    Some(format!("{meaning} {number}."))
}

/// Whether the letters of `typed` occur in `name`, in order and in either case.
pub(crate) fn is_abbreviation(typed: &str, name: &str) -> bool {
    let mut letters = name.chars();
    typed.chars().all(|wanted| letters.any(|letter| letter.eq_ignore_ascii_case(&wanted)))
}

/// The `light`, `Dir` and `2` of `light_Dir2`.
pub(crate) fn parts_of(name: &str) -> impl Iterator<Item = &str> {
    let belong_together = |&left: &u8, &right: &u8| {
        let starts_word = right.is_ascii_uppercase() && !left.is_ascii_uppercase();
        !starts_word && left.is_ascii_digit() == right.is_ascii_digit()
    };
    let parts = name.split('_').flat_map(move |word| word.as_bytes().chunk_by(belong_together));
    parts.filter_map(|part| str::from_utf8(part).ok())
}

pub(crate) fn is_identifier(text: &str) -> bool {
    matches!(syntax::Lexed::new(text).tokens(), [only] if only.kind == syntax::SyntaxKind::Ident && !only.is_continued)
}
