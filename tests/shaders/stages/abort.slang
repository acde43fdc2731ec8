//@ only: spirv
float checked(float x, uint2 pixel)
{
    if (x >= 0)
        return sqrt(x);
    abort("%f is negative at %u, %u: %d", x, pixel, isinf(x));
    return 0;
}

[shader("fragment")]
float4 fragmentMain(float4 position : SV_Position, float x : X) : SV_Target
{
    if (isnan(x))
        abort();
    return checked(x, uint2(position.xy));
}
