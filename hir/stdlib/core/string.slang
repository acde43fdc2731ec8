// Text. On a GPU, a string is only ever a literal.

/// A piece of text.
[__opaque]
struct String
{
    /// The decimal text of `value`.
    __init(int value);

    /// The decimal text of `value`.
    __init(uint value);

    /// The decimal text of `value`.
    __init(int64_t value);

    /// The decimal text of `value`.
    __init(uint64_t value);

    /// The decimal text of `value`.
    __init(float value);

    /// The decimal text of `value`.
    __init(double value);

    /// A copy of `value`.
    __implicit_conversion(100) [__primitive("identity")]
    __init(NativeString value);

    /// The length in bytes.
    int64_t getLength();

    /// The length in bytes.
    property length : int { get { return int(getLength()); } }
}

/// Another name for `String`.
typealias string = String;

/// A pointer to text that ends in a zero byte.
[__opaque]
struct NativeString
{
    /// A view of `value`.
    __implicit_conversion(10) [__primitive("identity")]
    __init(String value);

    /// The length in bytes.
    int getLength();

    /// The first byte's address.
    Ptr<void> getBuffer();

    /// The length in bytes.
    property length : int { get { return getLength(); } }
}

/// A hash of the literal `string`, which reflection can turn back into the text.
[__primitive("string_hash")]
int getStringHash(String string);
