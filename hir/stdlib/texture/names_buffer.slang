// The names of typed buffers, whose elements are converted like texels.

/// A read-only buffer of texels.
typealias Buffer<T : ITexelElement =
    float4, let format : int = 0> = _Texture<T, __ShapeBuffer, 0, 0, 0, 0, 0, 0, format>;

/// A writable buffer of texels.
typealias RWBuffer<T : ITexelElement =
    float4, let format : int = 0> = _Texture<T, __ShapeBuffer, 0, 0, 0, 1, 0, 0, format>;

/// A writable buffer of texels that overlapping fragments reach in the order of their primitives.
typealias RasterizerOrderedBuffer<T : ITexelElement =
    float4, let format : int = 0> = _Texture<T, __ShapeBuffer, 0, 0, 0, 3, 0, 0, format>;
