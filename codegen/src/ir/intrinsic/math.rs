//! Arithmetic without effects.

super::named_enum! {
    /// Operands are scalars or vectors of one type, which is also the result's, unless noted. The
    /// library applies these row by row to matrices, and spells out the scalar forms of the
    /// geometric functions.
    MathOp {
        /// Floats and integers; the identity on unsigned ones.
        Abs = "abs",
        /// Floats and signed integers: -1, 0 or 1 in the operand's own type.
        Sign = "sign",
        /// Floats and integers, as are `Max` and `Clamp`.
        Min = "min",
        Max = "max",
        /// `(x, low, high)`
        Clamp = "clamp",
        Saturate = "saturate",
        Floor = "floor",
        Ceil = "ceil",
        /// To the nearest integer; the target decides about halves.
        Round = "round",
        /// To the nearest integer, and halves to the even one.
        RoundEven = "round_even",
        Trunc = "trunc",
        /// `x - floor(x)`
        Frac = "frac",
        /// `(x, y)`: the remainder that has the sign of `x`.
        Fmod = "fmod",
        Sqrt = "sqrt",
        Rsqrt = "rsqrt",
        Exp = "exp",
        Exp2 = "exp2",
        Log = "log",
        Log2 = "log2",
        Pow = "pow",
        Sin = "sin",
        Cos = "cos",
        Tan = "tan",
        Asin = "asin",
        Acos = "acos",
        Atan = "atan",
        /// `(y, x)`
        Atan2 = "atan2",
        Sinh = "sinh",
        Cosh = "cosh",
        Tanh = "tanh",
        Asinh = "asinh",
        Acosh = "acosh",
        Atanh = "atanh",
        /// `(a, b, t)`
        Lerp = "lerp",
        /// `(edge, x)`
        Step = "step",
        /// `(low, high, x)`
        Smoothstep = "smoothstep",
        /// `(a, b, c)`: `a * b + c` on floats.
        Fma = "fma",
        /// `(x, exponent)`, where the exponent is made of `int`.
        Ldexp = "ldexp",
        /// The signed fraction in [0.5, 1) that `frexp` returns.
        FrexpFraction = "frexp_fraction",
        /// The matching power of two, made of `int`.
        FrexpExponent = "frexp_exponent",
        /// The result is made of `bool`, as is that of `IsInf`.
        IsNan = "isnan",
        IsInf = "isinf",
        /// A `bool` vector to one `bool`, as is `All`.
        Any = "any",
        All = "all",
        /// Two float or integer vectors to a scalar.
        Dot = "dot",
        /// Float vectors only, from here to `FaceForward`.
        Cross = "cross",
        Length = "length",
        Distance = "distance",
        Normalize = "normalize",
        /// `(incident, normal)`
        Reflect = "reflect",
        /// `(incident, normal, scalar ratio)`
        Refract = "refract",
        /// `(normal, incident, reference normal)`
        FaceForward = "faceforward",
        /// The linear-algebra product of two float matrices, or of one and a vector on either
        /// side. Rows are the source's rows.
        MatrixProduct = "mul",
        /// Float matrices only, as is `Determinant`.
        Transpose = "transpose",
        Determinant = "determinant",
        /// 32-bit integers only, from here to `BitFieldInsert`.
        CountBits = "countbits",
        ReverseBits = "reversebits",
        /// The index of the highest bit that differs from the sign, or all ones.
        FirstBitHigh = "firstbithigh",
        /// The index of the lowest set bit, or all ones.
        FirstBitLow = "firstbitlow",
        /// `(value, uint offset, uint count)`, extending the sign of a signed value.
        BitFieldExtract = "bitfield_extract",
        /// `(base, bits, uint offset, uint count)`
        BitFieldInsert = "bitfield_insert",
        /// A scalar `float` to the bits of a half, in the low part of a `uint`.
        FloatToHalfBits = "f32tof16",
        /// The low part of a scalar `uint`, read as a half, to a `float`.
        HalfBitsToFloat = "f16tof32",
    }
}
