// What Metal would otherwise get wrong without a word.
//@ only: metal
Texture2D first : register(t9, space0);
Texture2D second : register(t9, space1); //@ refuses metal: `first` and `second` at the same binding
SamplerState far : register(s16);        //@ refuses metal: beyond its 16 sampler slots
Texture2D<float2> moments;
SamplerState nearest;
SamplerComparisonState less;

[shader("fragment")]
float4 twoSpaces() : SV_Target { return first[uint2(0)] + second[uint2(0)]; }

[shader("fragment")]
float4 farSlot() : SV_Target { return first.Sample(far, 0.5); }

[shader("fragment")]
float4 greenOfCompared() : SV_Target
{
    float lit = moments.SampleCmp(less, 0.5, 0.5);
    return lit * moments.GatherGreen(nearest, 0.5); //@ refuses metal: any channel but red
}

[shader("fragment")]
float4 atCentroid(centroid float3 weights : SV_Barycentrics) : SV_Target //@ refuses metal: `centroid` on the system value
{
    return weights.xyzz;
}
