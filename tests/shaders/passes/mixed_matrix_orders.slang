// One struct in a buffer with matrices of both orders. GLSL can state an order only for a whole member of a block.
//@ only: spirv glsl hlsl wgsl

struct Both
{
    column_major float2x4 columns;
    row_major float2x4 rows;
}

struct Nested
{
    row_major float4x4 rows;
    column_major float4x4 columns;
}

struct Constants
{
    Nested nested;
}

ConstantBuffer<Constants> constants; //@ given constants: 0.0..31.0
RWStructuredBuffer<Both> items;      //@ given items: 0.0..15.0
RWStructuredBuffer<float4> output;

[numthreads(1, 1, 1)]
void computeMain(uint id : SV_GroupIndex)
{
    output[0] = items[id].columns[1];          //@ expect output: 1.0 3.0 5.0 7.0
    output[1] = items[id].rows[1];             //@ expect output: 12.0..15.0
    output[2] = constants.nested.rows[id];     //@ expect output: 0.0..3.0
    output[3] = constants.nested.columns[id];  //@ expect output: 16.0 20.0 24.0 28.0

    var copy = items[id];
    copy.columns[0][1] = -1;
    items[1] = copy;
    items[1].columns[1].w = -2;
    //@ expect items: 0.0..15.0   0.0 1.0 -1.0 3.0 4.0 5.0 6.0 -2.0 8.0..15.0
}
