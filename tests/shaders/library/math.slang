// Functions that are built from simpler ones, and the forms for scalars and matrices.
//@ given zero: 0
StructuredBuffer<float> zero;
RWStructuredBuffer<float> output;

static int next = 0;
void emit(float value) { output[next++] = value; }
void emit(bool value) { emit(value ? 1.0 : 0.0); }

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 3.0 100.0 90.0 0.25
    emit(log10(z + 1000));
    emit(exp10(z + 2));
    emit(degrees(z + radians(90.0)));
    emit(rcp(z + 4));

    //@ expect output: -0.75 -2.0 0.75 4.0 12.0
    float whole;
    int exponent;
    emit(modf(z - 2.75, whole));
    emit(whole);
    emit(frexp(z + 12, exponent));
    emit(exponent);
    emit(ldexp(z + 3, 2));

    //@ expect output: -3.0 -1.0 3.0 -1.0 2.0
    emit(copysign(z + 3, -1.0));
    emit(sign(z - 5));
    emit(median3(z + 5, 1.0, 3.0));
    emit(fmod(z - 7, 3.0));
    emit(rint(z + 2.5));

    //@ expect output: 2.0 5.0 -1.0 1.0
    emit(length(z - 2));
    emit(distance(float2(z, 0), float2(3, 4)));
    emit(normalize(z - 2));
    emit(reflect(float2(1, z - 1), float2(0, 1)).y);

    //@ expect output: 10.0 15.0 32.0 4.5
    let wide = float2x3(1, 2, 3, 4, 5, z + 6);
    emit(mul(wide, float3(1, 0, 1)).y);
    emit(mul(float2(1, 2), wide).z);
    emit(mul(wide, transpose(wide))[0][1]);
    emit(max(wide, 4.5)[1][0]);

    //@ expect output: 12.0 6.0
    emit(mul(z + 2, wide)[1][2]);
    emit(mul(float3(1, 2, 3), z + 2).z);

    //@ expect output: 18.0 18.0 13.0 6.0
    let integers = int3x3(2, 0, 1, 1, 3, 2, 1, 1, int(z) + 4);
    emit(determinant(integers));
    emit(determinant(float3x3(integers)));
    emit(mul(integers, int3(1, 2, 3)).y);
    emit(cross(integers[0], integers[1]).z);

    //@ expect output: 1.0 0.0 9.0 1.0
    emit(any(float3(z, 0, 1)));
    emit(all(float2x2(1, 1, z, 1)));
    emit(select(float2(z, 1) > 0.5, 7.0, 9.0).x);
    emit(isfinite(z));
}
