// A global record is packed as a constant buffer, and an entry point's as a push constant.
//@ only: spirv
//@ has spirv: OpMemberDecorate %Global... 1 Offset 32
//@ has spirv: OpMemberDecorate %Own... 1 Offset 8
struct Global { float weights[2]; float bias; }
struct Own { float weights[2]; float bias; }

[vk::shader_record] ConstantBuffer<Global> record;
RWStructuredBuffer<float> sums;

[shader("raygeneration")]
void fromGlobal() { sums[0] = record.bias; }

[shader("raygeneration")]
void fromParameter(uniform Own own) { sums[0] = own.bias; }
