// Task and mesh shaders.

[__available("GL_EXT_mesh_shader")] [__stages("mesh")]
namespace __glsl
{

/// The built-in values of one vertex of a mesh.
struct gl_MeshPerVertexEXT
{
    /// The position in clip space.
    vec4 gl_Position : SV_Position;
    /// The size of a point, in pixels.
    float gl_PointSize : SV_PointSize;
    /// The distance to each clipping plane.
    float gl_ClipDistance[] : SV_ClipDistance;
    /// The distance to each culling plane.
    float gl_CullDistance[] : SV_CullDistance;
}

/// The built-in values of one primitive of a mesh.
struct gl_MeshPerPrimitiveEXT
{
    /// The number that the fragment shader gets as `gl_PrimitiveID`.
    int gl_PrimitiveID : SV_PrimitiveID;
    /// The layer of the attachments that it is drawn to.
    int gl_Layer : SV_RenderTargetArrayIndex;
    /// The viewport that it is drawn to.
    int gl_ViewportIndex : SV_ViewportArrayIndex;
    /// Whether it is dropped.
    bool gl_CullPrimitiveEXT : SV_CullPrimitive;
    /// How many pixels each of its fragments covers.
    [__available("GL_EXT_fragment_shading_rate")]
    int gl_PrimitiveShadingRateEXT : SV_ShadingRate;
}

/// The vertices of the mesh.
out gl_MeshPerVertexEXT gl_MeshVerticesEXT[];

/// The primitives of the mesh.
[__per_primitive]
out gl_MeshPerPrimitiveEXT gl_MeshPrimitivesEXT[];

/// The vertex of each point, by index.
[__per_primitive]
out uint gl_PrimitivePointIndicesEXT[] : SV_PrimitiveIndices;

/// The two vertices of each line, by index.
[__per_primitive]
out uvec2 gl_PrimitiveLineIndicesEXT[] : SV_PrimitiveIndices;

/// The three vertices of each triangle, by index.
[__per_primitive]
out uvec3 gl_PrimitiveTriangleIndicesEXT[] : SV_PrimitiveIndices;

/// Says how many vertices and primitives the work group writes.
[__primitive("set_mesh_output_counts")]
void SetMeshOutputsEXT(uint vertexCount, uint primitiveCount);

}

[__available("GL_EXT_mesh_shader")] [__stages("task")]
namespace __glsl
{

/// Starts a grid of mesh work groups, and ends this invocation.
void EmitMeshTasksEXT(uint groupCountX, uint groupCountY, uint groupCountZ);

}
