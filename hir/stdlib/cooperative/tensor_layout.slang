// Where the elements of a cooperative matrix lie in a tensor.

namespace linalg
{

/// What is read outside the tensor.
enum CoopMatClampMode
{
    /// Anything.
    Undefined,
    /// The value given to `ClampValue`.
    Constant,
    /// The nearest element.
    ClampToEdge,
    /// The tensor, tiled.
    Repeat,
    /// The tensor, tiled with every other copy flipped.
    RepeatMirrored,
}

/// The shape of a tensor of `Dim` dimensions in memory, and a slice of it.
[__opaque]
struct TensorLayout<let Dim : uint, let ClampMode : CoopMatClampMode = CoopMatClampMode.Undefined>
{
    /// An empty layout.
    [__primitive("tensor_create")]
    __init();

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1, uint dim2);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1, uint dim2, uint dim3);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1, uint dim2, uint dim3, uint dim4);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1, uint stride2);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1, uint stride2, uint stride3);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1, uint stride2, uint stride3, uint stride4);

    /// A copy narrowed to these ranges.
    [__primitive("tensor_slice")]
    This Slice(uint offset0, uint span0);

    /// A copy narrowed to these ranges.
    [__primitive("tensor_slice")]
    This Slice(uint offset0, uint span0, uint offset1, uint span1);

    /// A copy narrowed to these ranges.
    [__primitive("tensor_slice")]
    This Slice(uint offset0, uint span0, uint offset1, uint span1, uint offset2, uint span2);

    /// A copy narrowed to these ranges.
    [__primitive("tensor_slice")]
    This Slice(
        uint offset0, uint span0, uint offset1, uint span1, uint offset2, uint span2, uint offset3,
        uint span3);

    /// A copy narrowed to these ranges.
    [__primitive("tensor_slice")]
    This Slice(
        uint offset0, uint span0, uint offset1, uint span1, uint offset2, uint span2, uint offset3,
        uint span3, uint offset4, uint span4);

    /// A copy whose elements are blocks of this size.
    [__primitive("tensor_block_size")]
    This BlockSize(uint blockSize0);

    /// A copy whose elements are blocks of this size.
    [__primitive("tensor_block_size")]
    This BlockSize(uint blockSize0, uint blockSize1);

    /// A copy whose elements are blocks of this size.
    [__primitive("tensor_block_size")]
    This BlockSize(uint blockSize0, uint blockSize1, uint blockSize2);

    /// A copy whose elements are blocks of this size.
    [__primitive("tensor_block_size")]
    This BlockSize(uint blockSize0, uint blockSize1, uint blockSize2, uint blockSize3);

    /// A copy whose elements are blocks of this size.
    [__primitive("tensor_block_size")]
    This BlockSize(
        uint blockSize0, uint blockSize1, uint blockSize2, uint blockSize3, uint blockSize4);

    /// A copy that reads `value` outside the tensor.
    [__primitive("tensor_clamp_value")]
    This ClampValue(int value);
}

/// A reshaping of a tensor, and a permutation `p0`, `p1`... of its dimensions.
typealias TensorView<
    let Dim : uint,
    let HasDimensions : bool,
    let p0 : uint = 0xff,
    let p1 : uint = 0xff,
    let p2 : uint = 0xff,
    let p3 : uint = 0xff,
    let p4 : uint = 0xff> = __TensorView<Dim, HasDimensions, p0, p1, p2, p3, p4>;

[__opaque]
struct __TensorView<let Dim : uint, let HasDimensions : bool, let p0 : uint, let p1 : uint,
    let p2 : uint, let p3 : uint, let p4 : uint>
{
    /// A view that changes nothing.
    [__primitive("tensor_create")]
    __init();

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1, uint dim2);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1, uint dim2, uint dim3);

    /// A copy with these sizes.
    [__primitive("tensor_dimension")]
    This Dimension(uint dim0, uint dim1, uint dim2, uint dim3, uint dim4);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1, uint stride2);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1, uint stride2, uint stride3);

    /// A copy with these strides.
    [__primitive("tensor_stride")]
    This Stride(uint stride0, uint stride1, uint stride2, uint stride3, uint stride4);

    /// A copy that touches only these rows and columns of the matrix.
    [__primitive("tensor_clip")]
    This Clip(uint clipRowOffset, uint clipRowSpan, uint clipColOffset, uint clipColSpan);
}

}
