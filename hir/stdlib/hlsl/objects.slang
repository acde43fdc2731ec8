// The methods that only HLSL has, or has in another form. Each replaces the shared one that takes
// the same parameters.

namespace __hlsl
{
    extension<T, L : IBufferDataLayout> StructuredBuffer<T, L>
    {
        /// The element at `location`.
        T Load(int location) { return this[uint(location)]; }

        /// The same. `status` is for `CheckAccessFullyMapped`.
        T Load(int location, out uint status);
    }

    extension<T, L : IBufferDataLayout> RWStructuredBuffer<T, L>
    {
        /// The element at `location`.
        T Load(int location) { return this[uint(location)]; }

        /// The same. `status` is for `CheckAccessFullyMapped`.
        T Load(int location, out uint status);
    }

    extension<T, L : IBufferDataLayout> RasterizerOrderedStructuredBuffer<T, L>
    {
        /// The element at `location`.
        T Load(int location) { return this[uint(location)]; }

        /// The same. `status` is for `CheckAccessFullyMapped`.
        T Load(int location, out uint status);
    }

    extension<Bytes : __IByteBuffer> Bytes
    {
        /// The `T` at this byte offset. `status` is for `CheckAccessFullyMapped`.
        T Load<T>(uint location, out uint status);
    }

    // As `int1`, the value fits an `int` best, while a literal fits the unsigned form, as in DXC.
    extension<Bytes : __IRWByteBuffer> Bytes
    {
        /// Keeps the lesser of the word at `dest` and `value`, both taken as signed.
        void InterlockedMin(uint dest, int1 value) { __byteAtomicMin(this, dest, value.x); }

        /// The same, and gives the old word.
        void InterlockedMin(uint dest, int1 value, out uint original)
        {
            original = uint(__byteAtomicMin(this, dest, value.x));
        }

        /// Keeps the greater of the word at `dest` and `value`, both taken as signed.
        void InterlockedMax(uint dest, int1 value) { __byteAtomicMax(this, dest, value.x); }

        /// The same, and gives the old word.
        void InterlockedMax(uint dest, int1 value, out uint original)
        {
            original = uint(__byteAtomicMax(this, dest, value.x));
        }
    }

    extension<let flags : RAY_FLAG> RayQuery<flags>
    {
        /// A query that has no ray yet.
        __init() {}
    }

    extension<T, let alignment : int> vk.BufferPointer<T, alignment>
    {
        /// The value at this address, which can be assigned.
        Ref<T> Get() { return *_ptr; }
    }

    extension<T> RWDispatchNodeInputRecord<T>
    {
        /// The record, which can be assigned.
        Ref<T> Get();
    }

    extension<T> RWThreadNodeInputRecord<T>
    {
        /// The record, which can be assigned.
        Ref<T> Get();
    }

    extension<T> RWGroupNodeInputRecords<T>
    {
        /// One of the records, which can be assigned.
        Ref<T> Get(uint index = 0);
    }

    extension<T> ThreadNodeOutputRecords<T>
    {
        /// One of the records, which can be assigned.
        Ref<T> Get(uint index = 0);
    }

    extension<T> GroupNodeOutputRecords<T>
    {
        /// One of the records, which can be assigned.
        Ref<T> Get(uint index = 0);
    }
}
