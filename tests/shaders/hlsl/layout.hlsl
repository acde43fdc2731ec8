//@ only: spirv
struct Light { float power; float3 color; };
RWStructuredBuffer<Light> lights;

typedef float2x2 Unstated;
#pragma pack_matrix(row_major)
typedef float2x2 Rows;
struct Early { Unstated implied; column_major float2x2 stated; };
#pragma pack_matrix(column_major)
struct Late { Early early; Rows kept; float2x2 implied; };
RWStructuredBuffer<Late> matrices;

[numthreads(1, 1, 1)]
void computeMain()
{
    lights[0].power = 1;
    lights[0].color = float3(2, 3, 4); //@ expect lights: 1.0 2.0 3.0 4.0

    float2x2 value = float2x2(1, 2, 3, 4);
    matrices[0].early.implied = value; //@ expect matrices: 1.0 2.0 3.0 4.0
    matrices[0].early.stated = value; //@ expect matrices: 1.0 3.0 2.0 4.0
    matrices[0].kept = value; //@ expect matrices: 1.0 2.0 3.0 4.0
    matrices[0].implied = value; //@ expect matrices: 1.0 3.0 2.0 4.0
}
