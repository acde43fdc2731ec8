// The `Length` of patches and arrays.

namespace __hlsl
{
    extension<T, let N : int> InputPatch<T, N>
    {
        /// The number of control points.
        static const uint Length = N;
    }

    extension<T, let N : int> OutputPatch<T, N>
    {
        /// The number of control points.
        static const uint Length = N;
    }
}

namespace __fxc
{
    extension<T, let N : int> Array<T, N>
    {
        /// The number of elements.
        static const uint Length = N;
    }
}
