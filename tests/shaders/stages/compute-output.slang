//@ only: spirv
//@ refuses spirv: a compute shader has no outputs
[numthreads(1, 1, 1)]
void computeMain(out float total : TOTAL) { total = 1; }
