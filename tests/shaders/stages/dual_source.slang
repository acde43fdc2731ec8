// Both sources of a blend are at location 0, and each has its index.
//@ only: wgsl metal
struct Sources
{
    //@ has wgsl: @location(0) @blend_src(0) ...colour
    //@ has metal: colour [[color(0), index(0)]]
    [vk::location(0)] float4 colour : SV_Target0;
    //@ has wgsl: @location(0) @blend_src(1) ...factor
    //@ has metal: factor [[color(0), index(1)]]
    [vk::location(0), vk::index(1)] float4 factor : SV_Target1;
}

[shader("fragment")]
Sources blended() { return { float4(1), float4(0.5) }; }

[shader("fragment")]
Sources withThirdTarget([vk::location(1)] out float4 third : SV_Target2) //@ refuses wgsl metal: dual-source blending
{
    third = 0;
    return { float4(1), float4(0.5) };
}
