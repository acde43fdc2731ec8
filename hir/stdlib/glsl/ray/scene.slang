// Scenes, and the flags of a ray.

[__available("GL_EXT_ray_tracing GL_EXT_ray_query GL_NV_displacement_micromap")]
namespace __glsl
{

/// A scene that rays are traced through.
typealias accelerationStructureEXT = RaytracingAccelerationStructure;

}

[__available("460")]
namespace __glsl
{

/// No special treatment of the ray.
static const uint gl_RayFlagsNoneEXT = 0x0;

/// Treats all geometry as opaque.
static const uint gl_RayFlagsOpaqueEXT = 0x1;

/// Treats no geometry as opaque.
static const uint gl_RayFlagsNoOpaqueEXT = 0x2;

/// Stops at the first hit that is accepted.
static const uint gl_RayFlagsTerminateOnFirstHitEXT = 0x4;

/// Runs no closest-hit shader.
static const uint gl_RayFlagsSkipClosestHitShaderEXT = 0x8;

/// Passes through triangles that face away.
static const uint gl_RayFlagsCullBackFacingTrianglesEXT = 0x10;

/// Passes through triangles that face the ray.
static const uint gl_RayFlagsCullFrontFacingTrianglesEXT = 0x20;

/// Passes through opaque geometry.
static const uint gl_RayFlagsCullOpaqueEXT = 0x40;

/// Passes through geometry that is not opaque.
static const uint gl_RayFlagsCullNoOpaqueEXT = 0x80;

}

[__available("GL_NV_ray_tracing")]
namespace __glsl
{

/// A scene that rays are traced through.
typealias accelerationStructureNV = RaytracingAccelerationStructure;

}

[__available("460")]
namespace __glsl
{

/// No special treatment of the ray.
static const uint gl_RayFlagsNoneNV = 0x0;

/// Treats all geometry as opaque.
static const uint gl_RayFlagsOpaqueNV = 0x1;

/// Treats no geometry as opaque.
static const uint gl_RayFlagsNoOpaqueNV = 0x2;

/// Stops at the first hit that is accepted.
static const uint gl_RayFlagsTerminateOnFirstHitNV = 0x4;

/// Runs no closest-hit shader.
static const uint gl_RayFlagsSkipClosestHitShaderNV = 0x8;

/// Passes through triangles that face away.
static const uint gl_RayFlagsCullBackFacingTrianglesNV = 0x10;

/// Passes through triangles that face the ray.
static const uint gl_RayFlagsCullFrontFacingTrianglesNV = 0x20;

/// Passes through opaque geometry.
static const uint gl_RayFlagsCullOpaqueNV = 0x40;

/// Passes through geometry that is not opaque.
static const uint gl_RayFlagsCullNoOpaqueNV = 0x80;

}

[__available("460")]
namespace __glsl
{

/// Passes through all triangles.
[__available("GL_EXT_ray_flags_primitive_culling")]
static const uint gl_RayFlagsSkipTrianglesEXT = 0x100;

/// Passes through all procedural geometry.
[__available("GL_EXT_ray_flags_primitive_culling")]
static const uint gl_RayFlagsSkipAABBEXT = 0x200;

/// Passes through triangles, spheres and swept spheres.
static const uint gl_RayFlagsSkipBuiltinPrimitivesNV = 0x100;

/// Reads opacity micromaps as if they had only two states.
[__available("GL_EXT_opacity_micromap")]
static const uint gl_RayFlagsForceOpacityMicromap2StateEXT = 0x400;

/// The kind of a hit on the front of a triangle.
static const uint gl_HitKindFrontFacingTriangleEXT = 0xfe;

/// The kind of a hit on the back of a triangle.
static const uint gl_HitKindBackFacingTriangleEXT = 0xff;

}
