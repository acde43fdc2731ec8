// What all enums share.

/// Any enum.
interface __EnumType : ILogical
{
    /// The integer type that holds the cases.
    associatedtype __Tag : __BuiltinLogicalType;

    override bool equals(This other) { return __tag(this) == __tag(other); }
    override bool lessThan(This other) { return __tag(this) < __tag(other); }
    override bool lessThanOrEquals(This other) { return __tag(this) <= __tag(other); }

    override This shl(int value) { return __convert<This>(__tag(this) << value); }
    override This shr(int value) { return __convert<This>(__tag(this) >> value); }
    override This bitAnd(This other) { return __convert<This>(__tag(this) & __tag(other)); }
    override This bitOr(This other) { return __convert<This>(__tag(this) | __tag(other)); }
    override This bitXor(This other) { return __convert<This>(__tag(this) ^ __tag(other)); }
    override This bitNot() { return __convert<This>(~__tag(this)); }
    override This and(This other)
    {
        return __convert<This>(bool(__tag(this)) & bool(__tag(other)));
    }
    override This or(This other) { return __convert<This>(bool(__tag(this)) | bool(__tag(other))); }
    override This not() { return __convert<This>(!bool(__tag(this))); }
}

[__primitive("convert")]
E.__Tag __tag<E : __EnumType>(E value);
