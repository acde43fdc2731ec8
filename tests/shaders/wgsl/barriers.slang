// WGSL takes a barrier only in control flow that its analysis finds uniform.
//@ only: wgsl
RWStructuredBuffer<uint> data;
uniform uint count;

void waitIf(bool condition)
{
    if (condition)
        GroupMemoryBarrierWithGroupSync();
}

uint doubled(uint x) { return 2 * x; }
void assign(out uint to, uint from) { to = from; }

[numthreads(8, 1, 1)]
void afterThreadsMeetAgain(uint thread : SV_GroupIndex, uint group : SV_GroupID)
{
    for (uint i = 0; i < thread; i++)
    {
        if (data[i] == 0)
            break;
        data[i] = doubled(thread);
    }
    uint reused = thread;
    data[reused] = 0;
    assign(reused, count);
    waitIf(doubled(group) < reused);
}

[numthreads(8, 1, 1)]
void afterEarlyReturn(uint thread : SV_GroupIndex)
{
    if (thread >= count)
        return;
    GroupMemoryBarrierWithGroupSync(); //@ refuses wgsl: only some threads
}

[numthreads(8, 1, 1)]
void throughArguments(uint thread : SV_GroupIndex)
{
    uint copy;
    assign(copy, doubled(thread));
    waitIf(copy == 0); //@ refuses wgsl: only some threads
}

[numthreads(8, 1, 1)]
void inLaterIteration(uint thread : SV_GroupIndex)
{
    uint end = count;
    for (uint i = 0; i < end; i++)
    {
        GroupMemoryBarrierWithGroupSync(); //@ refuses wgsl: only some threads
        end = thread;
    }
}

[numthreads(8, 1, 1)]
void underOwnElement(uint thread : SV_GroupIndex)
{
    if (data[thread] != 0)
        DeviceMemoryBarrier(); //@ refuses wgsl: only some threads
}
