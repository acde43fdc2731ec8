// `register(c2)` places a loose uniform, and the others follow the last that is placed.
//@ only: spirv hlsl
//@ has spirv: OpMemberDecorate ... 0 Offset 48
//@ has spirv: OpMemberDecorate ... 1 Offset 32
//@ has spirv: OpMemberDecorate ... 2 Offset 0
//@ has hlsl: tint ... packoffset(c2.x)
float unplaced;
float4 tint : register(c2);
float4 fog : register(c0);

[shader("pixel")]
float4 paint() : SV_Target { return tint * unplaced + fog; }
