// A group of four threads lies within one wave on every device.
//@ only: spirv glsl hlsl metal cuda
//@ expect sums: 10 10 10 10
//@ expect earlier: 0 1 3 6
//@ expect votes: 0xa 0xa 0xa 0xa
//@ expect neighbours: 2 1 4 3
RWStructuredBuffer<uint> sums;
RWStructuredBuffer<uint> earlier;
RWStructuredBuffer<uint> votes;
RWStructuredBuffer<uint> neighbours;

[numthreads(4, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    let value = thread + 1;
    sums[thread] = WaveActiveSum(value);
    earlier[thread] = WavePrefixSum(value);
    votes[thread] = WaveActiveBallot(value % 2 == 0).x;
    neighbours[thread] = WaveReadLaneAt(value, WaveGetLaneIndex() ^ 1);
}
