// Floating-point numbers whose names state their widths.

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_float16 GL_AMD_gpu_shader_half_float "
    "GL_NV_gpu_shader5 GL_EXT_shader_16bit_storage")]
namespace __glsl
{

/// A floating-point number of 16 bits.
typealias float16_t = half;

/// A vector of two `float16_t`s.
typealias f16vec2 = vector<float16_t, 2>;

/// A vector of three `float16_t`s.
typealias f16vec3 = vector<float16_t, 3>;

/// A vector of four `float16_t`s.
typealias f16vec4 = vector<float16_t, 4>;

}

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_float16 GL_AMD_gpu_shader_half_float "
    "GL_NV_gpu_shader5")]
namespace __glsl
{

/// A matrix with two columns and two rows of `float16_t`.
typealias f16mat2 = matrix<float16_t, 2, 2>;

/// A matrix with three columns and three rows of `float16_t`.
typealias f16mat3 = matrix<float16_t, 3, 3>;

/// A matrix with four columns and four rows of `float16_t`.
typealias f16mat4 = matrix<float16_t, 4, 4>;

/// A matrix with two columns and two rows of `float16_t`.
typealias f16mat2x2 = matrix<float16_t, 2, 2>;

/// A matrix with two columns and three rows of `float16_t`.
typealias f16mat2x3 = matrix<float16_t, 2, 3>;

/// A matrix with two columns and four rows of `float16_t`.
typealias f16mat2x4 = matrix<float16_t, 2, 4>;

/// A matrix with three columns and two rows of `float16_t`.
typealias f16mat3x2 = matrix<float16_t, 3, 2>;

/// A matrix with three columns and three rows of `float16_t`.
typealias f16mat3x3 = matrix<float16_t, 3, 3>;

/// A matrix with three columns and four rows of `float16_t`.
typealias f16mat3x4 = matrix<float16_t, 3, 4>;

/// A matrix with four columns and two rows of `float16_t`.
typealias f16mat4x2 = matrix<float16_t, 4, 2>;

/// A matrix with four columns and three rows of `float16_t`.
typealias f16mat4x3 = matrix<float16_t, 4, 3>;

/// A matrix with four columns and four rows of `float16_t`.
typealias f16mat4x4 = matrix<float16_t, 4, 4>;

}

[__available("GL_EXT_shader_explicit_arithmetic_types_float32 GL_NV_gpu_shader5")]
namespace __glsl
{

/// A floating-point number of 32 bits.
typealias float32_t = float;

/// A vector of two `float32_t`s.
typealias f32vec2 = vector<float32_t, 2>;

/// A vector of three `float32_t`s.
typealias f32vec3 = vector<float32_t, 3>;

/// A vector of four `float32_t`s.
typealias f32vec4 = vector<float32_t, 4>;

/// A matrix with two columns and two rows of `float32_t`.
typealias f32mat2 = matrix<float32_t, 2, 2>;

/// A matrix with three columns and three rows of `float32_t`.
typealias f32mat3 = matrix<float32_t, 3, 3>;

/// A matrix with four columns and four rows of `float32_t`.
typealias f32mat4 = matrix<float32_t, 4, 4>;

/// A matrix with two columns and two rows of `float32_t`.
typealias f32mat2x2 = matrix<float32_t, 2, 2>;

/// A matrix with two columns and three rows of `float32_t`.
typealias f32mat2x3 = matrix<float32_t, 2, 3>;

/// A matrix with two columns and four rows of `float32_t`.
typealias f32mat2x4 = matrix<float32_t, 2, 4>;

/// A matrix with three columns and two rows of `float32_t`.
typealias f32mat3x2 = matrix<float32_t, 3, 2>;

/// A matrix with three columns and three rows of `float32_t`.
typealias f32mat3x3 = matrix<float32_t, 3, 3>;

/// A matrix with three columns and four rows of `float32_t`.
typealias f32mat3x4 = matrix<float32_t, 3, 4>;

/// A matrix with four columns and two rows of `float32_t`.
typealias f32mat4x2 = matrix<float32_t, 4, 2>;

/// A matrix with four columns and three rows of `float32_t`.
typealias f32mat4x3 = matrix<float32_t, 4, 3>;

/// A matrix with four columns and four rows of `float32_t`.
typealias f32mat4x4 = matrix<float32_t, 4, 4>;

}

[__available("GL_EXT_shader_explicit_arithmetic_types_float64 GL_NV_gpu_shader5")]
namespace __glsl
{

/// A floating-point number of 64 bits.
typealias float64_t = ::double;

/// A vector of two `float64_t`s.
typealias f64vec2 = vector<float64_t, 2>;

/// A vector of three `float64_t`s.
typealias f64vec3 = vector<float64_t, 3>;

/// A vector of four `float64_t`s.
typealias f64vec4 = vector<float64_t, 4>;

/// A matrix with two columns and two rows of `float64_t`.
typealias f64mat2 = matrix<float64_t, 2, 2>;

/// A matrix with three columns and three rows of `float64_t`.
typealias f64mat3 = matrix<float64_t, 3, 3>;

/// A matrix with four columns and four rows of `float64_t`.
typealias f64mat4 = matrix<float64_t, 4, 4>;

/// A matrix with two columns and two rows of `float64_t`.
typealias f64mat2x2 = matrix<float64_t, 2, 2>;

/// A matrix with two columns and three rows of `float64_t`.
typealias f64mat2x3 = matrix<float64_t, 2, 3>;

/// A matrix with two columns and four rows of `float64_t`.
typealias f64mat2x4 = matrix<float64_t, 2, 4>;

/// A matrix with three columns and two rows of `float64_t`.
typealias f64mat3x2 = matrix<float64_t, 3, 2>;

/// A matrix with three columns and three rows of `float64_t`.
typealias f64mat3x3 = matrix<float64_t, 3, 3>;

/// A matrix with three columns and four rows of `float64_t`.
typealias f64mat3x4 = matrix<float64_t, 3, 4>;

/// A matrix with four columns and two rows of `float64_t`.
typealias f64mat4x2 = matrix<float64_t, 4, 2>;

/// A matrix with four columns and three rows of `float64_t`.
typealias f64mat4x3 = matrix<float64_t, 4, 3>;

/// A matrix with four columns and four rows of `float64_t`.
typealias f64mat4x4 = matrix<float64_t, 4, 4>;

}
