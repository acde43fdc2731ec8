// The geometric functions take vectors of one component.
//@ given input: 3.0 -4.0
//@ expect output: -12.0 4.0 7.0
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    float1 a = input[0], b = input[1];
    output[0] = dot(a, b);
    output[1] = length(b);
    output[2] = distance(a, b);
}
