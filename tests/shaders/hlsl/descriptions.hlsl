// Subobjects, strings and state objects take no room among the uniforms.
//@ only: spirv
//@ has spirv: OpMemberDecorate ... 0 Offset 0
//@ lacks spirv: OpMemberDecorate ... 1 Offset
StateObjectConfig config = { STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS };
GlobalRootSignature signature = { "CBV(b0)" };
string title = "Tint";
BlendState additive { BlendEnable[0] = TRUE; };
float4 tint;

[shader("pixel")]
float4 pixelMain() : SV_Target { return tint; }
