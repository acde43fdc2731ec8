// The running totals of one workgroup's values. The tests execute it with these:
//@ given values: 3 1 4 1 5 9 2 6
//@ expect totals: 3 4 8 9 14 23 25 31

static const uint GROUP_SIZE = 8;

StructuredBuffer<uint> values;
RWStructuredBuffer<uint> totals;

groupshared uint partial[GROUP_SIZE];

[shader("compute")]
[numthreads(GROUP_SIZE, 1, 1)]
void prefixSum(uint lane : SV_GroupIndex)
{
    partial[lane] = values[lane];
    for (uint stride = 1; stride < GROUP_SIZE; stride *= 2)
    {
        GroupMemoryBarrierWithGroupSync();
        let earlier = lane >= stride ? partial[lane - stride] : 0;
        GroupMemoryBarrierWithGroupSync();
        partial[lane] += earlier;
    }
    totals[lane] = partial[lane];
}
