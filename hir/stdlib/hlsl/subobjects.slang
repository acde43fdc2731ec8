// The parts of a DirectX ray-tracing pipeline that a library can declare beside its shaders.

/// The resources that all shaders share.
[__description]
struct GlobalRootSignature
{
    /// The root signature, in its own language.
    String description;
}

/// The resources that come from a shader's record.
[__description]
struct LocalRootSignature
{
    /// The root signature, in its own language.
    String description;
}

/// The shaders for a hit on a triangle.
[__description]
struct TriangleHitGroup
{
    /// The any-hit shader, or nothing.
    String anyHit;
    /// The closest-hit shader, or nothing.
    String closestHit;
}

/// The shaders for a hit on procedural geometry.
[__description]
struct ProceduralPrimitiveHitGroup
{
    /// The any-hit shader, or nothing.
    String anyHit;
    /// The closest-hit shader, or nothing.
    String closestHit;
    /// The intersection shader.
    String intersection;
}

/// Gives a subobject to some of the shaders.
[__description]
struct SubobjectToExportsAssociation
{
    /// The subobject's name.
    String subobject;
    /// The shaders' names, with semicolons between them.
    String exports;
}

/// The sizes of what rays carry.
[__description]
struct RaytracingShaderConfig
{
    /// The largest payload, in bytes.
    uint maxPayloadSize;
    /// The largest attributes of a hit, in bytes.
    uint maxAttributeSize;
}

/// The limits of a pipeline.
[__description]
struct RaytracingPipelineConfig
{
    /// How deep calls of `TraceRay` may nest.
    uint maxTraceRecursionDepth;
}

/// The limits of a pipeline, and what it never hits.
[__description]
struct RaytracingPipelineConfig1
{
    /// How deep calls of `TraceRay` may nest.
    uint maxTraceRecursionDepth;
    /// A set of `RAYTRACING_PIPELINE_FLAG_` bits.
    uint flags;
}

/// How a state object may be joined with others.
[__description]
struct StateObjectConfig
{
    /// A set of `STATE_OBJECT_FLAGS_` bits.
    uint flags;
}

/// No flags.
static const uint RAYTRACING_PIPELINE_FLAG_NONE = 0x0;

/// No ray hits triangles.
static const uint RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES = 0x100;

/// No ray hits procedural geometry.
static const uint RAYTRACING_PIPELINE_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200;

/// It may use what other state objects define.
static const uint STATE_OBJECT_FLAGS_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITIONS = 0x1;

/// Other state objects may use what it defines.
static const uint STATE_OBJECT_FLAGS_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS = 0x2;

/// May use what another collection defines.
static const uint STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITIONS = 0x1;

/// Another collection may use what this defines.
static const uint STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS = 0x2;

/// The pipeline may be added to.
static const uint STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS = 0x4;

/// An older spelling, without the last `I`.
static const uint STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS = 0x1;

/// An older spelling, without the last `I`.
static const uint STATE_OBJECT_FLAGS_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS = 0x1;

/// The scenes may have opacity micromaps.
static const uint RAYTRACING_PIPELINE_FLAG_ALLOW_OPACITY_MICROMAPS = 0x400;
