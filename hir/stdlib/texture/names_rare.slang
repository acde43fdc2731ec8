// The names of depth textures and of writable textures with samplers.

/// A one-dimensional texture of depths.
typealias DepthTexture1D<let format : int =
    0> = _Texture<float, __Shape1D, 0, 0, 0, 0, 1, 0, format>;

/// A two-dimensional texture of depths.
typealias DepthTexture2D<let format : int =
    0> = _Texture<float, __Shape2D, 0, 0, 0, 0, 1, 0, format>;

/// A three-dimensional texture of depths.
typealias DepthTexture3D<let format : int =
    0> = _Texture<float, __Shape3D, 0, 0, 0, 0, 1, 0, format>;

/// A cube map of depths.
typealias DepthTextureCube<let format : int =
    0> = _Texture<float, __ShapeCube, 0, 0, 0, 0, 1, 0, format>;

/// An array of one-dimensional textures of depths.
typealias DepthTexture1DArray<let format : int =
    0> = _Texture<float, __Shape1D, 1, 0, 0, 0, 1, 0, format>;

/// An array of two-dimensional textures of depths.
typealias DepthTexture2DArray<let format : int =
    0> = _Texture<float, __Shape2D, 1, 0, 0, 0, 1, 0, format>;

/// An array of cube maps of depths.
typealias DepthTextureCubeArray<let format : int =
    0> = _Texture<float, __ShapeCube, 1, 0, 0, 0, 1, 0, format>;

/// A multisampled two-dimensional texture of depths.
typealias DepthTexture2DMS<let format : int =
    0> = _Texture<float, __Shape2D, 0, 1, 0, 0, 1, 0, format>;

/// An array of multisampled two-dimensional textures of depths.
typealias DepthTexture2DMSArray<let format : int =
    0> = _Texture<float, __Shape2D, 1, 1, 0, 0, 1, 0, format>;

/// A writable one-dimensional texture, with its own sampler.
typealias RWSampler1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 1, 0, 1, format>;

/// A writable two-dimensional texture, with its own sampler.
typealias RWSampler2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 1, 0, 1, format>;

/// A writable three-dimensional texture, with its own sampler.
typealias RWSampler3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 1, 0, 1, format>;

/// A writable array of one-dimensional textures, with its own sampler.
typealias RWSampler1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 1, 0, 1, format>;

/// A writable array of two-dimensional textures, with its own sampler.
typealias RWSampler2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 1, 0, 1, format>;

/// A writable multisampled two-dimensional texture, with its own sampler.
typealias RWSampler2DMS<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 1, 0, 1, format>;

/// A writable array of multisampled two-dimensional textures, with its own sampler.
typealias RWSampler2DMSArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 1, 0, 1, format>;

/// A write-only one-dimensional texture, with its own sampler.
typealias WSampler1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 2, 0, 1, format>;

/// A write-only two-dimensional texture, with its own sampler.
typealias WSampler2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 2, 0, 1, format>;

/// A write-only three-dimensional texture, with its own sampler.
typealias WSampler3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 2, 0, 1, format>;

/// A write-only array of one-dimensional textures, with its own sampler.
typealias WSampler1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 2, 0, 1, format>;

/// A write-only array of two-dimensional textures, with its own sampler.
typealias WSampler2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 2, 0, 1, format>;

/// A writable one-dimensional texture, with its own sampler, that overlapping fragments reach in
/// the order of their primitives.
typealias RasterizerOrderedSampler1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 3, 0, 1, format>;

/// A writable two-dimensional texture, with its own sampler, that overlapping fragments reach in
/// the order of their primitives.
typealias RasterizerOrderedSampler2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 3, 0, 1, format>;

/// A writable three-dimensional texture, with its own sampler, that overlapping fragments reach in
/// the order of their primitives.
typealias RasterizerOrderedSampler3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 3, 0, 1, format>;

/// A writable array of one-dimensional textures, with its own sampler, that overlapping fragments
/// reach in the order of their primitives.
typealias RasterizerOrderedSampler1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 3, 0, 1, format>;

/// A writable array of two-dimensional textures, with its own sampler, that overlapping fragments
/// reach in the order of their primitives.
typealias RasterizerOrderedSampler2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 3, 0, 1, format>;
