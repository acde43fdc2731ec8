// NVIDIA's mesh shaders and views, which are only checked, and its numbering of the hardware.

[__available("GL_NV_mesh_shader")] [__stages("mesh")]
namespace __glsl
{

/// The built-in values of one vertex of a mesh.
struct gl_MeshPerVertexNV
{
    /// The position in clip space.
    vec4 gl_Position;
    /// The size of a point, in pixels.
    float gl_PointSize;
    /// The distance to each clipping plane.
    float gl_ClipDistance[];
    /// The distance to each culling plane.
    float gl_CullDistance[];
    /// The position in each view.
    vec4 gl_PositionPerViewNV[4];
    /// The clip distances in each view.
    float gl_ClipDistancePerViewNV[4][8];
    /// The cull distances in each view.
    float gl_CullDistancePerViewNV[4][8];
}

/// The built-in values of one primitive of a mesh.
struct gl_MeshPerPrimitiveNV
{
    /// The number that the fragment shader gets as `gl_PrimitiveID`.
    int gl_PrimitiveID;
    /// The layer of the attachments that it is drawn to.
    int gl_Layer;
    /// The viewport that it is drawn to.
    int gl_ViewportIndex;
    /// One bit for each viewport that it is drawn to.
    int gl_ViewportMask[];
    /// The layer in each view.
    int gl_LayerPerViewNV[4];
    /// The viewports in each view.
    int gl_ViewportMaskPerViewNV[4][1];
}

/// The vertices of the mesh.
out gl_MeshPerVertexNV gl_MeshVerticesNV[];

/// The primitives of the mesh.
out gl_MeshPerPrimitiveNV gl_MeshPrimitivesNV[];

/// How many primitives the work group writes.
out uint gl_PrimitiveCountNV;

/// The vertices of each primitive, by index.
out uint gl_PrimitiveIndicesNV[];

/// Writes the four bytes of `packedIndices` to `gl_PrimitiveIndicesNV`, from `indexOffset` on.
void writePackedPrimitiveIndices4x8NV(uint indexOffset, uint packedIndices);

}

[__available("GL_NV_mesh_shader")] [__stages("mesh task")]
namespace __glsl
{

/// How many mesh work groups to start.
[__stages("task")]
out uint gl_TaskCountNV;

/// The number of views.
in uint gl_MeshViewCountNV;

/// The index of each view.
in uint gl_MeshViewIndicesNV[4];

}

[__stages("vertex tesseval geometry")]
namespace __glsl
{

/// One bit for each viewport that the primitive is drawn to.
[__available("GL_NV_viewport_array2")]
out int gl_ViewportMask[];

/// The position in the second view.
[__available("GL_NV_stereo_view_rendering")]
out vec4 gl_SecondaryPositionNV;

/// One bit for each viewport of the second view.
[__available("GL_NV_stereo_view_rendering")]
out int gl_SecondaryViewportMaskNV[];

/// The position in each view.
[__available("GL_NVX_multiview_per_view_attributes")]
out vec4 gl_PositionPerViewNV[];

/// One bit for each viewport, in each view.
[__available("GL_NVX_multiview_per_view_attributes")]
out int gl_ViewportMaskPerViewNV[];

}

[__available("GL_NV_shader_sm_builtins GL_NV_shader_thread_group")]
namespace __glsl
{

/// The number of multiprocessors on the device.
property gl_SMCountNV : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(SMCountNV:uint) }; }
}

/// The multiprocessor that runs this invocation.
property gl_SMIDNV : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(SMIDNV:uint) }; }
}

/// The most warps that a multiprocessor runs at once.
property gl_WarpsPerSMNV : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(WarpsPerSMNV:uint) }; }
}

/// The index of this warp on its multiprocessor.
property gl_WarpIDNV : uint
{
    get { return spirv_asm { result:$$uint = OpLoad builtin(WarpIDNV:uint) }; }
}

}
