// A specialisation constant keeps its default where the pipeline does not set it.
//@ only: spirv glsl wgsl metal
//@ expect output: 42
[vk::constant_id(3)] const int answer = 21;
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain() { output[0] = answer * 2; }
