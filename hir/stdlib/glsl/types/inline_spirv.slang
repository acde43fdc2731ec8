// Inline SPIR-V.

[__available("GL_EXT_spirv_intrinsics")]
namespace __glsl
{

/// A type that is given as a SPIR-V instruction. Code that uses one is checked, but not compiled.
[__opaque]
struct spirv_type {}

}
