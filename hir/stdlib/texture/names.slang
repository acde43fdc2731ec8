// The names of read-only textures.

/// A read-only one-dimensional texture.
typealias Texture1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 0, 0, 0, format>;

/// A read-only two-dimensional texture.
typealias Texture2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 0, 0, 0, format>;

/// A read-only three-dimensional texture.
typealias Texture3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 0, 0, 0, format>;

/// A read-only cube map.
typealias TextureCube<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __ShapeCube, 0, 0, sampleCount, 0, 0, 0, format>;

/// A read-only array of one-dimensional textures.
typealias Texture1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 0, 0, 0, format>;

/// A read-only array of two-dimensional textures.
typealias Texture2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 0, 0, 0, format>;

/// A read-only array of cube maps.
typealias TextureCubeArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __ShapeCube, 1, 0, sampleCount, 0, 0, 0, format>;

/// A read-only multisampled two-dimensional texture.
typealias Texture2DMS<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 0, 0, 0, format>;

/// A read-only array of multisampled two-dimensional textures.
typealias Texture2DMSArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 0, 0, 0, format>;

/// Another name for `Texture2D<float4>`.
typealias texture2D = Texture2D<float4>;
