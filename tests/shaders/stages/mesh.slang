// An amplification shader, and a mesh shader that writes its outputs in parts and through a helper.
//@ only: spirv glsl hlsl

struct Payload
{
    float scale;
}

groupshared Payload shared;

[shader("amplification")]
[numthreads(1, 1, 1)]
void amplificationMain()
{
    shared.scale = 2;
    DispatchMesh(1, 1, 1, shared);
}

struct Vertex
{
    float4 position : SV_Position;
    float2 uv : UV;
}

struct Face
{
    uint id : SV_PrimitiveID;
    bool isCulled : SV_CullPrimitive;
    float shade : SHADE;
}

Face makeFace(uint id)
{
    return { id, false, 0.5 };
}

[shader("mesh")]
[numthreads(3, 1, 1)]
[outputtopology("triangle")]
void meshMain(uint thread : SV_GroupIndex, in payload Payload payload, OutputVertices<Vertex, 3> corners,
              OutputIndices<uint3, 1> triangles, OutputPrimitives<Face, 1> faces)
{
    SetMeshOutputCounts(3, 1);
    corners[thread].position = payload.scale;
    corners[thread].uv.y = 1;
    triangles[0] = uint3(0, 1, 2);
    faces[0] = makeFace(thread);
}
