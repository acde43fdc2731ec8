//@ only: spirv
//@ flags: -g1 -fp-mode precise -denorm-mode-fp32 preserve
RWStructuredBuffer<float> output;

//@ has spirv: OpSource Slang 1
//@ has spirv: OpLine ... 11
//@ has spirv: OpDecorate ... NoContraction
//@ has spirv: OpExecutionMode ... DenormPreserve 32
//@ has spirv: OpEntryPoint GLCompute %computeMain "main" %output
[numthreads(1, 1, 1)]
void computeMain() { output[0] = output[1] * output[2] + output[3]; }
