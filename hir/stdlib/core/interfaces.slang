// What generic code can ask of a number-like type.

/// A type that can be made without arguments.
interface IDefaultInitializable
{
    /// The default value.
    __init();
}

/// A type with equality and an order. The comparison operators call these methods.
interface IComparable
{
    /// Whether this equals `other`.
    bool equals(This other);
    /// Whether this comes before `other`.
    bool lessThan(This other);
    /// Whether this comes before `other` or equals it.
    bool lessThanOrEquals(This other);
}

/// A type with a least and a greatest value.
interface IRangedValue
{
    /// The greatest finite value.
    static const This maxValue;
    /// The least finite value.
    static const This minValue;
}

/// A type with the four operations of arithmetic. The arithmetic operators call these methods.
interface IArithmetic : IComparable
{
    /// The value that stands for the integer `val`.
    __init(int val);
    /// `this + other`
    This add(This other);
    /// `this - other`
    This sub(This other);
    /// `this * other`
    This mul(This other);
    /// `this / other`
    This div(This other);
    /// `this % other`
    This mod(This other);
    /// `-this`
    This neg();
}

/// A type with bitwise and logical operations. The matching operators call these methods.
interface ILogical : IComparable
{
    /// The value that stands for the integer `val`.
    __init(int val);
    /// `this << value`
    This shl(int value);
    /// `this >> value`
    This shr(int value);
    /// `this & other`
    This bitAnd(This other);
    /// `this | other`
    This bitOr(This other);
    /// `this ^ other`
    This bitXor(This other);
    /// `~this`
    This bitNot();
    /// `this && other`
    This and(This other);
    /// `this || other`
    This or(This other);
    /// `!this`
    This not();
}

/// A type that behaves as a whole number.
interface IInteger : IArithmetic, ILogical
{
    /// The value that stands for the integer `val`.
    __init(int64_t val);
    /// The value as an `int`.
    int toInt();
    /// The value as an `int64_t`.
    int64_t toInt64();
    /// The value as a `uint`.
    uint toUInt();
    /// The value as a `uint64_t`.
    uint64_t toUInt64();
}

/// A type that behaves as a floating-point number.
interface IFloat : IArithmetic, IDifferentiable
{
    /// The value that stands for the number `value`.
    __init(float value);
    /// The value as a `float`.
    float toFloat();
    /// The value multiplied by a scalar.
    This scale<T : __BuiltinFloatingPointType>(T scale);
}

/// A type whose arithmetic can be differentiated.
interface IDifferentiableArithmetic : IArithmetic, IDifferentiable {}

/// A type whose values can carry derivatives. The compiler fills in what a struct leaves out.
interface IDifferentiable
{
    /// The type of a derivative.
    associatedtype Differential : IDifferentiable;
    /// The derivative of a constant.
    static Differential dzero();
    /// The sum of two derivatives.
    static Differential dadd(Differential a, Differential b);
}

/// A type that the lanes of a cooperative vector or matrix can hold.
[sealed]
interface ICoopElement {}

/// A floating-point type that the lanes of a cooperative vector or matrix can hold.
interface IFloatingPointCoopElement : ICoopElement {}

/// A type that can be loaded, stored and exchanged atomically.
[sealed]
interface IAtomicable {}

/// A type with atomic sums, minima and maxima.
interface IArithmeticAtomicable : IAtomicable, IArithmetic {}

/// A type with atomic bitwise operations.
interface IBitAtomicable : IArithmeticAtomicable, IInteger {}
