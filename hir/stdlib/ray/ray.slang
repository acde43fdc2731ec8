// Rays and scenes.

/// A stretch of a line: the points `Origin + t * Direction` for `t` from `TMin` to `TMax`.
struct RayDesc
{
    /// Where the ray starts.
    float3 Origin;
    /// The least distance at which a hit counts.
    float TMin;
    /// The direction, whose length is the unit of distance.
    float3 Direction;
    /// The greatest distance at which a hit counts.
    float TMax;
}

/// A scene that rays can be traced through.
[__opaque]
struct RaytracingAccelerationStructure : __IResource
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.AccelerationStructure;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;

    /// The scene at this device address.
    [__primitive("scene_at_address")]
    __init(uint64_t address);
}

/// Where on a triangle it was hit.
struct BuiltInTriangleIntersectionAttributes
{
    /// The weights of the second and third vertex.
    float2 barycentrics;
}

/// A set of `RAY_FLAG_` bits.
typealias RAY_FLAG = uint;

/// No flags.
static const RAY_FLAG RAY_FLAG_NONE = 0x0;

/// Treats all geometry as opaque.
static const RAY_FLAG RAY_FLAG_FORCE_OPAQUE = 0x1;

/// Treats no geometry as opaque.
static const RAY_FLAG RAY_FLAG_FORCE_NON_OPAQUE = 0x2;

/// Stops at the first accepted hit, closest or not.
static const RAY_FLAG RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH = 0x4;

/// Runs no closest-hit shader.
static const RAY_FLAG RAY_FLAG_SKIP_CLOSEST_HIT_SHADER = 0x8;

/// Ignores triangles seen from behind.
static const RAY_FLAG RAY_FLAG_CULL_BACK_FACING_TRIANGLES = 0x10;

/// Ignores triangles seen from the front.
static const RAY_FLAG RAY_FLAG_CULL_FRONT_FACING_TRIANGLES = 0x20;

/// Ignores opaque geometry.
static const RAY_FLAG RAY_FLAG_CULL_OPAQUE = 0x40;

/// Ignores geometry that is not opaque.
static const RAY_FLAG RAY_FLAG_CULL_NON_OPAQUE = 0x80;

/// Ignores all triangles.
static const RAY_FLAG RAY_FLAG_SKIP_TRIANGLES = 0x100;

/// Ignores all procedural geometry.
static const RAY_FLAG RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200;

/// Reads opacity micromaps as having two states.
static const RAY_FLAG RAY_FLAG_FORCE_OMM_2_STATE = 0x400;

/// The hit kind of a triangle seen from the front.
static const uint HIT_KIND_TRIANGLE_FRONT_FACE = 254;

/// The hit kind of a triangle seen from behind.
static const uint HIT_KIND_TRIANGLE_BACK_FACE = 255;
