//@ only: spirv glsl hlsl
// Each array is chosen by an index whose mark has travelled another way.
StructuredBuffer<int> byArgument[4];
StructuredBuffer<int> byResult[4];
StructuredBuffer<int> byVariable[4];
StructuredBuffer<int> byOutput[4];
StructuredBuffer<int> unmarked[4];
RWStructuredBuffer<int> o;

int read(uint index) { return byArgument[index][0]; }
uint mark(uint index) { return NonUniformResourceIndex(index); }
void markInto(uint index, out uint marked) { marked = NonUniformResourceIndex(index); }

//@ has spirv: OpCapability StorageBufferArrayNonUniformIndexing
//@ has hlsl: byArgument[NonUniformResourceIndex(
//@ has hlsl: byResult[NonUniformResourceIndex(
//@ has hlsl: byVariable[NonUniformResourceIndex(
//@ has glsl: byOutput[nonuniformEXT(
//@ lacks hlsl: unmarked[NonUniformResourceIndex(
[numthreads(4, 1, 1)]
void computeMain(uint lane : SV_GroupIndex, uint3 group : SV_GroupID)
{
    uint chosen = 0;
    if (o[0] > 0) chosen = NonUniformResourceIndex(lane);
    uint given;
    markInto(lane, given);
    o[lane] = read(NonUniformResourceIndex(lane)) + byResult[mark(lane)][0] + byVariable[chosen / 2][0] + byOutput[given][0];
    o[lane + 4] = unmarked[group.x][0];
}
