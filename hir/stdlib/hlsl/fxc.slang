// What FXC accepts and DXC does not.

namespace __fxc
{
    /// Another name for `Texture1D<float4>`.
    typealias texture1D = Texture1D<float4>;

    /// Another name for `Texture2D<float4>`.
    typealias texture2D = Texture2D<float4>;

    /// Another name for `Texture3D<float4>`.
    typealias texture3D = Texture3D<float4>;

    /// Another name for `TextureCube<float4>`.
    typealias textureCUBE = TextureCube<float4>;

    /// Another name for `uint`.
    typealias DWORD = uint;

    extension<Shape : __ITextureShape> _Texture<float4, Shape, 0, 0, 0, 0, 0, 1, 0>
    {
        /// In Direct3D 9 a plain `sampler` stands for a texture of any shape.
        __implicit_conversion(200)
        __init(SamplerState plain)
        {
            static_assert(false, "a plain `sampler` has no texture; declare it as `sampler2D` or the like");
        }
    }

    extension SamplerState
    {
        /// In Direct3D 9 any sampler is also a plain one.
        __implicit_conversion(200)
        __init<Shape : __ITextureShape>(_Texture<float4, Shape, 0, 0, 0, 0, 0, 1, 0> shaped)
        {
            static_assert(false, "a plain `sampler` has no texture; declare it as `sampler2D` or the like");
        }
    }
}
