//@ only: spirv
//@ flags: -profile glsl_450
//@ has spirv: Version: 1.4
RWStructuredBuffer<uint> o;

[shader("raygeneration")]
void generate() { o[0] = DispatchRaysIndex().x; }
