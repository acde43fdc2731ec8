// Tracing a ray step by step, inside any shader.

/// What a query has hit so far.
typealias COMMITTED_STATUS = uint;

/// Nothing has been hit.
static const COMMITTED_STATUS COMMITTED_NOTHING = 0;

/// The closest hit is a triangle.
static const COMMITTED_STATUS COMMITTED_TRIANGLE_HIT = 1;

/// The closest hit is procedural.
static const COMMITTED_STATUS COMMITTED_PROCEDURAL_PRIMITIVE_HIT = 2;

/// What a query has stopped at.
typealias CANDIDATE_TYPE = uint;

/// A triangle that the shader must accept or reject.
static const CANDIDATE_TYPE CANDIDATE_NON_OPAQUE_TRIANGLE = 0;

/// A box whose contents the shader must intersect.
static const CANDIDATE_TYPE CANDIDATE_PROCEDURAL_PRIMITIVE = 1;

/// Options of a query's type.
typealias RAYQUERY_FLAG = uint;

/// No options.
static const RAYQUERY_FLAG RAYQUERY_FLAG_NONE = 0;

/// The scene may have opacity micromaps.
static const RAYQUERY_FLAG RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS = 1;

/// The state of one ray's way through a scene. `rayFlagsGeneric` applies to every ray that it
/// traces.
[__opaque] [__NonCopyableType]
struct RayQuery<let rayFlagsGeneric : RAY_FLAG = RAY_FLAG_NONE>
{
    /// Starts over with a new ray.
    [mutating] [ForceInline]
    void TraceRayInline(
        RaytracingAccelerationStructure accelerationStructure, RAY_FLAG rayFlags,
        uint instanceInclusionMask, RayDesc ray)
    {
        __start(accelerationStructure, rayFlags | rayFlagsGeneric, instanceInclusionMask, ray);
    }

    /// Goes on to the next candidate that needs a decision, and returns whether there is one.
    [mutating] [__primitive("query_proceed")]
    bool Proceed();

    /// Ends the search.
    [mutating] [__primitive("query_abort")]
    void Abort();

    /// Accepts the candidate triangle.
    [mutating] [__primitive("query_commit_triangle")]
    void CommitNonOpaqueTriangleHit();

    /// Accepts a hit in the candidate box at the distance `t`.
    [mutating] [__primitive("query_commit_procedural")]
    void CommitProceduralPrimitiveHit(float t);

    /// The flags of the ray.
    [constref] [__primitive("query_flags")]
    RAY_FLAG RayFlags();

    /// The ray's origin in world space.
    [constref] [__primitive("query_world_origin")]
    float3 WorldRayOrigin();

    /// The ray's direction in world space.
    [constref] [__primitive("query_world_direction")]
    float3 WorldRayDirection();

    /// The least distance at which a hit counts.
    [constref] [__primitive("query_min_distance")]
    float RayTMin();

    /// What kind of candidate the query has stopped at.
    [constref] [__primitive("candidate kind")]
    CANDIDATE_TYPE CandidateType();

    /// The distance of the candidate triangle.
    [constref] [__primitive("candidate distance")]
    float CandidateTriangleRayT();

    /// What has been hit so far.
    [constref] [__primitive("committed kind")]
    COMMITTED_STATUS CommittedStatus();

    /// The distance of the closest hit so far.
    [constref] [__primitive("committed distance")]
    float CommittedRayT();

    /// Whether the candidate box is not opaque.
    [constref] [ForceInline]
    bool CandidateProceduralPrimitiveNonOpaque() { return !__candidateIsOpaqueBox(); }

    /// The position in the scene of the instance of the candidate hit.
    [constref] [__primitive("candidate instance_index")]
    uint CandidateInstanceIndex();

    /// The number that the application gave the instance of the candidate hit.
    [constref] [__primitive("candidate instance_id")]
    uint CandidateInstanceID();

    /// What the instance of the candidate hit adds to the index of the hit group.
    [constref] [__primitive("candidate hit_group_offset")]
    uint CandidateInstanceContributionToHitGroupIndex();

    /// The position in its instance of the geometry of the candidate hit.
    [constref] [__primitive("candidate geometry_index")]
    uint CandidateGeometryIndex();

    /// The position in its geometry of the primitive of the candidate hit.
    [constref] [__primitive("candidate primitive_index")]
    uint CandidatePrimitiveIndex();

