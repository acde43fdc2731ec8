// The pair is one descriptor, at the texture's shifted register.
//@ only: spirv glsl
//@ flags: -fvk-t-shift 10 0 -fvk-s-shift 20 0
//@ has spirv: OpDecorate %albedo Binding 11
//@ lacks spirv: OpTypeSampler
//@ has glsl: sampler2D albedo
[[vk::combinedImageSampler]] Texture2D albedo : register(t1);
[[vk::combinedImageSampler]] SamplerState state : register(s1);

[shader("pixel")]
float4 pixelMain(float2 uv : UV) : SV_Target { return albedo.Sample(state, uv) + albedo.Load(int3(0, 0, 0)); }
