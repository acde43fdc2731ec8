// The limits of an implementation. A driver has its own values; these are glslang's defaults.

namespace __glsl
{

/// The most vertex attributes.
static const int gl_MaxVertexAttribs = 64;

/// The most scalars in the uniforms of a vertex shader.
static const int gl_MaxVertexUniformComponents = 4096;

/// The most textures in a vertex shader.
static const int gl_MaxVertexTextureImageUnits = 32;

/// The most textures in all stages together.
static const int gl_MaxCombinedTextureImageUnits = 80;

/// The most textures in a fragment shader.
static const int gl_MaxTextureImageUnits = 32;

/// The most scalars in the uniforms of a fragment shader.
static const int gl_MaxFragmentUniformComponents = 4096;

/// The most colour attachments.
static const int gl_MaxDrawBuffers = 32;

/// The most vectors in the uniforms of a vertex shader.
static const int gl_MaxVertexUniformVectors = 128;

/// The most vectors that are interpolated.
static const int gl_MaxVaryingVectors = 8;

/// The most vectors in the uniforms of a fragment shader.
static const int gl_MaxFragmentUniformVectors = 16;

/// The most vectors in the outputs of a vertex shader.
static const int gl_MaxVertexOutputVectors = 16;

/// The most vectors in the inputs of a fragment shader.
static const int gl_MaxFragmentInputVectors = 15;

/// The most scalars that are interpolated.
static const int gl_MaxVaryingComponents = 60;

/// The most scalars in the outputs of a vertex shader.
static const int gl_MaxVertexOutputComponents = 64;

/// The most scalars in the inputs of a fragment shader.
static const int gl_MaxFragmentInputComponents = 128;

}

[__available("110")]
namespace __glsl
{

/// The most fixed-function lights.
static const int gl_MaxLights = 32;

/// The most fixed-function clipping planes.
static const int gl_MaxClipPlanes = 6;

/// The most fixed-function texture units.
static const int gl_MaxTextureUnits = 32;

/// The most sets of texture coordinates.
static const int gl_MaxTextureCoords = 32;

/// The most scalars that are interpolated.
static const int gl_MaxVaryingFloats = 64;

}

[__available("130 GL_EXT_clip_cull_distance")]
namespace __glsl
{

/// The most clip distances.
static const int gl_MaxClipDistances = 8;

}

[__available("130 es300")]
namespace __glsl
{

/// The least offset of a texture access.
static const int gl_MinProgramTexelOffset = -8;

/// The greatest offset of a texture access.
static const int gl_MaxProgramTexelOffset = 7;

}

[__available("130 es310")]
namespace __glsl
{

/// The most scalars in the inputs of a geometry shader.
static const int gl_MaxGeometryInputComponents = 64;

/// The most scalars in the outputs of a geometry shader.
static const int gl_MaxGeometryOutputComponents = 128;

/// The most images that are bound at once.
static const int gl_MaxImageUnits = 8;

/// The most images and fragment outputs together.
static const int gl_MaxCombinedImageUnitsAndFragmentOutputs = 8;

/// The most images, storage buffers and fragment outputs together.
static const int gl_MaxCombinedShaderOutputResources = 8;

/// The most samples in a texel of an image.
static const int gl_MaxImageSamples = 0;

/// The most images in a vertex shader.
static const int gl_MaxVertexImageUniforms = 0;

/// The most images in a tessellation control shader.
static const int gl_MaxTessControlImageUniforms = 0;

/// The most images in a tessellation evaluation shader.
static const int gl_MaxTessEvaluationImageUniforms = 0;

/// The most images in a geometry shader.
static const int gl_MaxGeometryImageUniforms = 0;

/// The most images in a fragment shader.
static const int gl_MaxFragmentImageUniforms = 8;

/// The most images in all stages together.
static const int gl_MaxCombinedImageUniforms = 8;

/// The most textures in a geometry shader.
static const int gl_MaxGeometryTextureImageUnits = 16;

/// The most vertices from a geometry shader.
static const int gl_MaxGeometryOutputVertices = 256;

/// The most scalars in all vertices together of a geometry shader.
static const int gl_MaxGeometryTotalOutputComponents = 1024;

/// The most scalars in the uniforms of a geometry shader.
static const int gl_MaxGeometryUniformComponents = 1024;

/// The most scalars in the varyings of a geometry shader.
static const int gl_MaxGeometryVaryingComponents = 64;

/// The most scalars in the inputs of a tessellation control shader.
static const int gl_MaxTessControlInputComponents = 128;

/// The most scalars in the outputs of a tessellation control shader.
static const int gl_MaxTessControlOutputComponents = 128;

/// The most textures in a tessellation control shader.
static const int gl_MaxTessControlTextureImageUnits = 16;

/// The most scalars in the uniforms of a tessellation control shader.
static const int gl_MaxTessControlUniformComponents = 1024;

/// The most scalars in all vertices together of a tessellation control shader.
static const int gl_MaxTessControlTotalOutputComponents = 4096;

/// The most scalars in the inputs of a tessellation evaluation shader.
static const int gl_MaxTessEvaluationInputComponents = 128;

/// The most scalars in the outputs of a tessellation evaluation shader.
static const int gl_MaxTessEvaluationOutputComponents = 128;

/// The most textures in a tessellation evaluation shader.
static const int gl_MaxTessEvaluationTextureImageUnits = 16;

/// The most scalars in the uniforms of a tessellation evaluation shader.
static const int gl_MaxTessEvaluationUniformComponents = 1024;

/// The most scalars in the per-patch outputs.
static const int gl_MaxTessPatchComponents = 120;

/// The most vertices in a patch.
static const int gl_MaxPatchVertices = 32;

/// The most parts into which tessellation divides an edge.
static const int gl_MaxTessGenLevel = 64;

/// The most viewports.
static const int gl_MaxViewports = 16;

}

