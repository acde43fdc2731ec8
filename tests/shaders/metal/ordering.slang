// Metal orders neither overlapping fragments nor a thread's own accesses to a texture unless it is told to.
//@ only: metal
RasterizerOrderedTexture2D<float4> layers;          //@ has metal: [[texture(0), raster_order_group(0)]]
RasterizerOrderedStructuredBuffer<uint> overdraw;   //@ has metal: [[buffer(0), raster_order_group(0)]]
struct Block { RasterizerOrderedTexture2D<float> nearest; } //@ has metal: nearest [[raster_order_group(0)]];
ParameterBlock<Block> block;
RWTexture2D<float> scratch;  //@ has metal: fence(scratch);
RWTexture2D<float> result;   //@ lacks metal: fence(result);

//@ has metal: [[barycentric_coord, center_no_perspective]]
[shader("fragment")]
void fragmentMain(float4 position : SV_Position, noperspective float3 weights : SV_Barycentrics)
{
    uint2 pixel = uint2(position.xy);
    layers[pixel] += weights.xyzz;
    overdraw[pixel.x] += 1;
    block.nearest[pixel] = position.z;
}

[numthreads(8, 1, 1)]
void computeMain(uint2 pixel : SV_DispatchThreadID)
{
    scratch[pixel] = 1;
    if (pixel.x == 0)
        DeviceMemoryBarrier(); //@ has metal: atomic_thread_fence(mem_flags::mem_device
    result[pixel] = scratch[pixel.yx];
}
