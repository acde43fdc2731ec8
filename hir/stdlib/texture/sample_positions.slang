// Where the samples of a pixel lie.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let access : int, let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, access, isShadow, isCombined, format>
{
    /// The position of sample `s`, from the centre of the pixel.
    float2 GetSamplePosition(int s);
}

/// The number of samples in a pixel of the render target.
uint GetRenderTargetSampleCount();

/// The position of a sample of the render target, from the centre of the pixel.
float2 GetRenderTargetSamplePosition(int Index);
