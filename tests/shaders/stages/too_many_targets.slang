//@ only: hlsl wgsl metal
//@ refuses hlsl wgsl metal: more than 8 render targets

[shader("fragment")]
float4 tenth() : SV_Target9 { return 1; }
