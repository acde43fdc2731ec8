// What a target cannot express is an error at its source.
//@ only: hlsl wgsl

RWStructuredBuffer<Atomic<float>> sums;

[numthreads(1, 1, 1)]
void addFloats()
{
    sums[0].add(1.5); //@ refuses hlsl wgsl: atomic
}
