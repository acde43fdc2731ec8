cbuffer Frame : register(b1)
{
    float exposure;
    float4 tint;
};
Texture2D albedo : register(t3);

float4 paint(float4 at : SV_Position) : SV_Target
{
    return albedo[at.xy] * tint * exposure;
}