    /// The ray's origin in the space of the instance of the candidate hit.
    [constref] [__primitive("candidate object_origin")]
    float3 CandidateObjectRayOrigin();

    /// The ray's direction in the space of the instance of the candidate hit.
    [constref] [__primitive("candidate object_direction")]
    float3 CandidateObjectRayDirection();

    /// The weights of the second and third vertex at the candidate hit.
    [constref] [__primitive("candidate barycentrics")]
    float2 CandidateTriangleBarycentrics();

    /// Whether the candidate hit is on the front of its triangle.
    [constref] [__primitive("candidate front_face")]
    bool CandidateTriangleFrontFace();

    /// The vertices of the triangle of the candidate hit, in its instance's space.
    [constref] [__primitive("candidate triangle_positions")]
    Array<float3, 3> CandidateGetIntersectionTriangleVertexPositions();

    /// For the candidate hit, the transform from the instance's space to the world's, for row
    /// vectors.
    [constref] [__primitive("candidate object_to_world")]
    float4x3 CandidateObjectToWorld4x3();

    /// For the candidate hit, the transform from the instance's space to the world's, for column
    /// vectors.
    [constref] [ForceInline]
    float3x4 CandidateObjectToWorld3x4() { return transpose(CandidateObjectToWorld4x3()); }

    /// For the candidate hit, the transform from the world's space to the instance's, for row
    /// vectors.
    [constref] [__primitive("candidate world_to_object")]
    float4x3 CandidateWorldToObject4x3();

    /// For the candidate hit, the transform from the world's space to the instance's, for column
    /// vectors.
    [constref] [ForceInline]
    float3x4 CandidateWorldToObject3x4() { return transpose(CandidateWorldToObject4x3()); }

    /// The position in the scene of the instance of the committed hit.
    [constref] [__primitive("committed instance_index")]
    uint CommittedInstanceIndex();

    /// The number that the application gave the instance of the committed hit.
    [constref] [__primitive("committed instance_id")]
    uint CommittedInstanceID();

    /// What the instance of the committed hit adds to the index of the hit group.
    [constref] [__primitive("committed hit_group_offset")]
    uint CommittedInstanceContributionToHitGroupIndex();

    /// The position in its instance of the geometry of the committed hit.
    [constref] [__primitive("committed geometry_index")]
    uint CommittedGeometryIndex();

    /// The position in its geometry of the primitive of the committed hit.
    [constref] [__primitive("committed primitive_index")]
    uint CommittedPrimitiveIndex();

    /// The ray's origin in the space of the instance of the committed hit.
    [constref] [__primitive("committed object_origin")]
    float3 CommittedObjectRayOrigin();

    /// The ray's direction in the space of the instance of the committed hit.
    [constref] [__primitive("committed object_direction")]
    float3 CommittedObjectRayDirection();

    /// The weights of the second and third vertex at the committed hit.
    [constref] [__primitive("committed barycentrics")]
    float2 CommittedTriangleBarycentrics();

    /// Whether the committed hit is on the front of its triangle.
    [constref] [__primitive("committed front_face")]
    bool CommittedTriangleFrontFace();

    /// The vertices of the triangle of the committed hit, in its instance's space.
    [constref] [__primitive("committed triangle_positions")]
    Array<float3, 3> CommittedGetIntersectionTriangleVertexPositions();

    /// For the committed hit, the transform from the instance's space to the world's, for row
    /// vectors.
    [constref] [__primitive("committed object_to_world")]
    float4x3 CommittedObjectToWorld4x3();

    /// For the committed hit, the transform from the instance's space to the world's, for column
    /// vectors.
    [constref] [ForceInline]
    float3x4 CommittedObjectToWorld3x4() { return transpose(CommittedObjectToWorld4x3()); }

    /// For the committed hit, the transform from the world's space to the instance's, for row
    /// vectors.
    [constref] [__primitive("committed world_to_object")]
    float4x3 CommittedWorldToObject4x3();

    /// For the committed hit, the transform from the world's space to the instance's, for column
    /// vectors.
    [constref] [ForceInline]
    float3x4 CommittedWorldToObject3x4() { return transpose(CommittedWorldToObject4x3()); }

    [mutating] [__primitive("query_start")]
    void __start(RaytracingAccelerationStructure scene, uint flags, uint mask, RayDesc ray);

    [constref] [__primitive("query_candidate_is_opaque_box")]
    bool __candidateIsOpaqueBox();
}
