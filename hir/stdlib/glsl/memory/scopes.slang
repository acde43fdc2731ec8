// Scopes and orderings of Vulkan's memory model. They are compiled to barriers that are at least as
// strong.

[__available("420 es310 GL_KHR_memory_scope_semantics")]
namespace __glsl
{

/// The scope of all invocations on the device.
static const int gl_ScopeDevice = 1;

/// The scope of the work group.
static const int gl_ScopeWorkgroup = 2;

/// The scope of the subgroup.
static const int gl_ScopeSubgroup = 3;

/// The scope of this invocation alone.
static const int gl_ScopeInvocation = 4;

/// The scope of all invocations on the queues of one family.
static const int gl_ScopeQueueFamily = 5;

/// The scope of the ray-tracing shaders that call one another.
static const int gl_ScopeShaderCallEXT = 6;

/// Orders no other access.
static const int gl_SemanticsRelaxed = 0x0;

/// Keeps later accesses after this one.
static const int gl_SemanticsAcquire = 0x2;

/// Keeps earlier accesses before this one.
static const int gl_SemanticsRelease = 0x4;

/// Keeps earlier accesses before this one, and later ones after it.
static const int gl_SemanticsAcquireRelease = 0x8;

/// Also passes earlier writes on to the scope.
static const int gl_SemanticsMakeAvailable = 0x2000;

/// Also lets later reads see what was passed on to the scope.
static const int gl_SemanticsMakeVisible = 0x4000;

/// Keeps the access from being merged or dropped.
static const int gl_SemanticsVolatile = 0x8000;

/// Applies an ordering to no memory.
static const int gl_StorageSemanticsNone = 0x0;

/// Applies an ordering to buffers.
static const int gl_StorageSemanticsBuffer = 0x40;

/// Applies an ordering to shared variables.
static const int gl_StorageSemanticsShared = 0x100;

/// Applies an ordering to images.
static const int gl_StorageSemanticsImage = 0x800;

/// Applies an ordering to the outputs of a patch.
static const int gl_StorageSemanticsOutput = 0x1000;

}

[__available("GL_KHR_memory_scope_semantics")]
namespace __glsl
{

/// Orders the accesses to `storage` as `semantics` says, among the invocations of `memory`.
[ForceInline]
void memoryBarrier(constexpr int memory, constexpr int storage, constexpr int semantics)
{
    if (storage == gl_StorageSemanticsShared)
        GroupMemoryBarrier();
    else if (storage != gl_StorageSemanticsNone)
        AllMemoryBarrier();
}

/// Waits until all invocations of `execution` are here, and orders memory as `memoryBarrier` does.
[ForceInline]
void controlBarrier(
    constexpr int execution, constexpr int memory, constexpr int storage, constexpr int semantics)
{
    if (execution == gl_ScopeSubgroup)
    {
        if (memory != gl_ScopeSubgroup)
            memoryBarrier(memory, storage, semantics);
        AllMemoryBarrierWithWaveSync();
    }
    else if ((storage & (gl_StorageSemanticsBuffer | gl_StorageSemanticsImage)) == 0)
        GroupMemoryBarrierWithGroupSync();
    else
        AllMemoryBarrierWithGroupSync();
}

[ForceInline]
void __release(int storage, int semantics)
{
    if ((semantics & (gl_SemanticsRelease | gl_SemanticsAcquireRelease)) != 0)
        memoryBarrier(gl_ScopeDevice, storage, semantics);
}

[ForceInline]
T __acquire<T>(T value, int storage, int semantics)
{
    if ((semantics & (gl_SemanticsAcquire | gl_SemanticsAcquireRelease)) != 0)
        memoryBarrier(gl_ScopeDevice, storage, semantics);
    return value;
}

}

[__available("GL_EXT_split_barrier")]
namespace __glsl
{

/// Tells the invocations of `execution` that this one has reached a barrier, without waiting.
void controlBarrierArrive(
    int execution = gl_ScopeWorkgroup, int memory = gl_ScopeWorkgroup,
    int storage = gl_StorageSemanticsShared, int semantics = gl_SemanticsRelease);

/// Waits until all invocations of `execution` have called `controlBarrierArrive`.
void controlBarrierWait(
    int execution = gl_ScopeWorkgroup, int memory = gl_ScopeWorkgroup,
    int storage = gl_StorageSemanticsShared, int semantics = gl_SemanticsAcquire);

}
