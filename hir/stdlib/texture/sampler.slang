// Samplers.

/// How a texture is filtered and addressed.
[__opaque]
struct SamplerState : __ISampler
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.Sampler;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Unknown;
}

/// How a depth texture is compared, filtered and addressed.
[__opaque]
struct SamplerComparisonState : __ISampler
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.Sampler;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Unknown;
}
