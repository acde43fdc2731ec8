// What a compute shader does with textures gives valid code.
Texture2D<float4> color;
Texture2DArray<uint> layers;
SamplerState smooth;
[format("rgba8")] RWTexture2D<float4> image;
RWTexture3D<int> volume;

[numthreads(8, 8, 1)]
void computeMain(uint2 pixel : SV_DispatchThreadID)
{
    uint2 size;
    color.GetDimensions(size.x, size.y);
    image[pixel] = color.SampleLevel(smooth, float2(pixel) / float2(size), 1.0) + color.Load(int3(int2(pixel), 0));
    volume[uint3(pixel, 1)] += int(layers.Load(int4(int2(pixel), 2, 0)));
}
