// Evaluating the inputs of a fragment shader at other positions.

/// The input `x` at the centre of the covered samples.
[__primitive("interpolate_at_centroid")]
T EvaluateAttributeAtCentroid<T : __BuiltinArithmeticType>(__constref T x);

/// The input `x` at the centre of the covered samples.
[__primitive("interpolate_at_centroid")]
vector<T, N> EvaluateAttributeAtCentroid<T : __BuiltinArithmeticType, let N : int>(
    __constref vector<T, N> x);

/// The input `x` at the centre of the covered samples.
[__primitive("interpolate_at_centroid")]
matrix<T, R, C> EvaluateAttributeAtCentroid<T : __BuiltinArithmeticType, let R : int, let C : int>(
    __constref matrix<T, R, C> x);

/// The input `x` at one sample.
[__primitive("interpolate_at_sample")]
T EvaluateAttributeAtSample<T : __BuiltinArithmeticType>(__constref T x, uint sampleindex);

/// The input `x` at one sample.
[__primitive("interpolate_at_sample")]
vector<T, N> EvaluateAttributeAtSample<T : __BuiltinArithmeticType, let N : int>(
    __constref vector<T, N> x, uint sampleindex);

/// The input `x` at one sample.
[__primitive("interpolate_at_sample")]
matrix<T, R, C> EvaluateAttributeAtSample<T : __BuiltinArithmeticType, let R : int, let C : int>(
    __constref matrix<T, R, C> x, uint sampleindex);

/// The input `x` at an offset from the pixel's centre, in sixteenths of a pixel.
[ForceInline]
T EvaluateAttributeSnapped<T : __BuiltinArithmeticType>(__constref T x, int2 offset)
{
    return __interpolateAtOffset(x, float2(offset) / 16.0);
}

/// The input `x` at an offset from the pixel's centre, in sixteenths of a pixel.
[ForceInline]
vector<T, N> EvaluateAttributeSnapped<T : __BuiltinArithmeticType, let N : int>(
    __constref vector<T, N> x, int2 offset)
{
    return __interpolateAtOffset(x, float2(offset) / 16.0);
}

/// The input `x` at an offset from the pixel's centre, in sixteenths of a pixel.
[ForceInline]
matrix<T, R, C> EvaluateAttributeSnapped<T : __BuiltinArithmeticType, let R : int, let C : int>(
    __constref matrix<T, R, C> x, int2 offset)
{
    return __interpolateAtOffset(x, float2(offset) / 16.0);
}

/// The `nointerpolation` input `attribute` as one vertex of the primitive gave it.
[__primitive("attribute_at_vertex")]
T GetAttributeAtVertex<T : __BuiltinType>(__constref T attribute, uint vertexIndex);

/// The `nointerpolation` input `attribute` as one vertex of the primitive gave it.
[__primitive("attribute_at_vertex")]
vector<T, N> GetAttributeAtVertex<T : __BuiltinType, let N : int>(
    __constref vector<T, N> attribute, uint vertexIndex);

/// The `nointerpolation` input `attribute` as one vertex of the primitive gave it.
[__primitive("attribute_at_vertex")]
matrix<T, R, C> GetAttributeAtVertex<T : __BuiltinType, let R : int, let C : int>(
    __constref matrix<T, R, C> attribute, uint vertexIndex);

[__primitive("interpolate_at_offset")]
T __interpolateAtOffset<T>(__constref T x, float2 offset);
