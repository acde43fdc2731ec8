// Interpolation modes that contradict each other, and a pixel that is locked in a called function.
//@ only: spirv glsl

struct Inner
{
    noperspective float a;
    centroid float b;
}

RWStructuredBuffer<float> total;

void addInOrder(float value)
{
    beginInvocationInterlock();
    total[0] += value;
    endInvocationInterlock();
}

//@ has glsl: flat sample in int whole
[shader("fragment")]
void fragmentMain(nointerpolation Inner flat : FLAT, sample Inner each : EACH, sample int whole : WHOLE)
{
    addInOrder(flat.a + flat.b + each.a + each.b + whole);
}
