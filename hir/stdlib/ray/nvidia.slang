// Primitives and scene graphs that only NVIDIA's devices have.

/// What a node of an OptiX scene graph is.
enum TRAVERSABLE_TRANSFORM_TYPE : uint
{
    /// No transform.
    TRAVERSABLE_TRANSFORM_TYPE_NONE,
    /// A fixed transform.
    TRAVERSABLE_TRANSFORM_TYPE_STATIC,
    /// Matrices over time.
    TRAVERSABLE_TRANSFORM_TYPE_MATRIX_MOTION,
    /// Scales, rotations and translations over time.
    TRAVERSABLE_TRANSFORM_TYPE_SRT_MOTION,
    /// An instance.
    TRAVERSABLE_TRANSFORM_TYPE_INSTANCE,
}

/// The cluster that was hit.
int GetClusterID();

/// Whether a sphere was hit.
bool IsSphereHit();

/// Whether a swept sphere was hit.
bool IsLssHit();

/// The centre and radius of the sphere that was hit.
float4 GetSpherePositionAndRadius();

/// The two ends and radii of the swept sphere that was hit.
float2x4 GetLssPositionsAndRadii();

/// Proposes a hit whose attributes are separate words.
bool ReportHitOptix<each T>(float tHit, uint hitKind, expand each T attributes);

/// The number of transforms above the hit.
uint GetTransformListSize();

/// One of the transforms above the hit.
uint64_t GetTransformListHandle(uint index);

/// One instance of a group of instances.
uint64_t GetInstanceTraversable(uint64_t ias, uint instIdx);

/// The node below this one.
uint64_t GetTraversableChild(uint64_t handle);

/// The number that the application gave this instance.
uint GetTraversableInstanceId(uint64_t handle);

/// What this node is.
TRAVERSABLE_TRANSFORM_TYPE GetTraversableTransformType(uint64_t handle);

/// The transform of this node.
float3x4 GetTraversableObjectToWorld(uint64_t handle);

/// The inverse transform of this node.
float3x4 GetTraversableWorldToObject(uint64_t handle);
