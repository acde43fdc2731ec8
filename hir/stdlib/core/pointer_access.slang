// Loads and stores with promises attached, and older pointer types.

/// The threads to which a memory operation is made visible.
enum MemoryScope : int
{
    /// Those of all devices.
    CrossDevice = 0,
    /// Those of this device.
    Device = 1,
    /// Those of this thread group.
    Workgroup = 2,
    /// Those of this wave.
    Subgroup = 3,
    /// This thread alone.
    Invocation = 4,
    /// Those of this family of queues.
    QueueFamily = 5,
}

/// Reads `*ptr`, whose address is a multiple of `alignment`.
T loadAligned<let alignment : int, T>(T* ptr) { return *ptr; }

/// Writes `*ptr`, whose address is a multiple of `alignment`.
void storeAligned<let alignment : int, T>(T* ptr, T value) { *ptr = value; }

/// Reads `*ptr`, seeing what the threads of `scope` have made available.
T loadCoherent<let alignment : int, let scope : MemoryScope, T, let access : Access,
    let addrSpace : AddressSpace, L : IBufferDataLayout>(
    Ptr<T, access, addrSpace, L> ptr);

/// Writes `*ptr` and makes that available to the threads of `scope`.
void storeCoherent<let alignment : int, let scope : MemoryScope, T, let addrSpace : AddressSpace,
    L : IBufferDataLayout>(
    Ptr<T, Access.ReadWrite, addrSpace, L> ptr, T value);

/// A read-only pointer into a buffer.
struct ConstBufferPointer<T, let alignment : int = 16>
{
    T* _ptr;

    /// The pointer with this device address.
    __init(uint64_t address) { _ptr = (T*)address; }

    /// The same address as a plain pointer has.
    __init(T* pointer) { _ptr = pointer; }

    /// The value that it points to.
    T get() { return *_ptr; }

    /// The value `index` elements further on.
    __subscript(int index) -> T { get { return _ptr[index]; } }

    /// The same address as a plain pointer.
    T* getPtr() { return _ptr; }

    /// The pointer with this device address.
    static This fromUInt(uint64_t val) { return This(val); }

    /// The device address.
    uint64_t toUInt() { return uint64_t(_ptr); }

    /// Whether it is not null.
    bool isValid() { return toUInt() != 0; }
}
