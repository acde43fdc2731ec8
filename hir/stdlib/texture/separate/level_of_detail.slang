// The mip level that sampling would choose in textures with a separate sampler.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
    let sampleCount : int, let access : int, let isShadow : int, let format : int>
    _Texture<T, Shape, isArray, isMS, sampleCount, access, isShadow, 0, format>
{
    /// The mip level that sampling at `location` would use.
    [__primitive("lod")]
    float CalculateLevelOfDetail(SamplerState s, __Gradient location);

    /// The mip level that sampling at `location` would use.
    [__primitive("lod")]
    float CalculateLevelOfDetail(SamplerComparisonState s, __Gradient location);

    /// The mip level that sampling at `location` would ask for, whether or not it exists.
    [__primitive("unclamped_lod")]
    float CalculateLevelOfDetailUnclamped(SamplerState s, __Gradient location);

    /// The mip level that sampling at `location` would ask for, whether or not it exists.
    [__primitive("unclamped_lod")]
    float CalculateLevelOfDetailUnclamped(SamplerComparisonState s, __Gradient location);
}
