// Noise functions, which few drivers ever had.

[__available("opengl+110")] [__scalars_as_vectors]
namespace __glsl
{

/// Noise at `x`, which is always zero from GLSL 4.40 on.
float noise1<let N : int>(vector<float, N> x);

/// Noise at `x`, which is always zero from GLSL 4.40 on.
vec2 noise2<let N : int>(vector<float, N> x);

/// Noise at `x`, which is always zero from GLSL 4.40 on.
vec3 noise3<let N : int>(vector<float, N> x);

/// Noise at `x`, which is always zero from GLSL 4.40 on.
vec4 noise4<let N : int>(vector<float, N> x);

}
