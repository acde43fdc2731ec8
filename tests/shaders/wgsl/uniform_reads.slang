// Barriers that every thread reaches, under conditions that WGSL's analysis would not trust.
//@ only: wgsl spirv
//@ given rounds: 3
RWStructuredBuffer<uint> rounds;
RWStructuredBuffer<uint> output;

groupshared uint sum;
groupshared uint arrived;
static uint limit = 20;

bool isDone() { return sum >= limit; }

[numthreads(4, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    if (thread == 0)
    {
        sum = 0;
        arrived = 0;
    }
    GroupMemoryBarrierWithGroupSync();

    while (!isDone()) //@ has wgsl: workgroupUniformLoad(&sum)
    {
        GroupMemoryBarrierWithGroupSync();
        if (thread == 1)
            sum += 8;
        GroupMemoryBarrierWithGroupSync();
    }

    for (uint round = 0; round < rounds[0]; round++)
    {
        InterlockedAdd(arrived, 1);
        GroupMemoryBarrierWithGroupSync();
    }
    if (arrived == 12)
        GroupMemoryBarrierWithGroupSync();

    output[thread] = sum + arrived + thread; //@ expect output: 36 37 38 39
}
