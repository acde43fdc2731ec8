// Counts the sums of two dice, first for each thread group and then in all. Delete either barrier, and the sanitiser
// shows the two accesses that then race.
//
//     slang-analyzer run examples/histogram.slang --groups 1000 --size counts=11
//
// The tests run one group, with these:
//@ only: spirv glsl hlsl metal cuda cpp
//@ expect counts: 2 1 7 6 5 16 8 4 7 6 2

static const uint SUMS = 11;

RWStructuredBuffer<uint> counts;

groupshared uint inGroup[SUMS];

// A number from 0 to 5, by the PCG generator.
uint roll(inout uint state)
{
    state = state * 747796405u + 2891336453u;
    let mixed = ((state >> ((state >> 28) + 4)) ^ state) * 277803737u;
    return ((mixed >> 22) ^ mixed) % 6;
}

[shader("compute")]
[numthreads(64, 1, 1)]
void countSums(uint thread : SV_DispatchThreadID, uint lane : SV_GroupIndex)
{
    if (lane < SUMS)
        inGroup[lane] = 0;
    GroupMemoryBarrierWithGroupSync();

    var state = thread;
    let first = roll(state);
    InterlockedAdd(inGroup[first + roll(state)], 1);
    GroupMemoryBarrierWithGroupSync();

    if (lane < SUMS)
        InterlockedAdd(counts[lane], inGroup[lane]);
}
