// Reaching a mip level or a sample by indexing twice.

/// The mip levels of a texture, to be indexed by level and then by position.
struct __TextureMips<Texture, T, Index>
{
    Texture texture;

    /// One mip level.
    __subscript(
        uint level) -> __TextureMip<Texture, T, Index> { get { return { texture, level }; } }
}

/// One mip level of a texture.
struct __TextureMip<Texture, T, Index>
{
    Texture texture;
    uint level;

    /// The texel at `location`.
    __subscript(Index location) -> T { get { return __loadMip<T>(texture, location, level); } }
}

[__primitive("load level")]
T __loadMip<T, Texture, Index>(Texture texture, Index location, uint level);

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, isCombined, format>
{
    /// The mip levels, as in `texture.mips[level][location]`.
    property mips : __TextureMips<This, T, __Index> { get { return { this }; } }
}

/// The samples of a texture, to be indexed by index and then by position.
struct __TextureSamples<Texture, T, Index>
{
    Texture texture;

    /// One sample.
    __subscript(
        uint index) -> __TextureSample<Texture, T, Index> { get { return { texture, index }; } }
}

/// One sample of a texture.
struct __TextureSample<Texture, T, Index>
{
    Texture texture;
    uint index;

    /// The texel at `location`.
    __subscript(Index location) -> T { get { return __loadSample<T>(texture, location, index); } }
}

[__primitive("load index")]
T __loadSample<T, Texture, Index>(Texture texture, Index location, uint index);

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, 0, isShadow, isCombined, format>
{
    /// The samples, as in `texture.sample[index][location]`.
    property sample : __TextureSamples<This, T, __Index> { get { return { this }; } }
}
