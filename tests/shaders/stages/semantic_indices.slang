// The index of a semantic chooses the location, so a stage can leave varyings out.
//@ only: wgsl metal
struct Interpolants
{
    float4 position : SV_Position;
    float2 uv : TEXCOORD0;
    float3 normal : TEXCOORD3;  //@ has wgsl: @location(3) ...normal
    float4 colour : COLOR;      //@ has wgsl: @location(1) ...colour
}

struct Targets
{
    float4 glow : SV_Target2;   //@ has wgsl: @location(2) ...glow
    float4 albedo : SV_Target0; //@ has metal: glow [[color(2)]]
}

[shader("vertex")]
Interpolants vertexMain() { return { float4(0), float2(1), float3(2), float4(3) }; }

//@ has wgsl: @location(3) direction
//@ has metal: direction [[user(TEXCOORD_3)]]
[shader("fragment")]
Targets fragmentMain(float3 direction : TEXCOORD3) { return { direction.xyzz, float4(1) }; }
