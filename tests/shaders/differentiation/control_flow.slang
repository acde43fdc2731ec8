// Derivatives through branches, loops and early exits, against finite differences.
//@ given zero: 0
StructuredBuffer<float> zero;
RWStructuredBuffer<float> output;

static int next = 0;
void emit(float value) { output[next++] = value; }
void emit(bool value) { emit(value ? 1.0 : 0.0); }

#include "_compare.h"

[Differentiable]
float early(float x)
{
    if (x < 0)
        return x * x;
    float y = sin(x);
    if (x > 1)
        return y * x;
    return y * y;
}

[Differentiable]
float cases(float x)
{
    float y = x;
    switch (int(x))
    {
    case 0:
        y *= x;
    case 1:
        y = exp(y);
        break;
    default:
        y = y * y * y;
    }
    return y;
}

[Differentiable]
float counted(float x)
{
    float y = 1;
    for (int i = 0; i < 5; i++)
    {
        if (i == 1)
            continue;
        for (int j = 0; j < 3; j++)
            y = y * 0.5 + sin(x * y);
        if (y > 1.7)
            break;
    }
    return y;
}

[Differentiable]
float bounded(float x)
{
    float y = x;
    [MaxIters(20)]
    while (y < 10)
    {
        y *= x;
        if (y > 9 && x > 2)
            return y * x;
    }
    return y;
}

[Differentiable]
float indexed(float x)
{
    float values[20] = {};
    values[0] = x;
    for (int i = 1; i < 20; i++)
        values[i] = cos(values[i - 1]) + 0.1 * x;
    let copy = values;
    return copy[3] * copy[int(x) + 10];
}

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 1.0 1.0 1.0 1.0 1.0 1.0
    COMPARE(early, z + -1.0)
    COMPARE(early, z + 0.5)
    COMPARE(early, z + 2.0)

    //@ expect output: 1.0 1.0 1.0 1.0 1.0 1.0
    COMPARE(cases, z + 0.5)
    COMPARE(cases, z + 1.5)
    COMPARE(cases, z + 2.5)

    //@ expect output: 1.0 1.0 1.0 1.0
    COMPARE(counted, z + 0.3)
    COMPARE(counted, z + 1.0)

    //@ expect output: 1.0 1.0 1.0 1.0
    COMPARE(bounded, z + 1.7)
    COMPARE(bounded, z + 2.5)

    //@ expect output: 1.0 1.0
    COMPARE(indexed, z + 0.4)
}
