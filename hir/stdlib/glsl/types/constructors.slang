// The constructors of opaque types. Every construction of a value reads this file, so it holds
// nothing else.

namespace __glsl
{

extension RaytracingAccelerationStructure
{
    /// The scene at `address` in the device's memory.
    [__primitive("scene_at_address")]
    __init(uint64_t address);

    /// The scene at `address` in the device's memory, which has its low word first.
    __init(uvec2 address) { return This(packUint2x32(address)); }
}

extension<T : __BuiltinFloatingPointType> T
{
    /// The same number, widened.
    __implicit_conversion(150)
    __init<U : IFloatingPointCoopElement>(U value) { return floatCast<T>(value); }
}

extension<T : __BuiltinFloatingPointType, let N : int> vector<T, N>
{
    /// The same numbers, widened.
    __implicit_conversion(150)
    __init<U : IFloatingPointCoopElement>(vector<U, N> value) { return This(__widenFloats(value)); }
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
    let access : int, let isShadow : int, let isCombined : int>
    _Texture<T, Shape, isArray, isMS, 0, access, isShadow, isCombined, 0>
{
    /// The texture or image that OpenGL has this handle for.
    [__available("GL_ARB_bindless_texture GL_NV_bindless_texture")]
    __init(uvec2 handle);
}

}

[__available("vulkan")]
namespace __glsl
{

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int>
    _Texture<T, Shape, isArray, isMS, 0, 0, 0, 1, 0>
{
    /// Reads `texture` through `filtering`.
    [__primitive("combine")]
    __init(_Texture<T, Shape, isArray, isMS, 0, 0, 0, 0, 0> texture, SamplerState filtering);

    /// Reads `texture` through `filtering`.
    [__primitive("combine")]
    __init(
        _Texture<T, Shape, isArray, isMS, 0, 0, 0, 0, 0> texture, SamplerComparisonState filtering);
}

extension<T : __BuiltinType, Shape : __ITextureShape, let isArray : int>
    _Texture<T, Shape, isArray, 0, 0, 0, 1, 1, 0>
{
    /// Compares with the depths of `texture` through `filtering`.
    [__primitive("combine")]
    __init(__Texture<vector<T, 4>, Shape, isArray> texture, SamplerComparisonState filtering);

    /// Compares with the depths of `texture` through `filtering`.
    [__primitive("combine")]
    __init(__Texture<vector<T, 4>, Shape, isArray> texture, SamplerState filtering);
}

}
