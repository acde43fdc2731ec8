// Values that may be absent.

/// A `T`, or `none`.
struct Optional<T> : IDefaultInitializable
{
    /// Whether there is a value.
    property hasValue : bool { get; }
    /// The value, which must be there.
    property value : T { get; }

    /// `none`.
    [__primitive("zero")]
    __init();
}

/// A `T` that exists, and takes room, only if `hasValue` is true at compile time.
struct Conditional<T, let hasValue : bool>
{
    T storage[hasValue];

    /// Holds `value`, or drops it.
    __implicit_conversion(50)
    __init(T value)
    {
        if (hasValue)
            storage[0] = value;
    }

    /// The value, or `none` if it does not exist.
    Optional<T> get()
    {
        if (hasValue)
            return storage[0];
        else
            return none;
    }

    /// Replaces the value if it exists.
    [mutating]
    void set(T newValue)
    {
        if (hasValue)
            storage[0] = newValue;
    }
}

extension<T> Optional<T>
{
    /// The value, or `none` if it does not exist.
    __implicit_conversion(150)
    __init<let exists : bool>(Conditional<T, exists> value) { return value.get(); }
}
