// The derivatives of the library's functions, against finite differences.
//@ given zero: 0
StructuredBuffer<float> zero;
RWStructuredBuffer<float> output;

static int next = 0;
void emit(float value) { output[next++] = value; }
void emit(bool value) { emit(value ? 1.0 : 0.0); }

#include "_compare.h"

[Differentiable]
float powers(float x) { return sqrt(x) + rsqrt(x) + pow(x, x) + rcp(x) + x % 0.4 + 3.0 % x; }

[Differentiable]
float exponentials(float x) { return exp(x) * exp2(x) + log(x) * log2(x) - log10(x); }

[Differentiable]
float angles(float x) { return sin(x) * cos(2 * x) + tan(x) + asin(x) * acos(x) + atan(x) + atan2(x, 1 - x); }

[Differentiable]
float hyperbolic(float x) { return sinh(x) * cosh(x) + tanh(x) + asinh(x) + acosh(x + 1) + atanh(x); }

[Differentiable]
float pieces(float x) { return abs(x) + min(x, x * x) + 2 * max(x, 0.5) + clamp(3 * x, 0, 2) + saturate(x) + frac(x); }

[Differentiable]
float blends(float x) { return lerp(x, x * x, x) + smoothstep(-x, 2 * x + 1, x * x) + fma(x, x, x); }

[Differentiable]
float geometry(float x)
{
    let a = float3(x, 2 * x, 1);
    let b = normalize(float3(1, -x, x * x));
    let bent = refract(normalize(a), b, 0.5 * x) + reflect(a, b);
    return dot(cross(a, b), bent) + length(a) * distance(a, b);
}

[Differentiable]
float matrices(float x)
{
    let wide = float2x3(x, 1, 2 * x, -x, x * x, 3);
    let square = mul(transpose(wide), wide) + float3x3(x, 0, 0, 0, 1, 0, 0, 0, 2);
    return determinant(square) + dot(mul(float2(x, 1), wide), mul(square, float3(1, x, 0)));
}

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 1.0 1.0
    COMPARE(powers, z + 0.7)

    //@ expect output: 1.0 1.0
    COMPARE(exponentials, z + 1.3)

    //@ expect output: 1.0 1.0
    COMPARE(angles, z + 0.4)

    //@ expect output: 1.0 1.0
    COMPARE(hyperbolic, z + 0.5)

    //@ expect output: 1.0 1.0 1.0 1.0 1.0 1.0
    COMPARE(pieces, z + -0.6)
    COMPARE(pieces, z + 0.3)
    COMPARE(pieces, z + 1.4)

    //@ expect output: 1.0 1.0
    COMPARE(blends, z + 0.8)

    //@ expect output: 1.0 1.0
    COMPARE(geometry, z + 0.9)

    //@ expect output: 1.0 1.0
    COMPARE(matrices, z + 0.6)
}
