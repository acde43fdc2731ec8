// The address in a `vk::BufferPointer`.

extension uint64_t
{
    /// The device address in `pointer`.
    __init<T, let alignment : int>(vk.BufferPointer<T, alignment> pointer)
    {
        this = uint64_t(pointer._ptr);
    }
}
