//@ only: spirv
[SpecializationConstant] const int TAPS = 2;
struct Kernel { float scale; float4 taps[TAPS + 1]; };

//@ given kernel: 10.0 0 0 0  1.0 0 0 0  2.0 0 0 0  3.0 0 0 0
ConstantBuffer<Kernel> kernel;
//@ expect output: 10.0 20.0 30.0
RWStructuredBuffer<float> output;

[numthreads(3, 1, 1)]
void computeMain(uint i : SV_GroupIndex) { output[i] = kernel.scale * kernel.taps[i].x; }
