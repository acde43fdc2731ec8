// The functions, constants and textures of HLSL's `vk` namespace.

namespace vk
{
    /// The scope of every device.
    static const uint CrossDeviceScope = 0;

    /// The scope of the device.
    static const uint DeviceScope = 1;

    /// The scope of the thread group.
    static const uint WorkgroupScope = 2;

    /// The scope of the wave.
    static const uint SubgroupScope = 3;

    /// The scope of the thread.
    static const uint InvocationScope = 4;

    /// The scope of the queue family.
    static const uint QueueFamilyScope = 5;

    /// The clock that the wave or the device shares, for `SubgroupScope` or `DeviceScope`.
    [ForceInline]
    uint64_t ReadClock(constexpr uint scope)
    {
        if (scope == SubgroupScope)
            return clockARB();
        else
            return bit_cast<uint64_t>(getRealtimeClock());
    }

    /// The `T` at this device address, in the scalar layout.
    T RawBufferLoad<T = uint>(uint64_t address, uint alignment = 4) { return *(T*)address; }

    /// Writes `value` to this device address, in the scalar layout.
    void RawBufferStore<T>(uint64_t address, T value, uint alignment = 4) { *(T*)address = value; }

    /// A `Texture1D` with its sampler, in one descriptor.
    typealias SampledTexture1D<T : ITexelElement = float4> = Sampler1D<T>;

    /// A `Texture1DArray` with its sampler, in one descriptor.
    typealias SampledTexture1DArray<T : ITexelElement = float4> = Sampler1DArray<T>;

    /// A `Texture2D` with its sampler, in one descriptor.
    typealias SampledTexture2D<T : ITexelElement = float4> = Sampler2D<T>;

    /// A `Texture2DArray` with its sampler, in one descriptor.
    typealias SampledTexture2DArray<T : ITexelElement = float4> = Sampler2DArray<T>;

    /// A `Texture2DMS` with its sampler, in one descriptor.
    typealias SampledTexture2DMS<T : ITexelElement = float4> = Sampler2DMS<T>;

    /// A `Texture2DMSArray` with its sampler, in one descriptor.
    typealias SampledTexture2DMSArray<T : ITexelElement = float4> = Sampler2DMSArray<T>;

    /// A `Texture3D` with its sampler, in one descriptor.
    typealias SampledTexture3D<T : ITexelElement = float4> = Sampler3D<T>;

    /// A `TextureCube` with its sampler, in one descriptor.
    typealias SampledTextureCUBE<T : ITexelElement = float4> = SamplerCube<T>;

    /// A `TextureCubeArray` with its sampler, in one descriptor.
    typealias SampledTextureCUBEArray<T : ITexelElement = float4> = SamplerCubeArray<T>;
}
