// Buffers of raw bytes. The methods that they share are in extensions of two marker interfaces.

/// A read-only buffer addressed in bytes.
[__opaque]
struct ByteAddressBuffer : __IResource, __IByteBuffer, IPhysicalBuffer
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

/// A writable buffer addressed in bytes.
[__opaque]
struct RWByteAddressBuffer : __IResource, __IRWByteBuffer, IRWPhysicalBuffer
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
}

/// A writable buffer of bytes that overlapping fragments reach in the order of their primitives.
[__opaque]
struct RasterizerOrderedByteAddressBuffer : __IResource, __IRWByteBuffer
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.RasterizerOrdered;
}

interface __IByteBuffer {}

interface __IRWByteBuffer : __IByteBuffer {}

/// Memory that can be read at byte offsets.
interface IPhysicalBuffer
{
    /// The `T` at the byte offset `offset`.
    T LoadByteOffset<T>(int offset);

    /// The address of the first word.
    Ptr<uint[]> GetBufferPointer();
}

/// Memory that can be read and written at byte offsets.
interface IRWPhysicalBuffer : IPhysicalBuffer
{
    /// Writes `element` at the byte offset `offset`.
    void StoreByteOffset<T>(int offset, T element);
}
