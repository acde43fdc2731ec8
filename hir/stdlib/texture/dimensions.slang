// The sizes of textures.

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape1D, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U width)
    {
        let size = __textureSize<uint>(this);
        width = U(size);
    }

    /// Stores the size of one mip level in texels, and the number of levels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        uint mipLevel, out U width, out U numberOfLevels)
    {
        let size = __textureSize<uint>(this, mipLevel);
        width = U(size);
        numberOfLevels = U(__textureLevels(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape1D, 1, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U width, out U elements)
    {
        let size = __textureSize<uint2>(this);
        width = U(size.x);
        elements = U(size.y);
    }

    /// Stores the size of one mip level in texels, and the number of levels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        uint mipLevel, out U width, out U elements, out U numberOfLevels)
    {
        let size = __textureSize<uint2>(this, mipLevel);
        width = U(size.x);
        elements = U(size.y);
        numberOfLevels = U(__textureLevels(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape2D, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U width, out U height)
    {
        let size = __textureSize<uint2>(this);
        width = U(size.x);
        height = U(size.y);
    }

    /// Stores the size of one mip level in texels, and the number of levels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        uint mipLevel, out U width, out U height, out U numberOfLevels)
    {
        let size = __textureSize<uint2>(this, mipLevel);
        width = U(size.x);
        height = U(size.y);
        numberOfLevels = U(__textureLevels(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape2D, 1, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U width, out U height, out U elements)
    {
        let size = __textureSize<uint3>(this);
        width = U(size.x);
        height = U(size.y);
        elements = U(size.z);
    }

    /// Stores the size of one mip level in texels, and the number of levels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        uint mipLevel, out U width, out U height, out U elements, out U numberOfLevels)
    {
        let size = __textureSize<uint3>(this, mipLevel);
        width = U(size.x);
        height = U(size.y);
        elements = U(size.z);
        numberOfLevels = U(__textureLevels(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __ShapeCube, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U width, out U height)
    {
        let size = __textureSize<uint2>(this);
        width = U(size.x);
        height = U(size.y);
    }

    /// Stores the size of one mip level in texels, and the number of levels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        uint mipLevel, out U width, out U height, out U numberOfLevels)
    {
        let size = __textureSize<uint2>(this, mipLevel);
        width = U(size.x);
        height = U(size.y);
        numberOfLevels = U(__textureLevels(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __ShapeCube, 1, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U width, out U height, out U elements)
    {
        let size = __textureSize<uint3>(this);
        width = U(size.x);
        height = U(size.y);
        elements = U(size.z);
    }

    /// Stores the size of one mip level in texels, and the number of levels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        uint mipLevel, out U width, out U height, out U elements, out U numberOfLevels)
    {
        let size = __textureSize<uint3>(this, mipLevel);
        width = U(size.x);
        height = U(size.y);
        elements = U(size.z);
        numberOfLevels = U(__textureLevels(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape3D, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U width, out U height, out U depth)
    {
        let size = __textureSize<uint3>(this);
        width = U(size.x);
        height = U(size.y);
        depth = U(size.z);
    }

    /// Stores the size of one mip level in texels, and the number of levels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        uint mipLevel, out U width, out U height, out U depth, out U numberOfLevels)
    {
        let size = __textureSize<uint3>(this, mipLevel);
        width = U(size.x);
        height = U(size.y);
        depth = U(size.z);
        numberOfLevels = U(__textureLevels(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape2D, 0, 1, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels and the number of samples in each.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        out U width, out U height, out U numberOfSamples)
    {
        let size = __textureSize<uint2>(this);
        width = U(size.x);
        height = U(size.y);
        numberOfSamples = U(__textureSamples(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __Shape2D, 1, 1, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels and the number of samples in each.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(
        out U width, out U height, out U elements, out U numberOfSamples)
    {
        let size = __textureSize<uint3>(this);
        width = U(size.x);
        height = U(size.y);
        elements = U(size.z);
        numberOfSamples = U(__textureSamples(this));
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __ShapeBuffer, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// Stores the size in texels.
    [ForceInline]
    void GetDimensions<U : __BuiltinArithmeticType>(out U dim)
    {
        let size = __textureSize<uint>(this);
        dim = U(size);
    }
}

[__primitive("texture_size")]
Size __textureSize<Size, Texture>(Texture texture);

[__primitive("texture_size")]
Size __textureSize<Size, Texture>(Texture texture, uint level);

[__primitive("texture_levels")]
uint __textureLevels<Texture>(Texture texture);

[__primitive("texture_samples")]
uint __textureSamples<Texture>(Texture texture);
