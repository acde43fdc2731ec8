// Recording which parts of a texture are sampled.

/// What a feedback texture records.
interface __BuiltinSamplerFeedbackType : ITexelElement {}

/// The most detailed mip level that was asked for.
[__opaque]
struct SAMPLER_FEEDBACK_MIN_MIP : __BuiltinSamplerFeedbackType
{
    typealias Element = uint;
    static const int elementCount = 1;
    __init(uint value);
}

/// For each mip level, the regions that were asked for.
[__opaque]
struct SAMPLER_FEEDBACK_MIP_REGION_USED : __BuiltinSamplerFeedbackType
{
    typealias Element = uint;
    static const int elementCount = 1;
    __init(uint value);
}

/// A record of how a texture is sampled.
typealias FeedbackTexture2D<
    T : __BuiltinSamplerFeedbackType, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 4, 0, 0, format>;

/// A record of how an array of textures is sampled.
typealias FeedbackTexture2DArray<
    T : __BuiltinSamplerFeedbackType, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 4, 0, 0, format>;

extension<T : ITexelElement, let isMS : int, let sampleCount : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape2D, 0, isMS, sampleCount, 4, isShadow, isCombined, format>
{
    /// Records which parts of `tex` the matching `Sample` would read.
    void WriteSamplerFeedback<S : ITexelElement>(
        Texture2D<S> tex, SamplerState samp, float2 location);

    /// Records which parts of `tex` the matching `Sample` would read.
    void WriteSamplerFeedback<S : ITexelElement>(
        Texture2D<S> tex, SamplerState samp, float2 location, float clamp);

    /// Records which parts of `tex` the matching `SampleBias` would read.
    void WriteSamplerFeedbackBias<S : ITexelElement>(
        Texture2D<S> tex, SamplerState samp, float2 location, float bias);

    /// Records which parts of `tex` the matching `SampleBias` would read.
    void WriteSamplerFeedbackBias<S : ITexelElement>(
        Texture2D<S> tex, SamplerState samp, float2 location, float bias, float clamp);

    /// Records which parts of `tex` the matching `SampleGrad` would read.
    void WriteSamplerFeedbackGrad<S : ITexelElement>(
        Texture2D<S> tex, SamplerState samp, float2 location, float2 ddx, float2 ddy);

    /// Records which parts of `tex` the matching `SampleGrad` would read.
    void WriteSamplerFeedbackGrad<S : ITexelElement>(
        Texture2D<S> tex, SamplerState samp, float2 location, float2 ddx, float2 ddy, float clamp);

    /// Records which parts of `tex` the matching `SampleLevel` would read.
    void WriteSamplerFeedbackLevel<S : ITexelElement>(
        Texture2D<S> tex, SamplerState samp, float2 location, float lod);
}

extension<T : ITexelElement, let isMS : int, let sampleCount : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape2D, 1, isMS, sampleCount, 4, isShadow, isCombined, format>
{
    /// Records which parts of `tex` the matching `Sample` would read.
    void WriteSamplerFeedback<S : ITexelElement>(
        Texture2DArray<S> tex, SamplerState samp, float3 location);

    /// Records which parts of `tex` the matching `Sample` would read.
    void WriteSamplerFeedback<S : ITexelElement>(
        Texture2DArray<S> tex, SamplerState samp, float3 location, float clamp);

    /// Records which parts of `tex` the matching `SampleBias` would read.
    void WriteSamplerFeedbackBias<S : ITexelElement>(
        Texture2DArray<S> tex, SamplerState samp, float3 location, float bias);

    /// Records which parts of `tex` the matching `SampleBias` would read.
    void WriteSamplerFeedbackBias<S : ITexelElement>(
        Texture2DArray<S> tex, SamplerState samp, float3 location, float bias, float clamp);

    /// Records which parts of `tex` the matching `SampleGrad` would read.
    void WriteSamplerFeedbackGrad<S : ITexelElement>(
        Texture2DArray<S> tex, SamplerState samp, float3 location, float2 ddx, float2 ddy);

    /// Records which parts of `tex` the matching `SampleGrad` would read.
    void WriteSamplerFeedbackGrad<S : ITexelElement>(
        Texture2DArray<S> tex, SamplerState samp, float3 location, float2 ddx, float2 ddy,
        float clamp);

    /// Records which parts of `tex` the matching `SampleLevel` would read.
    void WriteSamplerFeedbackLevel<S : ITexelElement>(
        Texture2DArray<S> tex, SamplerState samp, float3 location, float lod);
}