[__available("420 es310 GL_ARB_compute_shader")]
namespace __glsl
{

/// The most scalars in the uniforms of a compute shader.
static const int gl_MaxComputeUniformComponents = 1024;

/// The most textures in a compute shader.
static const int gl_MaxComputeTextureImageUnits = 16;

/// The most images in a compute shader.
static const int gl_MaxComputeImageUniforms = 8;

/// The most work groups along each axis of a dispatch.
static const ivec3 gl_MaxComputeWorkGroupCount = ivec3(65535, 65535, 65535);

/// The most invocations along each axis of a work group.
static const ivec3 gl_MaxComputeWorkGroupSize = ivec3(1024, 1024, 64);

}

[__available("420 es310 GL_ARB_shader_atomic_counters")]
namespace __glsl
{

/// The most atomic counters in a compute shader.
static const int gl_MaxComputeAtomicCounters = 8;

/// The most buffers of atomic counters in a compute shader.
static const int gl_MaxComputeAtomicCounterBuffers = 1;

/// The most atomic counters in a vertex shader.
static const int gl_MaxVertexAtomicCounters = 0;

/// The most atomic counters in a tessellation control shader.
static const int gl_MaxTessControlAtomicCounters = 0;

/// The most atomic counters in a tessellation evaluation shader.
static const int gl_MaxTessEvaluationAtomicCounters = 0;

/// The most atomic counters in a geometry shader.
static const int gl_MaxGeometryAtomicCounters = 0;

/// The most atomic counters in a fragment shader.
static const int gl_MaxFragmentAtomicCounters = 8;

/// The most atomic counters in all stages together.
static const int gl_MaxCombinedAtomicCounters = 8;

/// The most bindings for atomic counters.
static const int gl_MaxAtomicCounterBindings = 1;

/// The most buffers of atomic counters in a vertex shader.
static const int gl_MaxVertexAtomicCounterBuffers = 0;

/// The most buffers of atomic counters in a tessellation control shader.
static const int gl_MaxTessControlAtomicCounterBuffers = 0;

/// The most buffers of atomic counters in a tessellation evaluation shader.
static const int gl_MaxTessEvaluationAtomicCounterBuffers = 0;

/// The most buffers of atomic counters in a geometry shader.
static const int gl_MaxGeometryAtomicCounterBuffers = 0;

/// The most buffers of atomic counters in a fragment shader.
static const int gl_MaxFragmentAtomicCounterBuffers = 1;

/// The most buffers of atomic counters in all stages together.
static const int gl_MaxCombinedAtomicCounterBuffers = 1;

/// The most bytes in a buffer of atomic counters.
static const int gl_MaxAtomicCounterBufferSize = 16384;

}

[__available("440 GL_ARB_enhanced_layouts")]
namespace __glsl
{

/// The most buffers for transform feedback.
static const int gl_MaxTransformFeedbackBuffers = 4;

/// The most scalars of a vertex in one buffer for transform feedback.
static const int gl_MaxTransformFeedbackInterleavedComponents = 64;

}

[__available("450 GL_ARB_cull_distance GL_EXT_clip_cull_distance")]
namespace __glsl
{

/// The most cull distances.
static const int gl_MaxCullDistances = 8;

/// The most clip and cull distances together.
static const int gl_MaxCombinedClipAndCullDistances = 8;

}

[__available("450 es310 GL_ARB_ES3_1_compatibility")]
namespace __glsl
{

/// The most samples in a pixel.
static const int gl_MaxSamples = 4;

}

[__available("GL_EXT_blend_func_extended")]
namespace __glsl
{

/// The most colour attachments with dual-source blending.
static const int gl_MaxDualSourceDrawBuffersEXT = 1;

}

[__available("GL_NV_mesh_shader")]
namespace __glsl
{

/// The most vertices in a mesh.
static const int gl_MaxMeshOutputVerticesNV = 256;

/// The most primitives in a mesh.
static const int gl_MaxMeshOutputPrimitivesNV = 512;

/// The most views of a mesh.
static const int gl_MaxMeshViewCountNV = 4;

/// The most invocations along each axis of a mesh work group.
static const ivec3 gl_MaxMeshWorkGroupSizeNV = ivec3(32, 1, 1);

/// The most invocations along each axis of a task work group.
static const ivec3 gl_MaxTaskWorkGroupSizeNV = ivec3(32, 1, 1);

}
