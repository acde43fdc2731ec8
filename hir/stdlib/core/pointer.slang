// Pointers. Their operators and conversions are built in.

/// What may be done through a pointer.
enum Access : uint64_t
{
    /// Reading and writing.
    ReadWrite = 0,
    /// Reading, while others may write.
    Read = 1,
    /// Reading memory that never changes during the dispatch.
    Immutable = 2,
}

/// Which memory a pointer points into.
enum AddressSpace : uint64_t
{
    /// The memory of the device, shared by all threads.
    Device = 0x100000001,
    /// The memory of one thread group.
    GroupShared = 3,
    /// The inputs of the stage.
    VaryingInput = 6,
}

/// The address of a `T`, usually written `T*`.
[__opaque]
struct Ptr<
    T,
    let access : Access = Access.ReadWrite,
    let addrSpace : AddressSpace = AddressSpace.Device,
    L : IBufferDataLayout = DefaultDataLayout> {}

/// A pointer to memory that never changes during the dispatch.
typealias ImmutablePtr<
    T,
    let addrSpace : AddressSpace = AddressSpace.Device,
    L : IBufferDataLayout = DefaultDataLayout> = Ptr<T, Access.Immutable, addrSpace, L>;

/// A pointer to device memory that is laid out by the rules `L`.
typealias LayoutPtr<T, L : IBufferDataLayout> = Ptr<T, Access.ReadWrite, AddressSpace.Device, L>;

/// As a parameter or result, a `T` that lies elsewhere and can be assigned.
struct Ref<T>
{
    Ptr<T> __address;
}
