// Reading what an earlier subpass wrote to this pixel.

[__available("vulkan")]
namespace __glsl
{

/// An attachment that an earlier subpass wrote.
typealias subpassInput = __SubpassImpl<vec4, 0>;

/// A multisampled attachment that an earlier subpass wrote.
typealias subpassInputMS = __SubpassImpl<vec4, 1>;

/// An attachment of signed integers that an earlier subpass wrote.
typealias isubpassInput = __SubpassImpl<ivec4, 0>;

/// A multisampled attachment of signed integers that an earlier subpass wrote.
typealias isubpassInputMS = __SubpassImpl<ivec4, 1>;

/// An attachment of unsigned integers that an earlier subpass wrote.
typealias usubpassInput = __SubpassImpl<uvec4, 0>;

/// A multisampled attachment of unsigned integers that an earlier subpass wrote.
typealias usubpassInputMS = __SubpassImpl<uvec4, 1>;

}

[__available("vulkan")] [__stages("fragment")]
namespace __glsl
{

/// The value under this fragment.
[__primitive("subpass_load")]
T subpassLoad<T>(__SubpassImpl<T, 0> subpass);

/// One sample of the value under this fragment.
[__primitive("subpass_load")]
T subpassLoad<T>(__SubpassImpl<T, 1> subpass, int sample);

}
