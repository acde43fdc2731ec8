// Arrays of several dimensions that the application binds, for neural networks. They are only checked.

[__available("GL_ARM_tensors")]
namespace __glsl
{

/// A resource whose elements have `Rank` coordinates.
[__opaque]
struct tensorARM<T, let Rank : int> {}

/// The elements are unlikely to be used again soon.
static const uint gl_TensorOperandsNonTemporalARM = 1u;

/// One more argument gives the value of the elements outside the tensor.
static const uint gl_TensorOperandsOutOfBoundsValueARM = 2u;

/// The length of `t` along one dimension.
uint tensorSizeARM<T, let Rank : int>(tensorARM<T, Rank> t, constexpr uint dimension);

/// Reads the element at `coords`, or fills an array along the innermost dimension.
void tensorReadARM<T, let Rank : int, Data>(
    tensorARM<T, Rank> t, uint coords[Rank], out Data data, constexpr uint tensorOperands = 0u);

/// Reads with a value for the elements outside the tensor.
void tensorReadARM<T, let Rank : int, Data>(
    tensorARM<T, Rank> t, uint coords[Rank], out Data data, constexpr uint tensorOperands, constexpr T outside);

/// Writes the element at `coords`, or an array along the innermost dimension.
void tensorWriteARM<T, let Rank : int, Data>(
    tensorARM<T, Rank> t, uint coords[Rank], Data data, constexpr uint tensorOperands = 0u);

}
