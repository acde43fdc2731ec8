// The inputs and outputs of a fragment shader.

[__stages("fragment")]
namespace __glsl
{

/// The position in the window in `xy`, the depth in `z`, and one over the clip-space `w`.
in vec4 gl_FragCoord : SV_Position;

/// Whether the primitive faces the viewer.
in bool gl_FrontFacing : SV_IsFrontFace;

/// Where in a point this fragment lies, from 0 to 1.
in vec2 gl_PointCoord : SV_PointCoord;

/// The depth to use in place of the fragment's own.
[__available("110 es300")]
out float gl_FragDepth : SV_Depth;

/// The depth to use in place of the fragment's own.
[__available("GL_EXT_frag_depth")]
out float gl_FragDepthEXT : SV_Depth;

/// The colour of the fragment.
[__available("opengl+110-410 opengl+compatibility opengl+es100-100")]
out vec4 gl_FragColor : SV_Target;

/// The colour of the fragment for each attachment.
[__available("opengl+110-410 opengl+compatibility opengl+es100-100")]
out vec4 gl_FragData[] : SV_Target;

/// The second colour for dual-source blending.
[__available("GL_EXT_blend_func_extended")]
out vec4 gl_SecondaryFragColorEXT;

/// The second colour for dual-source blending, for each attachment.
[__available("GL_EXT_blend_func_extended")]
out vec4 gl_SecondaryFragDataEXT[];

/// The colour that each attachment has so far.
[__available("GL_EXT_shader_framebuffer_fetch")]
in vec4 gl_LastFragData[];

/// The colour that the first attachment has so far.
[__available("GL_ARM_shader_framebuffer_fetch")]
in vec4 gl_LastFragColorARM;

/// The interpolated distance to each clipping plane.
[__available("130 GL_EXT_clip_cull_distance")]
in float gl_ClipDistance[] : SV_ClipDistance;

/// The interpolated distance to each culling plane.
[__available("450 GL_ARB_cull_distance GL_EXT_clip_cull_distance")]
in float gl_CullDistance[] : SV_CullDistance;

/// The layer of the attachments that is drawn to.
[__available("430 es320 GL_EXT_geometry_shader GL_OES_geometry_shader GL_EXT_mesh_shader")]
in int gl_Layer : SV_RenderTargetArrayIndex;

/// The viewport that is drawn to.
[__available("430")]
in int gl_ViewportIndex : SV_ViewportArrayIndex;

/// Whether this invocation runs only so that its neighbours have derivatives.
[__available("450 es310 GL_ARB_ES3_1_compatibility")]
property gl_HelperInvocation : bool { get { return IsHelperLane(); } }

/// The reference for the stencil test, in place of the pipeline's.
[__available("GL_ARB_shader_stencil_export")]
out int gl_FragStencilRefARB : SV_StencilRef;

/// How many pixels this fragment covers, as `gl_ShadingRateFlag` bits.
[__available("GL_EXT_fragment_shading_rate")]
in int gl_ShadingRateEXT : SV_ShadingRate;

/// The width and height of this fragment, in pixels.
[__available("GL_EXT_fragment_invocation_density")]
in ivec2 gl_FragSizeEXT : SV_FragSize;

/// The most invocations that one fragment can have.
[__available("GL_EXT_fragment_invocation_density")]
in int gl_FragInvocationCountEXT : SV_FragInvocationCount;

/// The width and height of this fragment, in pixels.
[__available("GL_NV_shading_rate_image")]
in ivec2 gl_FragmentSizeNV : SV_FragSize;

/// The most invocations that one fragment can have.
[__available("GL_NV_shading_rate_image")]
in int gl_InvocationsPerPixelNV : SV_FragInvocationCount;

/// The weights of the three vertices, corrected for perspective.
[__available("GL_EXT_fragment_shader_barycentric")]
in vec3 gl_BaryCoordEXT : SV_Barycentrics;

/// The weights of the three vertices in screen space.
[__available("GL_EXT_fragment_shader_barycentric")]
noperspective in vec3 gl_BaryCoordNoPerspEXT : SV_Barycentrics;

/// The weights of the three vertices, corrected for perspective.
[__available("GL_NV_fragment_shader_barycentric")]
in vec3 gl_BaryCoordNV : SV_Barycentrics;

/// The weights of the three vertices in screen space.
[__available("GL_NV_fragment_shader_barycentric")]
noperspective in vec3 gl_BaryCoordNoPerspNV : SV_Barycentrics;

/// Whether the primitive covers all of this pixel.
[__available("GL_NV_conservative_raster_underestimation")]
in bool gl_FragFullyCoveredNV : SV_InnerCoverage;

}

[__available(
    "400 es320 GL_ARB_sample_shading GL_OES_sample_variables GL_ARB_gpu_shader5 "
    "GL_NV_gpu_shader5")]
[__stages("fragment")]
namespace __glsl
{

/// The index of this sample. Using it runs the shader once for each sample.
in int gl_SampleID : SV_SampleIndex;

/// Where in the pixel this sample lies. Using it runs the shader once for each sample.
in vec2 gl_SamplePosition : SV_VulkanSamplePosition;

/// One bit for each sample that the primitive covers.
in int gl_SampleMaskIn[1] : SV_Coverage;

/// One bit for each sample that may be written.
out int gl_SampleMask[1] : SV_Coverage;

/// The number of samples in a pixel of the framebuffer.
[__available("opengl")]
property gl_NumSamples : int { get; }

}

[__available("GL_EXT_fragment_shading_rate")]
namespace __glsl
{

/// A fragment is two pixels high.
static const int gl_ShadingRateFlag2VerticalPixelsEXT = 1;

/// A fragment is four pixels high.
static const int gl_ShadingRateFlag4VerticalPixelsEXT = 2;

/// A fragment is two pixels wide.
static const int gl_ShadingRateFlag2HorizontalPixelsEXT = 4;

/// A fragment is four pixels wide.
static const int gl_ShadingRateFlag4HorizontalPixelsEXT = 8;

}
