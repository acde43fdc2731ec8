// `packoffset` places a field on the targets that can state an offset.
//@ only: spirv hlsl
//@ has hlsl: gain : packoffset(c2.y)
//@ has spirv: Offset 36
cbuffer Settings { float4 tint : packoffset(c0); float gain : packoffset(c2.y); }

[shader("fragment")]
float4 fragmentMain() : SV_Target { return tint * gain; }
