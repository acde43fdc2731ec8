// What all resources share.

/// The kinds of descriptor.
enum DescriptorKind
{
    /// None of the others.
    Unknown = 0,
    /// A texture without a sampler.
    Texture = 1,
    /// A texture with its sampler.
    CombinedTextureSampler = 2,
    /// A uniform buffer.
    ConstantBuffer = 3,
    /// A structured or byte-address buffer.
    StorageBuffer = 4,
    /// Another name for `StorageBuffer`.
    Buffer = 4,
    /// A sampler.
    Sampler = 5,
    /// A ray-tracing scene.
    AccelerationStructure = 6,
    /// A read-only typed buffer.
    UniformTexelBuffer = 7,
    /// A writable typed buffer.
    StorageTexelBuffer = 8,
}

/// What a shader may do with a resource.
enum DescriptorAccess
{
    /// The question does not apply.
    Unknown = -1,
    /// Read it.
    Read = 0,
    /// Read and write it.
    ReadWrite = 1,
    /// Write it.
    Write = 2,
    /// Read and write it in the order of primitives.
    RasterizerOrdered = 3,
    /// Record sampler feedback in it.
    Feedback = 4,
}

/// A resource that is bound through a descriptor.
[sealed]
interface IOpaqueDescriptor
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess;
}

/// A resource that a `__DynamicResource` of this kind can stand for.
interface __IDynamicResourceCastable<let heap : __DynamicResourceKind> {}

// What lives in each of the two descriptor heaps.
interface __IResource
    : IOpaqueDescriptor, __IDynamicResourceCastable<__DynamicResourceKind.General> {}
interface __ISampler
    : IOpaqueDescriptor, __IDynamicResourceCastable<__DynamicResourceKind.Sampler> {}

/// Which heap a `__DynamicResource` belongs to.
enum __DynamicResourceKind
{
    /// Textures and buffers.
    General = 0,
    /// Samplers.
    Sampler = 1,
}

/// Marks an index into an array of resources as differing between threads.
[__primitive("non_uniform")]
T NonUniformResourceIndex<T>(T index);
