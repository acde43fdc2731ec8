// Where the samples of a pixel lie.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let access : int, let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, access, isShadow, isCombined, format>
{
    /// The position of sample `s`, from the centre of the pixel. Only Direct3D can ask the device,
    /// so other targets give the standard positions.
    float2 GetSamplePosition(int s)
    {
        __target_switch
        {
        case hlsl:
            __intrinsic_asm "$0.GetSamplePosition($1)";
        default:
            return __standardSamplePosition(__textureSamples(this), uint(s));
        }
    }
}

// The patterns for 1, 2, 4, 8 and 16 samples, one after another, in sixteenths of a pixel.
static const int2 __samplePatterns[31] = {
    { 0, 0 },
    { 4, 4 }, { -4, -4 },
    { -2, -6 }, { 6, -2 }, { -6, 2 }, { 2, 6 },
    { 1, -3 }, { -1, 3 }, { 5, 1 }, { -3, -5 }, { -5, 5 }, { -7, -1 }, { 3, 7 }, { 7, -7 },
    { 1, 1 }, { -1, -3 }, { -3, 2 }, { 4, -1 }, { -5, -2 }, { 2, 5 }, { 5, 3 }, { 3, -5 },
    { -2, 6 }, { 0, -7 }, { -4, -6 }, { -6, 4 }, { -8, 0 }, { 7, -4 }, { 6, 7 }, { -7, -8 },
};

float2 __standardSamplePosition(uint count, uint index)
{
    let exists = count <= 16 && index < count;
    return float2(__samplePatterns[exists ? count - 1 + index : 0]) / 16.0;
}

/// The number of samples in a pixel of the render target.
uint GetRenderTargetSampleCount();

/// The position of a sample of the render target, from the centre of the pixel.
float2 GetRenderTargetSamplePosition(int Index);
