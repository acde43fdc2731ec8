//@ only: spirv
//@ has spirv: OpDecorate %passed Coherent
RWByteAddressBuffer passed;

void publish(globallycoherent RWByteAddressBuffer to, uint value) { to.Store(0, value); }

[numthreads(1, 1, 1)]
void computeMain() { publish(passed, 1); }
