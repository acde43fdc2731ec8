//! Cooperative matrices, the layouts of their tensors, and the products of cooperative vectors.
//!
//! A `memory` operand is a structured or byte buffer, a device pointer, or the place of an array. A `callback` is a call
//! that is never made: it stands for its function, whose arguments past the usual ones are passed on.

use super::{Effect, named_enum};

named_enum! {
    CooperativeOp {
        /// `(element)`
        Splat = "coop_splat",
        /// `(int)`: converted, in every element.
        SplatInteger = "coop_splat_integer",
        /// `(matrix)`: how many elements a thread holds.
        Length = "coop_length",
        /// `(matrix, index)`
        Get = "coop_get",
        /// `(matrix, index, element)`: a copy with that element.
        With = "coop_with",
        /// `(matrix, matrix, index)`, as are the next two: of the two elements there.
        IsEqualAt = "coop_is_equal_at",
        IsLessAt = "coop_is_less_at",
        RemainderAt = "coop_remainder_at",
        /// `(matrix, matrix)`, element by element, as are the next three.
        Add = "coop_add",
        Subtract = "coop_subtract",
        Multiply = "coop_multiply",
        Divide = "coop_divide",
        /// `(matrix)`, as are the next two.
        Negate = "coop_negate",
        Convert = "coop_convert",
        Transpose = "coop_transpose",
        /// `(matrix, element)`
        Scale = "coop_scale",
        /// `(a, b, c, constant bool saturates)`
        MultiplyAdd = "coop_multiply_add",
        /// `(matrix, constant mask, callback)`: the mask has 1 for rows, 2 for columns, or is 4 for blocks of 2 by 2.
        Reduce = "coop_reduce",
        /// `(matrix, callback)`
        Map = "coop_map",
        /// `(memory, element, stride, constant order)`, and then the scope if it is coherent.
        Load = "coop_load",
        /// `(matrix)`, and then as for `Load`.
        Store = "coop_store",
        /// `(clipped matrix, memory, element, layout)`, and then the view if there is one.
        LoadTensor = "coop_load_tensor",
        /// As `LoadTensor`, with the matrix to store.
        StoreTensor = "coop_store_tensor",
        /// `()`: a layout or a view.
        Create = "tensor_create",
        /// `(layout or view, numbers...)`: a changed copy, as the next five give.
        Dimension = "tensor_dimension",
        Stride = "tensor_stride",
        Slice = "tensor_slice",
        BlockSize = "tensor_block_size",
        ClampValue = "tensor_clamp_value",
        Clip = "tensor_clip",
        /// `(vector, constant type, constant count, constant order, constant transposes, stride)`, then
        /// `(memory, offset, constant type)` for the matrix, and the same for the bias if there is one.
        VectorProduct = "coop_vector_product",
        /// `(a, b, memory, offset, stride, constant order, constant type)`
        AccumulateOuterProduct = "coop_vector_outer_product",
        /// `(vector, memory, offset)`
        AccumulateSum = "coop_vector_sum",
        /// `(memory, offset)`, and then the scope if it is coherent.
        VectorLoad = "coop_vector_load",
        /// `(vector)`, and then as for `VectorLoad`.
        VectorStore = "coop_vector_store",
    }
}

impl CooperativeOp {
    pub(super) fn effect(self) -> Effect {
        use CooperativeOp::*;
        match self {
            Store | StoreTensor | AccumulateOuterProduct | AccumulateSum | VectorStore => Effect::Writes,
            _ => Effect::Reads,
        }
    }

    pub fn has_callback(self) -> bool {
        matches!(self, Self::Reduce | Self::Map)
    }
}
