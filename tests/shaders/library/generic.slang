// Built-in types stand in for the numeric interfaces.
//@ given zero: 0
StructuredBuffer<float> zero;
RWStructuredBuffer<float> output;

static int next = 0;
void emit(float value) { output[next++] = value; }
void emit(bool value) { emit(value ? 1.0 : 0.0); }

T square<T : IArithmetic>(T x) { return x * x; }

float total<A : IArray<float>>(A values)
{
    float sum = 0;
    for (int i = 0; i < values.getCount(); i++)
        sum += values[i];
    return sum;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 9.0 4.0 16.0 25.0
    emit(square(z + 3));
    emit(square(float3(1, z + 2, 3)).y);
    emit(square(int(z) - 4));
    emit(square(float2x2(z + 5))[1][0]);

    //@ expect output: 6.0 8.0 1.0
    emit(total(float3(1, 2, z + 3)));
    emit(total(makeArrayFromElement<float, 4>(z + 2)));
    emit(makeTuple(1, z) < makeTuple(1, 0.5));

    //@ expect output: 34.0
    let lanes = CoopVec<float, 5>(1, 2, 3, 4, z + 5);
    emit(total(max(lanes * 2.0, CoopVec<float, 5>(5.0))));
}
