// Blocks of parameters. Their members are reached as if they were the `T` itself.

/// A `T` in a read-only uniform buffer.
[__opaque]
struct ConstantBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __IResource
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.ConstantBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

/// A `T` whose data and resources are bound together, in a descriptor set or register space of
/// their own.
[__opaque]
struct ParameterBlock<T> {}

/// A `T` in a read-only buffer that is bound like a texture.
[__opaque]
struct TextureBuffer<T> : __IResource
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

/// A `T` in a writable storage buffer.
[__opaque]
struct GLSLShaderStorageBuffer<T, L : IBufferDataLayout = Std430DataLayout> {}
