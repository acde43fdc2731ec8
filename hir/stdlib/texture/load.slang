// Reading single texels without a sampler.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int,
    let sampleCount : int, let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, isCombined, format>
{
    /// The texel at `location`, whose last component is the mip level.
    [__primitive("load mip")]
    T Load(vector<int, Shape.dimensions + isArray + 1> location);

    /// The texel at `location`, whose last component is the mip level. `offset` shifts it by whole
    /// texels.
    [__primitive("load mip offset")]
    T Load(vector<int, Shape.dimensions + isArray + 1> location, constexpr __Offset offset);

    /// The texel at `location`, whose last component is the mip level. `offset` shifts it by whole
    /// texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("load mip offset status")]
    T Load(
        vector<int, Shape.dimensions + isArray + 1> location, constexpr __Offset offset,
        out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape1D2D3D, let isArray : int,
    let sampleCount : int, let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 1, isShadow, isCombined, format>
{
    /// The texel at `location`.
    [__primitive("load")]
    T Load(vector<int, Shape.dimensions + isArray> location);

    /// The texel at `location`. `offset` shifts it by whole texels.
    [__primitive("load offset")]
    T Load(vector<int, Shape.dimensions + isArray> location, constexpr __Offset offset);

    /// The texel at `location`. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("load offset status")]
    T Load(
        vector<int, Shape.dimensions + isArray> location, constexpr __Offset offset,
        out uint status);
}

extension<T : ITexelElement, let isArray : int, let sampleCount : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __ShapeCube, isArray, 0, sampleCount, 1, isShadow, isCombined, format>
{
    /// The texel at `location`, whose third component is the face.
    T Load(vector<int, 3 + isArray> location) { return this[location]; }
}

extension<T : ITexelElement, Shape : __ITextureShape1D2D3D, let isArray : int,
    let sampleCount : int, let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 3, isShadow, isCombined, format>
{
    /// The texel at `location`.
    [__primitive("load")]
    T Load(vector<int, Shape.dimensions + isArray> location);

    /// The texel at `location`. `offset` shifts it by whole texels.
    [__primitive("load offset")]
    T Load(vector<int, Shape.dimensions + isArray> location, constexpr __Offset offset);

    /// The texel at `location`. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("load offset status")]
    T Load(
        vector<int, Shape.dimensions + isArray> location, constexpr __Offset offset,
        out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let access : int, let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, access, isShadow, isCombined, format>
{
    /// One sample of the texel at `location`.
    [__primitive("load index")]
    T Load(vector<int, Shape.dimensions + isArray> location, int sampleIndex);

    /// One sample of the texel at `location`. `offset` shifts it by whole texels.
    [__primitive("load index offset")]
    T Load(
        vector<int, Shape.dimensions + isArray> location, int sampleIndex,
        constexpr __Offset offset);

    /// One sample of the texel at `location`. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("load index offset status")]
    T Load(
        vector<int, Shape.dimensions + isArray> location, int sampleIndex,
        constexpr __Offset offset, out uint status);

    /// One sample of a texel; the last component says which.
    T Load(vector<int, Shape.dimensions + isArray + 1> locationAndSampleIndex)
    {
        let location = __vectorReshape<Shape.dimensions + isArray>(locationAndSampleIndex);
        return Load(location, locationAndSampleIndex[Shape.dimensions + isArray]);
    }
}

extension<T : ITexelElement, let sampleCount : int, let access : int, let isShadow : int,
    let isCombined : int, let format : int>
    _Texture<T, __ShapeBuffer, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    /// The texel at `location`.
    [__primitive("load")]
    T Load(int location);

    /// The texel at `location`. `status` is for `CheckAccessFullyMapped`.
    [__primitive("load status")]
    T Load(int location, out uint status);
}

/// Whether the access that produced `status` touched only mapped memory of a tiled resource.
[__primitive("is_resident")]
bool CheckAccessFullyMapped(uint status);
