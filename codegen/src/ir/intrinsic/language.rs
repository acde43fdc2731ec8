//! Primitives that lowering turns into constants or the IR's core operations.

super::named_enum! {
    /// `T` is the function's first generic argument.
    LanguageOp {
        /// `(value)`: the same value under the result's type, which differs in the source only.
        Identity = "identity",
        /// `(value)`: the built-in conversion to the result type, as a cast would do it.
        Convert = "convert",
        /// `(value)`: the same bits as the result type, which has the same size. Either may be an
        /// aggregate or a pointer.
        BitCast = "bit_cast",
        /// `(value)`: as `BitCast`, but the sizes may differ; missing bytes are zero.
        Reinterpret = "reinterpret",
        /// `(condition, a, b)`: `?:` with both sides evaluated, per component for a vector or
        /// matrix condition.
        Select = "select",
        /// `()`: the result type with every scalar zero.
        Zero = "zero",
        /// `(structured buffer, index)`: a pointer to the element.
        ElementAddress = "element_address",
        /// `(array place)`: the `uint` length of the array that ends a storage block.
        TrailingLength = "trailing_length",
        /// `(structured buffer or patch, index)`: the element's place.
        Element = "element",
        /// `(texture, coordinate)`: the texel's place.
        Texel = "texel",
        /// `(texture, sampler)`: the two as one combined texture.
        Combine = "combine",
        /// `(uint2 handle)`: the resource of the result's type in the descriptor heap.
        FromHeap = "from_heap",
        /// As `FromHeap`, where each type of Vulkan descriptor has a binding of its own.
        FromHeapOfKind = "from_heap_of_kind",
        /// `(dynamic resource)`: what is bound there, as the result's type.
        CastResource = "cast_resource",
        /// `(value)`: the same value, marked as differing between invocations.
        NonUniform = "non_uniform",
        /// `(stream, vertex)`
        AppendVertex = "append_vertex",
        /// `(stream)`
        RestartStrip = "restart_strip",
        /// `(constant bool, string)`: an error at the user's call if it is false and reached.
        StaticAssert = "static_assert",
        /// `(constant string)`: its 32-bit hash.
        StringHash = "string_hash",
        /// `(uint type id, data)`: a value of the result's interface type.
        CreateDynamicObject = "create_dynamic_object",
        /// `(value)`: the same value, with no derivative.
        Detach = "detach",
        /// `()`: a constant `bool` about `T`, or about its elements if it is a vector or matrix,
        /// from here to `IsBool`.
        IsFloat = "is_float",
        IsHalf = "is_half",
        IsInteger = "is_integer",
        IsSignedInteger = "is_signed_integer",
        IsUnsignedInteger = "is_unsigned_integer",
        IsBool = "is_bool",
        /// `()`: whether `T` is a vector.
        IsVector = "is_vector",
    }
}
