//@ refused-by: hlsl glsl wgsl metal cuda cpp
ByteAddressBuffer weights;
RWStructuredBuffer<half> gradients;
uniform void* address;
groupshared float3 scratch[8];

static const CoopVecComponentType HALF = CoopVecComponentType.Float16;
static const CoopVecMatrixLayout ROWS = CoopVecMatrixLayout.RowMajor;

[numthreads(32, 1, 1)]
void computeMain()
{
    //@ has spirv: OpCooperativeVectorMatrixMulAddNV ... %uint_1000491002 ... %int_64 %uint_0 %uint_8 %uint_4 %uint_0 %false %uint_16
    let input = coopVecLoad<4, half>(weights);
    var hidden = coopVecMatMulAdd<half, 8>(
        input, HALF, weights, 0, CoopVecComponentType.FloatE4M3, weights, 64, HALF, ROWS, false, 16);
    hidden.matMulAccum(input, HALF, weights, 128, HALF, ROWS, false, 16);
    let last = coopVecMatMul<half, 2>(hidden, HALF, address, HALF, ROWS, false, 16);

    //@ has spirv: OpCooperativeVectorOuterProductAccumulateNV
    //@ has spirv: OpCooperativeVectorReduceSumAccumulateNV
    coopVecOuterProductAccumulate(last, input, gradients, 0, 0, CoopVecMatrixLayout.TrainingOptimal, HALF);
    coopVecReduceSumAccumulate(last, gradients, 256);

    //@ has spirv: OpCooperativeVectorMatrixMulNV ... %uint_1000491000 ... MatrixResultSignedComponentsKHR
    let bytes = CoopVec<uint, 1>.loadAny(scratch, 16);
    coopVecMatMulPacked<int, 4>(bytes, CoopVecComponentType.SignedInt8Packed, 4, weights, 0,
        CoopVecComponentType.SignedInt8, ROWS, false, 16).storeAny(scratch);
}
