// What Direct3D lacks.
//@ only: hlsl

[shader("compute")]
[numthreads(2048, 1, 1)]
void crowded() {} //@ refuses hlsl: more than 1024 threads

RasterizerOrderedByteAddressBuffer ordered;

[shader("fragment")]
void inOrder(float value : VALUE) { ordered.Store(0, value); } //@ has hlsl: ordered.Store(0u, asuint(value))

groupshared uint waves;

[shader("compute")]
[numthreads(8, 8, 1)]
void counted() { waves = WaveGetNumWaves(); } //@ has hlsl: + WaveGetLaneCount() - 1) / WaveGetLaneCount()
