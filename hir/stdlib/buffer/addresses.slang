// Other views of the memory of a buffer.

/// The address of the elements.
Ptr<T[]> __getStructuredBufferPtr<T, L : IBufferDataLayout>(StructuredBuffer<T, L> buffer);

/// The address of one element.
[__primitive("element_address")]
T* __getStructuredBufferElementPtr<T, L : IBufferDataLayout>(
    StructuredBuffer<T, L> buffer, uint element);

/// The address of the words.
Ptr<uint[]> __getByteAddressBufferPtr(ByteAddressBuffer buffer);

/// The same memory as an array of `T`.
StructuredBuffer<T> __getEquivalentStructuredBuffer<T>(ByteAddressBuffer buffer);

/// The address of the elements.
Ptr<T[]> __getStructuredBufferPtr<T, L : IBufferDataLayout>(RWStructuredBuffer<T, L> buffer);

/// The address of one element.
[__primitive("element_address")]
T* __getStructuredBufferElementPtr<T, L : IBufferDataLayout>(
    RWStructuredBuffer<T, L> buffer, uint element);

/// The address of the words.
Ptr<uint[]> __getByteAddressBufferPtr(RWByteAddressBuffer buffer);

/// The same memory as an array of `T`.
RWStructuredBuffer<T> __getEquivalentStructuredBuffer<T>(RWByteAddressBuffer buffer);
