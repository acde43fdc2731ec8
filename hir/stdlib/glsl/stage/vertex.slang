// What the stages before rasterisation read and write about a vertex.

[__stages("vertex")]
namespace __glsl
{

/// The index of this vertex, which includes the first vertex of the draw.
[__available("vulkan")]
in int gl_VertexIndex : SV_VulkanVertexID;

/// The index of this instance, which includes the first instance of the draw.
[__available("vulkan")]
in int gl_InstanceIndex : SV_VulkanInstanceID;

/// The index of this vertex, which includes the first vertex of the draw.
[__available("opengl+130 opengl+es300 opengl+GL_EXT_gpu_shader4")]
in int gl_VertexID : SV_VulkanVertexID;

/// The index of this instance, counted from zero in each draw.
[__available("opengl+140 opengl+es300 opengl+GL_EXT_draw_instanced opengl+GL_ARB_draw_instanced")]
in int gl_InstanceID : SV_InstanceID;

/// The index of this instance, counted from zero in each draw.
[__available("opengl+GL_ARB_draw_instanced")]
in int gl_InstanceIDARB : SV_InstanceID;

}

[__available("460 GL_ANGLE_multi_draw")]
namespace __glsl
{

/// What the draw adds to the index of each vertex.
[__stages("vertex")]
in int gl_BaseVertex : SV_StartVertexLocation;

/// The first instance of the draw.
[__stages("vertex")]
in int gl_BaseInstance : SV_StartInstanceLocation;

/// The index of this draw among those of one command.
[__stages("vertex mesh task")]
in int gl_DrawID : SV_DrawIndex;

}

[__available("GL_ARB_shader_draw_parameters")]
namespace __glsl
{

/// What the draw adds to the index of each vertex.
[__stages("vertex")]
in int gl_BaseVertexARB : SV_StartVertexLocation;

/// The first instance of the draw.
[__stages("vertex")]
in int gl_BaseInstanceARB : SV_StartInstanceLocation;

/// The index of this draw among those of one command.
[__stages("vertex mesh task")]
in int gl_DrawIDARB : SV_DrawIndex;

}

[__stages("vertex tesseval geometry")]
namespace __glsl
{

/// The position in clip space.
out vec4 gl_Position : SV_Position;

/// The size of a point, in pixels.
[__available("110 GL_EXT_geometry_point_size GL_OES_geometry_point_size", "geometry")]
[__available("110 GL_EXT_tessellation_point_size GL_OES_tessellation_point_size", "tesseval")]
out float gl_PointSize : SV_PointSize;

/// The distance to each clipping plane. The primitive is cut where one is negative.
[__available("130 GL_EXT_clip_cull_distance")]
out float gl_ClipDistance[] : SV_ClipDistance;

/// The distance to each culling plane. The primitive is dropped if one is negative throughout.
[__available("450 GL_ARB_cull_distance GL_EXT_clip_cull_distance")]
out float gl_CullDistance[] : SV_CullDistance;

/// The layer of the attachments that the primitive is drawn to.
[__available("GL_ARB_shader_viewport_layer_array GL_NV_viewport_array2", "vertex tesseval")]
out int gl_Layer : SV_RenderTargetArrayIndex;

/// The viewport that the primitive is drawn to.
[__available("GL_ARB_shader_viewport_layer_array GL_NV_viewport_array2", "vertex tesseval")]
[__available("410 GL_ARB_viewport_array", "geometry")]
out int gl_ViewportIndex : SV_ViewportArrayIndex;

/// How many pixels each fragment of the primitive covers, as `gl_ShadingRateFlag` bits.
[__available("GL_EXT_fragment_shading_rate")]
out int gl_PrimitiveShadingRateEXT : SV_ShadingRate;

}
