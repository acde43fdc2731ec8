//@ only: spirv
//@ flags: -profile spirv_1_0
RWStructuredBuffer<int> o;

[numthreads(1, 1, 1)]
void computeMain() { o[0] = WaveActiveSum(o[1]); } //@ refuses spirv: needs SPIR-V 1.3, and the profile asks for 1.0
