// Changing the type of a value.

/// The bits of `value` as a `T`, which must have the same size.
[__primitive("bit_cast")]
T bit_cast<T, U>(U value);

/// The bytes of `value` as a `T` of any size, cut off or padded with zeros.
[__primitive("reinterpret")]
T reinterpret<T, U>(U value);

/// The value of the interface type `T` whose concrete type has the number `typeId` and the bytes of
/// `value`.
[__primitive("create_dynamic_object")]
T createDynamicObject<T, U>(uint typeId, no_diff U value);

/// The value of the interface type `T` whose concrete type has the number `typeId` and no data.
T createDynamicObject<T>(uint typeId) { return createDynamicObject<T, uint>(typeId, 0); }

/// Converts between built-in scalars, to a floating-point one.
[Differentiable] [__primitive("convert")]
T __realCast<T : __BuiltinRealType, U : __BuiltinArithmeticType>(U val);

/// Converts between built-in scalars, to an integer or `bool`.
[__primitive("convert")]
T __intCast<T : __BuiltinType, U : __BuiltinType>(U val);

/// Converts between built-in numbers.
[Differentiable] [__primitive("convert")]
T __arithmetic_cast<T : __BuiltinArithmeticType, U : __BuiltinArithmeticType>(U val);

/// Converts between built-in integers.
[__primitive("convert")]
T __int_cast<T : __BuiltinIntegerType, U : __BuiltinIntegerType>(U val);

/// Converts between built-in floating-point numbers.
[Differentiable] [__primitive("convert")]
T __real_cast<T : __BuiltinRealType, U : __BuiltinRealType>(U val);

/// `u` as a `T`, which is the same type once generic arguments are known.
[__primitive("identity")]
T __slang_noop_cast<T, U>(U u);

/// The first `N` components of `vin`, followed by zeros if it has fewer.
vector<T, N> __vectorReshape<let N : int, T : __BuiltinType, let M : int>(vector<T, M> vin)
{
    var result = __default<vector<T, N>>();
    [ForceUnroll] for (int i = 0; i < (N < M ? N : M); i++) result[i] = vin[i];
    return result;
}

[__primitive("convert")]
T __convert<T, U>(U value);
