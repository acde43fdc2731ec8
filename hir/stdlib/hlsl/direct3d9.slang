// The samplers of Direct3D 9, which hold their texture. Only HLSL files see these names.

namespace __direct3d9
{
    /// Another name for `SamplerState`.
    typealias sampler = SamplerState;

    /// A texture of no particular shape.
    typealias texture = Texture2D<float4>;

    /// A one-dimensional texture with its sampler.
    typealias sampler1D<T : ITexelElement = float4> = Sampler1D<T>;

    /// The filtered value at `t`.
    float4 tex1D(sampler1D s, float t) { return s.Sample(t); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 tex1D(sampler1D s, float t, float dx, float dy) { return s.SampleGrad(t, dx, dy); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 tex1Dgrad(sampler1D s, float t, float dx, float dy) { return tex1D(s, t, dx, dy); }

    /// The filtered value at `t`, with `t.w` added to the mip level.
    float4 tex1Dbias(sampler1D s, float4 t) { return s.SampleBias(t.x, t.w); }

    /// The filtered value at `t` in the mip level `t.w`.
    float4 tex1Dlod(sampler1D s, float4 t) { return s.SampleLevel(t.x, t.w); }

    /// The filtered value at `t` divided by `t.w`.
    float4 tex1Dproj(sampler1D s, float4 t) { return s.Sample(t.x / t.w); }

    /// A two-dimensional texture with its sampler.
    typealias sampler2D<T : ITexelElement = float4> = Sampler2D<T>;

    /// The filtered value at `t`.
    float4 tex2D(sampler2D s, float2 t) { return s.Sample(t); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 tex2D(sampler2D s, float2 t, float2 dx, float2 dy) { return s.SampleGrad(t, dx, dy); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 tex2Dgrad(sampler2D s, float2 t, float2 dx, float2 dy) { return tex2D(s, t, dx, dy); }

    /// The filtered value at `t`, with `t.w` added to the mip level.
    float4 tex2Dbias(sampler2D s, float4 t) { return s.SampleBias(t.xy, t.w); }

    /// The filtered value at `t` in the mip level `t.w`.
    float4 tex2Dlod(sampler2D s, float4 t) { return s.SampleLevel(t.xy, t.w); }

    /// The filtered value at `t` divided by `t.w`.
    float4 tex2Dproj(sampler2D s, float4 t) { return s.Sample(t.xy / t.w); }

    /// A three-dimensional texture with its sampler.
    typealias sampler3D<T : ITexelElement = float4> = Sampler3D<T>;

    /// The filtered value at `t`.
    float4 tex3D(sampler3D s, float3 t) { return s.Sample(t); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 tex3D(sampler3D s, float3 t, float3 dx, float3 dy) { return s.SampleGrad(t, dx, dy); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 tex3Dgrad(sampler3D s, float3 t, float3 dx, float3 dy) { return tex3D(s, t, dx, dy); }

    /// The filtered value at `t`, with `t.w` added to the mip level.
    float4 tex3Dbias(sampler3D s, float4 t) { return s.SampleBias(t.xyz, t.w); }

    /// The filtered value at `t` in the mip level `t.w`.
    float4 tex3Dlod(sampler3D s, float4 t) { return s.SampleLevel(t.xyz, t.w); }

    /// The filtered value at `t` divided by `t.w`.
    float4 tex3Dproj(sampler3D s, float4 t) { return s.Sample(t.xyz / t.w); }

    /// A cube map with its sampler.
    typealias samplerCUBE<T : ITexelElement = float4> = SamplerCube<T>;

    /// The filtered value at `t`.
    float4 texCUBE(samplerCUBE s, float3 t) { return s.Sample(t); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 texCUBE(samplerCUBE s, float3 t, float3 dx, float3 dy) { return s.SampleGrad(t, dx, dy); }

    /// The filtered value at `t`, with these derivatives of it.
    float4 texCUBEgrad(samplerCUBE s, float3 t, float3 dx, float3 dy) { return texCUBE(s, t, dx, dy); }

    /// The filtered value at `t`, with `t.w` added to the mip level.
    float4 texCUBEbias(samplerCUBE s, float4 t) { return s.SampleBias(t.xyz, t.w); }

    /// The filtered value at `t` in the mip level `t.w`.
    float4 texCUBElod(samplerCUBE s, float4 t) { return s.SampleLevel(t.xyz, t.w); }

    /// The filtered value at `t` divided by `t.w`.
    float4 texCUBEproj(samplerCUBE s, float4 t) { return s.Sample(t.xyz / t.w); }
}
