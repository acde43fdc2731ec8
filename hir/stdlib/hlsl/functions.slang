// What HLSL has and Slang lacks.

/// Adds two 64-bit numbers, each given low word first.
uint2 AddUint64(uint2 a, uint2 b)
{
    let sum = a + b;
    return uint2(sum.x, sum.y + uint(sum.x < a.x));
}

/// Adds two pairs of 64-bit numbers, each given low word first.
uint4 AddUint64(uint4 a, uint4 b) { return uint4(AddUint64(a.xy, b.xy), AddUint64(a.zw, b.zw)); }

/// For `Barrier`: buffers and textures.
static const uint UAV_MEMORY = 0x1;

/// For `Barrier`: group-shared memory.
static const uint GROUP_SHARED_MEMORY = 0x2;

/// For `Barrier`: the input records of a node.
static const uint NODE_INPUT_MEMORY = 0x4;

/// For `Barrier`: the output records of a node.
static const uint NODE_OUTPUT_MEMORY = 0x8;

/// For `Barrier`: every kind of memory.
static const uint ALL_MEMORY = 0xf;

/// For `Barrier`: waits for the whole thread group.
static const uint GROUP_SYNC = 0x1;

/// For `Barrier`: makes writes visible to the thread group.
static const uint GROUP_SCOPE = 0x2;

/// For `Barrier`: makes writes visible to the device.
static const uint DEVICE_SCOPE = 0x4;

/// Orders the accesses to these kinds of memory, as `semanticFlags` say.
[ForceInline]
void Barrier(uint memoryTypeFlags, uint semanticFlags)
{
    // The targets have fewer kinds of barrier, so this takes the weakest that promises as much.
    let waits = (semanticFlags & GROUP_SYNC) != 0;
    if ((memoryTypeFlags & ~GROUP_SHARED_MEMORY) == 0)
    {
        if (waits) GroupMemoryBarrierWithGroupSync(); else GroupMemoryBarrier();
    }
    else if ((memoryTypeFlags & GROUP_SHARED_MEMORY) == 0)
    {
        if (waits) DeviceMemoryBarrierWithGroupSync(); else DeviceMemoryBarrier();
    }
    else
    {
        if (waits) AllMemoryBarrierWithGroupSync(); else AllMemoryBarrier();
    }
}

/// Orders the accesses to one resource, as `semanticFlags` say.
[ForceInline]
void Barrier<T : __IResource>(T resource, uint semanticFlags) { Barrier(UAV_MEMORY, semanticFlags); }

/// Orders the accesses to one record of a node, as `semanticFlags` say.
void Barrier<T : __INodeRecord>(T record, uint semanticFlags);
