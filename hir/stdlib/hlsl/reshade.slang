// ReShade's values and functions, which effect files see. It defines the values as macros, so a
// shader that uses one compiles only with a `-D` for it.

namespace __reshade
{
    /// The width of the back buffer.
    extern static const int BUFFER_WIDTH;

    /// The height of the back buffer.
    extern static const int BUFFER_HEIGHT;

    /// One over `BUFFER_WIDTH`.
    extern static const float BUFFER_RCP_WIDTH;

    /// One over `BUFFER_HEIGHT`.
    extern static const float BUFFER_RCP_HEIGHT;

    /// The bits in each channel of the back buffer.
    extern static const int BUFFER_COLOR_BIT_DEPTH;

    /// The number of the colour space that is presented.
    extern static const int BUFFER_COLOR_SPACE;

    /// The number of the back buffer's format.
    extern static const int BUFFER_COLOR_FORMAT;

    /// The number of the graphics API.
    extern static const int __RENDERER__;

    /// The PCI id of the GPU's maker.
    extern static const int __VENDOR__;

    /// The PCI id of the GPU.
    extern static const int __DEVICE__;

    /// A hash of the application's name.
    extern static const int __APPLICATION__;

    /// Waits for the thread group, and for its writes to shared memory.
    void barrier() { GroupMemoryBarrierWithGroupSync(); }

    /// Orders the accesses to all memory.
    void memoryBarrier() { AllMemoryBarrier(); }

    /// Orders the accesses to shared memory.
    void groupMemoryBarrier() { GroupMemoryBarrier(); }

    /// Adds `value` to `dest`, and returns its old value.
    [ForceInline]
    T atomicAdd<T : IArithmeticAtomicable>(__ref T dest, T value)
    {
        T original;
        InterlockedAdd(dest, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicAdd<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T value);

    /// Keeps the bits of `dest` that `value` has, and returns its old value.
    [ForceInline]
    T atomicAnd<T : IArithmeticAtomicable>(__ref T dest, T value)
    {
        T original;
        InterlockedAnd(dest, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicAnd<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T value);

    /// Sets the bits of `value` in `dest`, and returns its old value.
    [ForceInline]
    T atomicOr<T : IArithmeticAtomicable>(__ref T dest, T value)
    {
        T original;
        InterlockedOr(dest, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicOr<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T value);

    /// Flips the bits of `value` in `dest`, and returns its old value.
    [ForceInline]
    T atomicXor<T : IArithmeticAtomicable>(__ref T dest, T value)
    {
        T original;
        InterlockedXor(dest, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicXor<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T value);

    /// Keeps the lesser of `dest` and `value`, and returns its old value.
    [ForceInline]
    T atomicMin<T : IArithmeticAtomicable>(__ref T dest, T value)
    {
        T original;
        InterlockedMin(dest, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicMin<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T value);

    /// Keeps the greater of `dest` and `value`, and returns its old value.
    [ForceInline]
    T atomicMax<T : IArithmeticAtomicable>(__ref T dest, T value)
    {
        T original;
        InterlockedMax(dest, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicMax<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T value);

    /// Replaces `dest`, and returns its old value.
    [ForceInline]
    T atomicExchange<T : IAtomicable>(__ref T dest, T value)
    {
        T original;
        InterlockedExchange(dest, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicExchange<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T value);

    /// Replaces `dest` if it equals `compare`, and returns its old value.
    [ForceInline]
    T atomicCompareExchange<T : IAtomicable>(__ref T dest, T compare, T value)
    {
        T original;
        InterlockedCompareExchange(dest, compare, value, original);
        return original;
    }

    /// The same for the texel at `at`.
    T atomicCompareExchange<T : __BuiltinInt32Type, Shape : __ITextureShape>(
        __Storage<T, Shape> s, vector<int, Shape.dimensions> at, T compare, T value);

    typealias __Storage<T : ITexelElement, Shape : __ITextureShape> =
        _Texture<T, Shape, 0, 0, 0, 1, 0, 0, 0>;
}
