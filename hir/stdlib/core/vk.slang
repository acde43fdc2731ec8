// HLSL's names for Vulkan features.

namespace vk
{

/// A device address at which a `T` lies.
struct BufferPointer<T, let Alignment : int = 0>
{
    T* _ptr;

    /// The pointer with this device address.
    __init(uint64_t address) { _ptr = (T*)address; }

    /// The same address as a plain pointer has.
    __init(T* pointer) { _ptr = pointer; }

    /// The address, through which the value's members are reached.
    T* Get() { return _ptr; }

    /// The same address as a plain pointer.
    T* getPtr() { return _ptr; }
}

/// The same address, holding a related type.
BufferPointer<U, alignment> static_pointer_cast<U, let alignment : int = 0, T, let a : int>(
    BufferPointer<T, a> src)
{
    return BufferPointer<U, alignment>((U*)src._ptr);
}

/// The same address, holding any other type.
BufferPointer<U, alignment> reinterpret_pointer_cast<U, let alignment : int = 0, T, let a : int>(
    BufferPointer<T, a> src)
{
    return BufferPointer<U, alignment>((U*)src._ptr);
}

}
