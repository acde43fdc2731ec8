// Questions that are answered while compiling.

/// Stops compilation with `errorMessage` if this call is reached and `condition` is false.
[__primitive("static_assert")]
void static_assert(bool condition, NativeString errorMessage);

/// The `T` in which every number is zero.
[__primitive("zero")]
T __default<T>();

/// A `T` for use where only its type matters.
[__primitive("zero")]
T __declVal<T>();

/// An array with `element` in every position.
[Differentiable]
Array<T, N> makeArrayFromElement<T, let N : int>(T element)
{
    T result[N];
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = element;
    return result;
}

/// Marks a variable as used, so that nothing warns about it.
void unused<T>(inout T value) {}

/// Marks an `out` parameter as left unassigned on purpose.
void unmodified<T>(out T value) { value = __default<T>(); }

/// Declares that `v` is the same in all threads, for the analysis of uniformity.
[__primitive("identity")]
T asDynamicUniform<T>(T v);

/// Whether `T` and `U` are the same type.
bool __type_equals<T, U>() { return T is U; }

/// Whether `t` and `u` have the same type.
bool __type_equals<T, U>(T t, U u) { return T is U; }

/// Whether `T` is made of floating-point numbers.
[__primitive("is_float")]
bool __isFloat<T>();

/// Whether `T` is made of `half`.
[__primitive("is_half")]
bool __isHalf<T>();

/// Whether `T` is made of integers.
[__primitive("is_integer")]
bool __isInt<T>();

/// Whether `T` is made of signed integers.
[__primitive("is_signed_integer")]
bool __isSignedInt<T>();

/// Whether `T` is made of unsigned integers.
[__primitive("is_unsigned_integer")]
bool __isUnsignedInt<T>();

/// Whether `T` is made of `bool`.
[__primitive("is_bool")]
bool __isBool<T>();

/// Whether `T` is a vector.
[__primitive("is_vector")]
bool __isVector<T>();

/// The size of `T` in bytes.
int __sizeOf<T>() { return sizeof(T); }

/// The size of `v` in bytes.
int __sizeOf<T>(T v) { return sizeof(T); }

/// The alignment of `T` in bytes.
int __alignOf<T>() { return alignof(T); }

/// The alignment of `v` in bytes.
int __alignOf<T>(T v) { return alignof(T); }

/// The bytes from one `T` to the next in an array.
int __naturalStrideOf<T>() { return (sizeof(T) + alignof(T) - 1) / alignof(T) * alignof(T); }

/// How many bytes into `t` its member `field` lies.
int __offsetOf<T, F>(T t, F field);

/// Stands for text that no target accepts, to test how a downstream compiler's errors are reported.
int __SyntaxError();

/// Adds text to the start of the generated source.
void __requirePrelude(constexpr String preludeText);

/// Makes the generated source ask for an extension.
void __requireTargetExtension(constexpr String extensionName);

/// As a generic argument, asks for dynamic dispatch in place of specialisation.
struct __Dynamic {}
