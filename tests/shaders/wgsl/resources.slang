// Resources that WGSL takes only in another form.
//@ only: wgsl
struct Constants { float scale; float weights[2]; float2x2 rotation; }
[vk::push_constant] ConstantBuffer<Constants> constants;
RWStructuredBuffer<float4> positions; //@ has wgsl: var<storage, read> positions
static float r32float = 2;
RWTexture2D<float> image;

[shader("vertex")]
float4 vertexMain(uint vertex : SV_VertexID, uint withBase : SV_VulkanVertexID, uint instance : SV_InstanceID) : SV_Position
{
    //@ has wgsl: override firstInstance: u32 = 0u;
    //@ has wgsl: - firstVertex
    return positions[vertex + withBase] * constants.weights[instance] * constants.rotation[1].x;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    image[uint2(0)] = r32float++;
}
