//@ only: spirv glsl
readonly RWStructuredBuffer<int> source;
writeonly RWTexture2D<float> image;

[numthreads(1, 1, 1)]
void writes() { source[0] = 1; } //@ refuses spirv glsl: `source` is `readonly`

[numthreads(1, 1, 1)]
void reads() { image[uint2(0)] += 1; } //@ refuses spirv glsl: `image` is `writeonly`
