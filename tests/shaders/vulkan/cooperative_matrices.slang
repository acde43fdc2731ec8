//@ only: spirv
using namespace linalg;

static const MemoryScope WAVE = MemoryScope.Subgroup;
static const CoopMatMatrixLayout ROWS = CoopMatMatrixLayout.RowMajor;
typealias Sum = CoopMat<float, WAVE, 16, 16, CoopMatMatrixUse.MatrixAccumulator>;

ByteAddressBuffer bytes;
RWStructuredBuffer<float> output;
RWStructuredBuffer<int> integers;
uniform float* address;
groupshared float4 tile[64];

struct Pair { Sum first; TensorLayout<2> layout; }

float larger(float a, float b) { return max(a, b); }

void double_(inout Sum sum) { sum = sum * 2.0; }

//@ has spirv: OpMemoryModel PhysicalStorageBuffer64 Vulkan
[numthreads(32, 1, 1)]
void products()
{
    //@ has spirv: OpTypeFloat 8 Float8E4M3EXT
    let a = CoopMat<FloatE4M3, WAVE, 16, 8, CoopMatMatrixUse.MatrixA>.Load<ROWS>(bytes, 0, 16);
    let b = CoopMat<half, WAVE, 8, 16, CoopMatMatrixUse.MatrixB>(3);
    var sum = coopMatMulAdd<float, false>(a, b, Sum(1.0));
    double_(sum);

    //@ has spirv: OpCooperativeMatrixStoreKHR ... NonPrivatePointer
    sum.Store<CoopMatMatrixLayout.ColumnMajor>(tile, 0, 4);
    GroupMemoryBarrierWithGroupSync();
    //@ has spirv: Aligned|MakePointerAvailable|NonPrivatePointer 4
    (Sum.Load<ROWS>(tile, 0, 4) - sum).StoreCoherent<ROWS>(address, 16, 16, MemoryScope.Device);

    //@ has spirv: MatrixASignedComponentsKHR|MatrixCSignedComponentsKHR|MatrixResultSignedComponentsKHR|SaturatingAccumulationKHR
    let whole = coopMatMulAdd<int, true>(
        CoopMat<int8_t, WAVE, 16, 16, CoopMatMatrixUse.MatrixA>(1),
        CoopMat<uint8_t, WAVE, 16, 16, CoopMatMatrixUse.MatrixB>(2),
        CoopMat<int, WAVE, 16, 16, CoopMatMatrixUse.MatrixAccumulator>(sum));
    whole.mod(whole).Store<ROWS>(integers, 0, 16);
}

[numthreads(32, 1, 1)]
void elements(uint3 thread : SV_DispatchThreadID)
{
    Pair pair = { Sum.Load<ROWS>(address, 0, 16), TensorLayout<2>().Dimension(16, 16) };
    pair.first[thread.x] += output[0];
    output[1] = pair.first.lessThan(Sum(2)) ? Sum.GetLength() : 0;

    //@ has spirv: OpCooperativeMatrixReduceEXT ... Row
    //@ has spirv: OpCooperativeMatrixPerElementOpEXT
    let bias = output[2];
    let mapped = pair.first.ReduceRow<16>(larger).MapElement((uint row, uint column, float x) => x + row * bias);

    //@ has spirv: OpCooperativeMatrixStoreTensorNV ... TensorView
    linalg.TensorView<2, false, 1, 0> view;
    mapped.Transpose().Store(output, 32, pair.layout, view.Clip(0, 8, 0, 8));
    mapped.convertUse<CoopMatMatrixUse.MatrixA>().Store<ROWS>(output, 512, 16);
}

[numthreads(32, 1, 1)]
void inALocalArray()
{
    float own[256] = {};
    Sum.Load<ROWS>(own, 0, 16).Store<ROWS>(output, 0, 16); //@ refuses spirv: outside `groupshared` memory
}
