// The names of textures that shaders write.

/// A writable one-dimensional texture.
typealias RWTexture1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 1, 0, 0, format>;

/// A writable two-dimensional texture.
typealias RWTexture2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 1, 0, 0, format>;

/// A writable three-dimensional texture.
typealias RWTexture3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 1, 0, 0, format>;

/// A writable array of one-dimensional textures.
typealias RWTexture1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 1, 0, 0, format>;

/// A writable array of two-dimensional textures.
typealias RWTexture2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 1, 0, 0, format>;

/// A writable multisampled two-dimensional texture.
typealias RWTexture2DMS<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 1, 0, 0, format>;

/// A writable array of multisampled two-dimensional textures.
typealias RWTexture2DMSArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 1, 0, 0, format>;

/// A write-only one-dimensional texture.
typealias WTexture1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 2, 0, 0, format>;

/// A write-only two-dimensional texture.
typealias WTexture2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 2, 0, 0, format>;

/// A write-only three-dimensional texture.
typealias WTexture3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 2, 0, 0, format>;

/// A write-only array of one-dimensional textures.
typealias WTexture1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 2, 0, 0, format>;

/// A write-only array of two-dimensional textures.
typealias WTexture2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 2, 0, 0, format>;

/// A writable one-dimensional texture that overlapping fragments reach in the order of their
/// primitives.
typealias RasterizerOrderedTexture1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 3, 0, 0, format>;

/// A writable two-dimensional texture that overlapping fragments reach in the order of their
/// primitives.
typealias RasterizerOrderedTexture2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 3, 0, 0, format>;

/// A writable three-dimensional texture that overlapping fragments reach in the order of their
/// primitives.
typealias RasterizerOrderedTexture3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 3, 0, 0, format>;

/// A writable array of one-dimensional textures that overlapping fragments reach in the order of
/// their primitives.
typealias RasterizerOrderedTexture1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 3, 0, 0, format>;

/// A writable array of two-dimensional textures that overlapping fragments reach in the order of
/// their primitives.
typealias RasterizerOrderedTexture2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 3, 0, 0, format>;
