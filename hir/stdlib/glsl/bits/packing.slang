// Several small numbers in one word. The first is in the lowest bits.

[__available("400 es300 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_ARB_shading_language_packing")]
namespace __glsl
{

/// The components of `v`, clamped to the range from 0 to 1, as fixed-point numbers of 16 bits.
uint packUnorm2x16(vec2 v) { return ::packUnorm2x16(v); }

/// The fixed-point numbers of 16 bits in `p`, as floats from 0 to 1.
vec2 unpackUnorm2x16(uint p) { return unpackUnorm2x16ToFloat(p); }

}

[__available("420 es300 GL_ARB_shading_language_packing")]
namespace __glsl
{

/// The components of `v`, clamped to the range from -1 to 1, as fixed-point numbers of 16 bits.
uint packSnorm2x16(vec2 v) { return ::packSnorm2x16(v); }

/// The fixed-point numbers of 16 bits in `p`, as floats from -1 to 1.
vec2 unpackSnorm2x16(uint p) { return unpackSnorm2x16ToFloat(p); }

/// The components of `v` as floats of 16 bits.
uint packHalf2x16(vec2 v) { return ::packHalf2x16(v); }

/// The two floats of 16 bits in `v`.
vec2 unpackHalf2x16(uint v) { return unpackHalf2x16ToFloat(v); }

}

[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_ARB_shading_language_packing")]
namespace __glsl
{

/// The components of `v`, clamped to the range from 0 to 1, as fixed-point numbers of 8 bits.
uint packUnorm4x8(vec4 v) { return ::packUnorm4x8(v); }

/// The fixed-point numbers of 8 bits in `p`, as floats from 0 to 1.
vec4 unpackUnorm4x8(uint p) { return unpackUnorm4x8ToFloat(p); }

/// The components of `v`, clamped to the range from -1 to 1, as fixed-point numbers of 8 bits.
uint packSnorm4x8(vec4 v) { return ::packSnorm4x8(v); }

/// The fixed-point numbers of 8 bits in `p`, as floats from -1 to 1.
vec4 unpackSnorm4x8(uint p) { return unpackSnorm4x8ToFloat(p); }

}

[__available(
    "400 GL_ARB_gpu_shader_fp64 GL_ARB_vertex_attrib_64bit GL_NV_gpu_shader5 "
    "GL_EXT_shader_explicit_arithmetic_types_float64")]
namespace __glsl
{

/// The `double` whose low and high words are those of `v`.
[__primitive("bit_cast")]
double packDouble2x32(uvec2 v);

/// The low and the high word of `v`.
[__primitive("bit_cast")]
uvec2 unpackDouble2x32(double v);

}
