// A forward-shaded mesh. LIGHT_COUNT and FOG come from the variants in slang-analyzer.toml.
//@ refused-by: cpp cuda
import lighting;

struct Scene
{
    float4x4 viewProjection;
    float3 eye;
    float fogDensity;
    Sun sun;
    Lamp lamps[LIGHT_COUNT];
}

ConstantBuffer<Scene> scene;
Texture2D albedoMap;
SamplerState linearSampler;

struct Vertex
{
    float3 position : POSITION;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD0;
}

struct Surface
{
    float4 clip : SV_Position;
    float3 position : POSITION;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD0;
}

[shader("vertex")]
Surface vertexMain(Vertex input)
{
    return { mul(scene.viewProjection, float4(input.position, 1.0)), input.position, input.normal, input.uv };
}

[shader("fragment")]
float4 fragmentMain(Surface surface) : SV_Target
{
    let normal = normalize(surface.normal);
    var light = diffuse(scene.sun, surface.position, normal);
    for (int i = 0; i < LIGHT_COUNT; i++)
        light += diffuse(scene.lamps[i], surface.position, normal);

    var color = albedoMap.Sample(linearSampler, surface.uv).rgb * light;
#if FOG
    let clearness = exp(-scene.fogDensity * distance(scene.eye, surface.position));
    color = lerp(float3(0.6, 0.7, 0.8), color, clearness);
#endif
    return float4(color, 1.0);
}
