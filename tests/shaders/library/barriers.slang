// Threads see each other's writes after a barrier, in a loop and in a callee too.
//@ expect output: 36 36 36 36 36 36 36 36
RWStructuredBuffer<uint> output;
groupshared uint sums[8];

void addFrom(uint thread, uint other)
{
    let theirs = sums[other];
    GroupMemoryBarrierWithGroupSync();
    sums[thread] += theirs;
    GroupMemoryBarrierWithGroupSync();
}

[numthreads(2, 2, 2)]
void computeMain(uint thread : SV_GroupIndex)
{
    sums[thread] = thread + 1;
    GroupMemoryBarrierWithGroupSync();
    for (uint step = 1; step < 8; step *= 2)
        addFrom(thread, thread ^ step);
    output[thread] = sums[thread];
}
