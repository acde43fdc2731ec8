// Tracing a ray step by step, inside any shader.

[__available("GL_EXT_ray_query")]
namespace __glsl
{

/// The state of one ray on its way through a scene.
typealias rayQueryEXT = RayQuery<0>;

}

[__available("460 GL_EXT_ray_query")]
namespace __glsl
{

/// Asks about the candidate.
static const uint gl_RayQueryCandidateIntersectionEXT = 0;

/// Asks about the committed hit.
static const uint gl_RayQueryCommittedIntersectionEXT = 1;

/// No hit is committed.
static const uint gl_RayQueryCommittedIntersectionNoneEXT = 0;

/// The committed hit is on a triangle.
static const uint gl_RayQueryCommittedIntersectionTriangleEXT = 1;

/// The committed hit is one that the shader generated.
static const uint gl_RayQueryCommittedIntersectionGeneratedEXT = 2;

/// The candidate is a triangle.
static const uint gl_RayQueryCandidateIntersectionTriangleEXT = 0;

/// The candidate is the box around procedural geometry.
static const uint gl_RayQueryCandidateIntersectionAABBEXT = 1;

}

[__available("GL_EXT_ray_query")]
namespace __glsl
{

/// Starts `q` on a ray through `topLevel`.
void rayQueryInitializeEXT(
    __ref rayQueryEXT q, accelerationStructureEXT topLevel, uint rayFlags, uint cullMask,
    vec3 origin, float tMin, vec3 direction, float tMax)
{
    q.__start(topLevel, rayFlags, cullMask, RayDesc(origin, tMin, direction, tMax));
}

/// Goes on to the next candidate that needs a decision, and returns whether there is one.
[__primitive("query_proceed")]
bool rayQueryProceedEXT(__ref rayQueryEXT q);

/// Ends the search.
[__primitive("query_abort")]
void rayQueryTerminateEXT(__ref rayQueryEXT q);

/// Commits the candidate triangle.
[__primitive("query_commit_triangle")]
void rayQueryConfirmIntersectionEXT(__ref rayQueryEXT q);

/// Commits a hit on the candidate box at the distance `tHit`.
[__primitive("query_commit_procedural")]
void rayQueryGenerateIntersectionEXT(__ref rayQueryEXT q, float tHit);

/// The least distance along the ray at which a hit counts.
[__primitive("query_min_distance")]
float rayQueryGetRayTMinEXT(__ref rayQueryEXT q);

/// The flags of the ray.
[__primitive("query_flags")]
uint rayQueryGetRayFlagsEXT(__ref rayQueryEXT q);

/// The origin of the ray in world space.
[__primitive("query_world_origin")]
vec3 rayQueryGetWorldRayOriginEXT(__ref rayQueryEXT q);

/// The direction of the ray in world space.
[__primitive("query_world_direction")]
vec3 rayQueryGetWorldRayDirectionEXT(__ref rayQueryEXT q);

/// Whether the candidate box is opaque.
[__primitive("query_candidate_is_opaque_box")]
bool rayQueryGetIntersectionCandidateAABBOpaqueEXT(__ref rayQueryEXT q);

/// The kind of the committed hit, or the candidate.
uint rayQueryGetIntersectionTypeEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedStatus() : q.CandidateType();
}

/// The distance to the committed hit, or the candidate.
float rayQueryGetIntersectionTEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedRayT() : q.CandidateTriangleRayT();
}

/// The application's own number for the instance of the committed hit, or the candidate.
int rayQueryGetIntersectionInstanceCustomIndexEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return int(committed ? q.CommittedInstanceID() : q.CandidateInstanceID());
}

/// The index of the instance of the committed hit, or the candidate.
int rayQueryGetIntersectionInstanceIdEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return int(committed ? q.CommittedInstanceIndex() : q.CandidateInstanceIndex());
}

/// The offset into the shader binding table of the instance of the committed hit, or the candidate.
uint rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(
    __ref rayQueryEXT q, constexpr bool committed)
{
    return committed
        ? q.CommittedInstanceContributionToHitGroupIndex()
        : q.CandidateInstanceContributionToHitGroupIndex();
}

/// The index of the geometry of the committed hit, or the candidate.
int rayQueryGetIntersectionGeometryIndexEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return int(committed ? q.CommittedGeometryIndex() : q.CandidateGeometryIndex());
}

/// The index of the primitive of the committed hit, or the candidate.
int rayQueryGetIntersectionPrimitiveIndexEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return int(committed ? q.CommittedPrimitiveIndex() : q.CandidatePrimitiveIndex());
}

/// The weights of the second and third vertex at the committed hit, or the candidate.
vec2 rayQueryGetIntersectionBarycentricsEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed
        ? q.CommittedTriangleBarycentrics()
        : q.CandidateTriangleBarycentrics();
}

/// Whether the front of a triangle is met by the committed hit, or the candidate.
bool rayQueryGetIntersectionFrontFaceEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedTriangleFrontFace() : q.CandidateTriangleFrontFace();
}

/// The origin of the ray in the space of the instance of the committed hit, or the candidate.
vec3 rayQueryGetIntersectionObjectRayOriginEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedObjectRayOrigin() : q.CandidateObjectRayOrigin();
}

/// The direction of the ray in the space of the instance of the committed hit, or the candidate.
vec3 rayQueryGetIntersectionObjectRayDirectionEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedObjectRayDirection() : q.CandidateObjectRayDirection();
}

/// The transform to world space from that of the instance of the committed hit, or the candidate.
mat4x3 rayQueryGetIntersectionObjectToWorldEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedObjectToWorld4x3() : q.CandidateObjectToWorld4x3();
}

/// The transform from world space to that of the instance of the committed hit, or the candidate.
mat4x3 rayQueryGetIntersectionWorldToObjectEXT(__ref rayQueryEXT q, constexpr bool committed)
{
    return committed ? q.CommittedWorldToObject4x3() : q.CandidateWorldToObject4x3();
}

/// Stores the corners of the triangle of the committed hit, or the candidate.
[__available("GL_EXT_ray_tracing_position_fetch")] [ForceInline]
void rayQueryGetIntersectionTriangleVertexPositionsEXT(
    __ref rayQueryEXT q, constexpr bool committed, out vec3 positions[3])
{
    positions = committed
        ? q.CommittedGetIntersectionTriangleVertexPositions()
        : q.CandidateGetIntersectionTriangleVertexPositions();
}

}
