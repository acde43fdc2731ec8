// Ordering memory accesses and making threads wait for each other.

/// Completes this thread's accesses to group-shared memory before any later ones.
[__primitive("barrier group")]
void GroupMemoryBarrier();

/// Completes this thread's accesses to group-shared memory before any later ones, and waits for the
/// whole thread group.
[__primitive("barrier group_sync")]
void GroupMemoryBarrierWithGroupSync();

/// Completes this thread's accesses to buffers and textures before any later ones.
[__primitive("barrier device")]
void DeviceMemoryBarrier();

/// Completes this thread's accesses to buffers and textures before any later ones, and waits for
/// the whole thread group.
[__primitive("barrier device_sync")]
void DeviceMemoryBarrierWithGroupSync();

/// Completes this thread's accesses to all shared memory before any later ones.
[__primitive("barrier all")]
void AllMemoryBarrier();

/// Completes this thread's accesses to all shared memory before any later ones, and waits for the
/// whole thread group.
[__primitive("barrier all_sync")]
void AllMemoryBarrierWithGroupSync();

/// Completes this thread's accesses to group-shared memory, and waits for the whole wave.
[__primitive("barrier wave_sync")]
void GroupMemoryBarrierWithWaveSync();

/// Completes this thread's accesses to group-shared memory, and waits for the lanes in `mask`.
void GroupMemoryBarrierWithWaveMaskSync(WaveMask mask) { GroupMemoryBarrierWithWaveSync(); }

/// Completes this thread's accesses to all shared memory, and waits for the whole wave.
[__primitive("barrier wave_sync")]
void AllMemoryBarrierWithWaveSync();

/// Completes this thread's accesses to all shared memory, and waits for the lanes in `mask`.
void AllMemoryBarrierWithWaveMaskSync(WaveMask mask) { AllMemoryBarrierWithWaveSync(); }

/// Reads a group-shared variable so that every thread of the group gets the same value.
[ForceInline]
T workgroupUniformLoad<T>(__ref T v)
{
    GroupMemoryBarrierWithGroupSync();
    let value = v;
    GroupMemoryBarrierWithGroupSync();
    return value;
}
