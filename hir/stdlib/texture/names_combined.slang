// The names of textures that carry their sampler.

/// A one-dimensional texture, with its own sampler.
typealias Sampler1D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 0, 0, 1, format>;

/// A two-dimensional texture, with its own sampler.
typealias Sampler2D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 0, 0, 1, format>;

/// A three-dimensional texture, with its own sampler.
typealias Sampler3D<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 0, 0, 1, format>;

/// A cube map, with its own sampler.
typealias SamplerCube<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __ShapeCube, 0, 0, sampleCount, 0, 0, 1, format>;

/// An array of one-dimensional textures, with its own sampler.
typealias Sampler1DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 0, 0, 1, format>;

/// An array of two-dimensional textures, with its own sampler.
typealias Sampler2DArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 0, 0, 1, format>;

/// An array of cube maps, with its own sampler.
typealias SamplerCubeArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __ShapeCube, 1, 0, sampleCount, 0, 0, 1, format>;

/// A multisampled two-dimensional texture, with its own sampler.
typealias Sampler2DMS<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 0, 0, 1, format>;

/// An array of multisampled two-dimensional textures, with its own sampler.
typealias Sampler2DMSArray<
    T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 0, 0, 1, format>;

/// A one-dimensional texture of depths, with its own comparing sampler.
typealias Sampler1DShadow<let format : int =
    0> = _Texture<float, __Shape1D, 0, 0, 0, 0, 1, 1, format>;

/// A two-dimensional texture of depths, with its own comparing sampler.
typealias Sampler2DShadow<let format : int =
    0> = _Texture<float, __Shape2D, 0, 0, 0, 0, 1, 1, format>;

/// A three-dimensional texture of depths, with its own comparing sampler.
typealias Sampler3DShadow<let format : int =
    0> = _Texture<float, __Shape3D, 0, 0, 0, 0, 1, 1, format>;

/// A cube map of depths, with its own comparing sampler.
typealias SamplerCubeShadow<let format : int =
    0> = _Texture<float, __ShapeCube, 0, 0, 0, 0, 1, 1, format>;

/// An array of one-dimensional textures of depths, with its own comparing sampler.
typealias Sampler1DArrayShadow<let format : int =
    0> = _Texture<float, __Shape1D, 1, 0, 0, 0, 1, 1, format>;

/// An array of two-dimensional textures of depths, with its own comparing sampler.
typealias Sampler2DArrayShadow<let format : int =
    0> = _Texture<float, __Shape2D, 1, 0, 0, 0, 1, 1, format>;

/// An array of cube maps of depths, with its own comparing sampler.
typealias SamplerCubeArrayShadow<let format : int =
    0> = _Texture<float, __ShapeCube, 1, 0, 0, 0, 1, 1, format>;

/// A multisampled two-dimensional texture of depths, with its own comparing sampler.
typealias Sampler2DMSShadow<let format : int =
    0> = _Texture<float, __Shape2D, 0, 1, 0, 0, 1, 1, format>;

/// An array of multisampled two-dimensional textures of depths, with its own comparing sampler.
typealias Sampler2DMSArrayShadow<let format : int =
    0> = _Texture<float, __Shape2D, 1, 1, 0, 0, 1, 1, format>;
