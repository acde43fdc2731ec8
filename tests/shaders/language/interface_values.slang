// Interface values that an application wrote, that the shader made, and that hold resources.

//@ flags: -conformance Ramp:ICurve=3 -conformance Step:ICurve=8
//@ given curves: 0 0 3 0 2.0 1.0  0 0 8 0 5.0 0
//@ given samples: 4.0 6.0
StructuredBuffer<ICurve> curves;
StructuredBuffer<float> samples;
RWStructuredBuffer<float> output;

[anyValueSize(8)]
interface ICurve
{
    float at(float x);
    [mutating] void shift(float by);
}

struct Ramp : ICurve
{
    float slope;
    float start;
    float at(float x) { return start + slope * x; }
    [mutating] void shift(float by) { start += by; }
}

struct Step : ICurve
{
    float edge;
    float at(float x) { return x < edge ? 0.0 : 1.0; }
    [mutating] void shift(float by) { edge += by; }
}

interface ISource
{
    float next();
}

struct Stored : ISource
{
    StructuredBuffer<float> values;
    int index;
    float next() { return values[index]; }
}

struct Holder
{
    ISource source;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    //@ expect output: 9.0 0.0
    output[0] = curves[0].at(samples[0]);
    output[1] = curves[1].at(samples[0]);

    //@ expect output: 1.0
    var moved = curves[1];
    moved.shift(-2.0);
    output[2] = moved.at(samples[0]);

    //@ expect output: 25.0
    output[3] = createDynamicObject<ICurve>(uint(samples[0]) - 1, float2(samples[0], 1.0)).at(samples[1]);

    //@ expect output: 6.0
    Holder holder = { Stored(samples, 1) };
    output[4] = holder.source.next();
}
