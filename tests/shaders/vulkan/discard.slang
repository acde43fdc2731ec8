//@ only: spirv
//@ has spirv: OpKill
//@ lacks spirv: Demote
[shader("fragment")]
float4 fragmentMain(float2 uv : UV) : SV_Target
{
    if (uv.x < 0) discard;
    for (float x = uv.x; x < 4; clip(uv.y - x)) x += 1;
    return 1;
}
