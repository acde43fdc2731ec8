// Geometry and tessellation shaders.

namespace __glsl
{

/// The built-in values of one vertex.
struct gl_PerVertex
{
    /// The position in clip space.
    vec4 gl_Position : SV_Position;
    /// The size of a point, in pixels.
    [__available("110 GL_EXT_geometry_point_size GL_OES_geometry_point_size", "geometry")]
    [__available(
        "110 GL_EXT_tessellation_point_size GL_OES_tessellation_point_size", "tesscontrol tesseval")]
    float gl_PointSize : SV_PointSize;
    /// The distance to each clipping plane.
    [__available("130 GL_EXT_clip_cull_distance")]
    float gl_ClipDistance[] : SV_ClipDistance;
    /// The distance to each culling plane.
    [__available("450 GL_ARB_cull_distance GL_EXT_clip_cull_distance")]
    float gl_CullDistance[] : SV_CullDistance;
    /// The position in eye space, for the clipping planes of the API.
    [__available("opengl+compatibility")]
    vec4 gl_ClipVertex;
    /// The primary colour of a front face.
    [__available("opengl+compatibility")]
    vec4 gl_FrontColor;
    /// The primary colour of a back face.
    [__available("opengl+compatibility")]
    vec4 gl_BackColor;
    /// The secondary colour of a front face.
    [__available("opengl+compatibility")]
    vec4 gl_FrontSecondaryColor;
    /// The secondary colour of a back face.
    [__available("opengl+compatibility")]
    vec4 gl_BackSecondaryColor;
    /// The texture coordinates.
    [__available("opengl+compatibility")]
    vec4 gl_TexCoord[];
    /// The distance for fog.
    [__available("opengl+compatibility")]
    float gl_FogFragCoord;
    /// One bit for each viewport that the primitive is drawn to.
    [__available("GL_NV_viewport_array2")]
    int gl_ViewportMask[];
    /// The position in the second view.
    [__available("GL_NV_stereo_view_rendering")]
    vec4 gl_SecondaryPositionNV;
    /// One bit for each viewport of the second view.
    [__available("GL_NV_stereo_view_rendering")]
    int gl_SecondaryViewportMaskNV[];
    /// The position in each view.
    [__available("GL_NVX_multiview_per_view_attributes")]
    vec4 gl_PositionPerViewNV[];
    /// One bit for each viewport, in each view.
    [__available("GL_NVX_multiview_per_view_attributes")]
    int gl_ViewportMaskPerViewNV[];
}

/// The vertices of the incoming primitive or patch.
[__stages("tesscontrol tesseval geometry")]
in gl_PerVertex gl_in[];

/// The vertices of the outgoing patch. An invocation writes the one at `gl_InvocationID`.
[__stages("tesscontrol")]
out gl_PerVertex gl_out[];

/// The number that the fragment shader gets as `gl_PrimitiveID`.
[__stages("geometry")]
out int gl_PrimitiveID : SV_PrimitiveID;

/// The index of this primitive in the draw.
[__available(
    "150 es320 GL_EXT_geometry_shader GL_OES_geometry_shader GL_ARB_geometry_shader4 "
    "GL_EXT_geometry_shader4",
    "fragment")]
[__stages("tesscontrol tesseval fragment")]
in int gl_PrimitiveID : SV_PrimitiveID;

}

[__stages("geometry")]
namespace __glsl
{

/// The index of the incoming primitive in the draw.
in int gl_PrimitiveIDIn : SV_PrimitiveID;

/// Which of the invocations for this primitive this is.
[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")]
in int gl_InvocationID : SV_GSInstanceID;

/// Adds a vertex with the current outputs to the primitive, and leaves them undefined.
[__primitive("append_vertex")]
void EmitVertex();

/// Ends the primitive, so that the next vertex starts another.
[__primitive("restart_strip")]
void EndPrimitive();

/// Adds a vertex with the current outputs to the primitive of `stream`.
[__available("400 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")] [ForceInline]
void EmitStreamVertex(constexpr int stream)
{
    static_assert(stream == 0, "streams other than 0 cannot be compiled");
    EmitVertex();
}

/// Ends the primitive of `stream`.
[__available("400 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")] [ForceInline]
void EndStreamPrimitive(constexpr int stream)
{
    static_assert(stream == 0, "streams other than 0 cannot be compiled");
    EndPrimitive();
}

}

[__stages("tesscontrol tesseval")]
namespace __glsl
{

/// The number of vertices in the incoming patch.
in int gl_PatchVerticesIn : SV_PatchVertexCount;

}

[__stages("tesscontrol")]
namespace __glsl
{

/// The index of the outgoing vertex that this invocation computes.
in int gl_InvocationID : SV_OutputControlPointID;

/// Into how many parts each edge of the patch is divided.
[__per_patch]
out float gl_TessLevelOuter[4] : SV_TessFactor;

/// Into how many parts the inside of the patch is divided.
[__per_patch]
out float gl_TessLevelInner[2] : SV_InsideTessFactor;

/// Two opposite corners, in clip space, of a box around all that the patch draws.
[__available("es320")] [__per_patch]
out vec4 gl_BoundingBox[2];

/// Two opposite corners, in clip space, of a box around all that the patch draws.
[__available("GL_EXT_primitive_bounding_box")] [__per_patch]
out vec4 gl_BoundingBoxEXT[2];

/// Two opposite corners, in clip space, of a box around all that the patch draws.
[__available("GL_OES_primitive_bounding_box")] [__per_patch]
out vec4 gl_BoundingBoxOES[2];

}

[__stages("tesseval")]
namespace __glsl
{

/// Where in the patch this vertex lies.
in vec3 gl_TessCoord : SV_DomainLocation;

/// Into how many parts each edge of the patch is divided.
[__per_patch]
in float gl_TessLevelOuter[4] : SV_TessFactor;

/// Into how many parts the inside of the patch is divided.
[__per_patch]
in float gl_TessLevelInner[2] : SV_InsideTessFactor;

}
