// A gather starts at the lower left of four texels and ends at the upper left.
//@ only: spirv glsl hlsl

Texture2D<float2> pairs;        //@ texture pairs: rg32f 2x2
                                //@ given pairs: 0.0..7.0
Texture2D<float> shadow;        //@ texture shadow: depth 2x2
                                //@ given shadow: 0.2 0.4 0.6 0.8
SamplerState repeating;         //@ sampler repeating: repeat
SamplerComparisonState compare; //@ sampler compare: less
RWStructuredBuffer<float4> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    let one = int(output[0].x); //@ given output: 1.0
    let middle = float2(0.5);

    //@ expect output: 5.0 7.0 3.0 1.0
    output[0] = pairs.GatherGreen(repeating, middle);

    // With four offsets, each chooses the upper left texel of its own gather.
    //@ expect output: 0.0 2.0 4.0 6.0
    output[1] = pairs.GatherRed(repeating, middle, int2(0), int2(one, 0), int2(0, one), int2(one));

    // A texture with one channel has only that to compare.
    //@ expect output: 1.0 1.0 0.0 0.0
    output[2] = shadow.GatherCmpGreen(compare, middle, 0.5);
}
