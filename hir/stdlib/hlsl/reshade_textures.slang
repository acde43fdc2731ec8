// ReShade's functions on samplers and storage.

namespace __reshade
{
    /// Another name for `storage2D`.
    typealias storage<T : ITexelElement = float4> = RWTexture2D<T>;

    /// A texture that a compute shader can write.
    typealias storage1D<T : ITexelElement = float4> = RWTexture1D<T>;

    /// The filtered value at `t`.
    T tex1D<T : ITexelElement>(Sampler1D<T> s, float t) { return s.Sample(t); }

    /// The filtered value at `t`, shifted by whole texels.
    T tex1D<T : ITexelElement = float4>(Sampler1D<T> s, float t, constexpr int offset)
    {
        return s.Sample(t, offset);
    }

    /// The filtered value at `t` in the mip level `t.w`.
    T tex1Dlod<T : ITexelElement>(Sampler1D<T> s, float4 t) { return s.SampleLevel(t.x, t.w); }

    /// The same, shifted by whole texels.
    T tex1Dlod<T : ITexelElement = float4>(Sampler1D<T> s, float4 t, constexpr int offset)
    {
        return s.SampleLevel(t.x, t.w, offset);
    }

    /// The filtered value at `t`, with these derivatives and shifted by whole texels.
    T tex1Dgrad<T : ITexelElement = float4>(
        Sampler1D<T> s, float t, float dx, float dy, constexpr int offset)
    {
        return s.SampleGrad(t, dx, dy, offset);
    }

    /// The texel at `at` in the mip level `lod`.
    T tex1Dfetch<T : ITexelElement = float4>(Sampler1D<T> s, int at, int lod = 0)
    {
        return s.Load(int2(at, lod));
    }

    /// The texel at `at`.
    T tex1Dfetch<T : ITexelElement = float4>(RWTexture1D<T> s, int at) { return s[uint(at)]; }

    /// Writes the texel at `at`.
    void tex1Dstore<T : ITexelElement = float4>(RWTexture1D<T> s, int at, T value)
    {
        s[uint(at)] = value;
    }

    /// The size of the mip level `lod`.
    int tex1Dsize<T : ITexelElement = float4>(Sampler1D<T> s, int lod = 0)
    {
        uint size;
        uint levels;
        s.GetDimensions(uint(lod), size, levels);
        return int(size);
    }

    /// The size in texels.
    int tex1Dsize<T : ITexelElement = float4>(RWTexture1D<T> s)
    {
        uint size;
        s.GetDimensions(size);
        return int(size);
    }

    /// A texture that a compute shader can write.
    typealias storage2D<T : ITexelElement = float4> = RWTexture2D<T>;

    /// The filtered value at `t`.
    T tex2D<T : ITexelElement>(Sampler2D<T> s, float2 t) { return s.Sample(t); }

    /// The filtered value at `t`, shifted by whole texels.
    T tex2D<T : ITexelElement = float4>(Sampler2D<T> s, float2 t, constexpr int2 offset)
    {
        return s.Sample(t, offset);
    }

    /// The filtered value at `t` in the mip level `t.w`.
    T tex2Dlod<T : ITexelElement>(Sampler2D<T> s, float4 t) { return s.SampleLevel(t.xy, t.w); }

    /// The same, shifted by whole texels.
    T tex2Dlod<T : ITexelElement = float4>(Sampler2D<T> s, float4 t, constexpr int2 offset)
    {
        return s.SampleLevel(t.xy, t.w, offset);
    }

    /// The filtered value at `t`, with these derivatives and shifted by whole texels.
    T tex2Dgrad<T : ITexelElement = float4>(
        Sampler2D<T> s, float2 t, float2 dx, float2 dy, constexpr int2 offset)
    {
        return s.SampleGrad(t, dx, dy, offset);
    }

    /// The texel at `at` in the mip level `lod`.
    T tex2Dfetch<T : ITexelElement = float4>(Sampler2D<T> s, int2 at, int lod = 0)
    {
        return s.Load(int3(at, lod));
    }

    /// The texel at `at`.
    T tex2Dfetch<T : ITexelElement = float4>(RWTexture2D<T> s, int2 at) { return s[uint2(at)]; }

    /// Writes the texel at `at`.
    void tex2Dstore<T : ITexelElement = float4>(RWTexture2D<T> s, int2 at, T value)
    {
        s[uint2(at)] = value;
    }

    /// The size of the mip level `lod`.
    int2 tex2Dsize<T : ITexelElement = float4>(Sampler2D<T> s, int lod = 0)
    {
        uint2 size;
        uint levels;
        s.GetDimensions(uint(lod), size.x, size.y, levels);
        return int2(size);
    }

    /// The size in texels.
    int2 tex2Dsize<T : ITexelElement = float4>(RWTexture2D<T> s)
    {
        uint2 size;
        s.GetDimensions(size.x, size.y);
        return int2(size);
    }

    /// A texture that a compute shader can write.
    typealias storage3D<T : ITexelElement = float4> = RWTexture3D<T>;

    /// The filtered value at `t`.
    T tex3D<T : ITexelElement>(Sampler3D<T> s, float3 t) { return s.Sample(t); }

    /// The filtered value at `t`, shifted by whole texels.
    T tex3D<T : ITexelElement = float4>(Sampler3D<T> s, float3 t, constexpr int3 offset)
    {
        return s.Sample(t, offset);
    }

    /// The filtered value at `t` in the mip level `t.w`.
    T tex3Dlod<T : ITexelElement>(Sampler3D<T> s, float4 t) { return s.SampleLevel(t.xyz, t.w); }

    /// The same, shifted by whole texels.
    T tex3Dlod<T : ITexelElement = float4>(Sampler3D<T> s, float4 t, constexpr int3 offset)
    {
        return s.SampleLevel(t.xyz, t.w, offset);
    }

    /// The filtered value at `t`, with these derivatives and shifted by whole texels.
    T tex3Dgrad<T : ITexelElement = float4>(
        Sampler3D<T> s, float3 t, float3 dx, float3 dy, constexpr int3 offset)
    {
        return s.SampleGrad(t, dx, dy, offset);
    }

    /// The texel at `at` in the mip level `lod`.
    T tex3Dfetch<T : ITexelElement = float4>(Sampler3D<T> s, int3 at, int lod = 0)
    {
        return s.Load(int4(at, lod));
    }

    /// The texel at `at`.
    T tex3Dfetch<T : ITexelElement = float4>(RWTexture3D<T> s, int3 at) { return s[uint3(at)]; }

    /// Writes the texel at `at`.
    void tex3Dstore<T : ITexelElement = float4>(RWTexture3D<T> s, int3 at, T value)
    {
        s[uint3(at)] = value;
    }

    /// The size of the mip level `lod`.
    int3 tex3Dsize<T : ITexelElement = float4>(Sampler3D<T> s, int lod = 0)
    {
        uint3 size;
        uint levels;
        s.GetDimensions(uint(lod), size.x, size.y, size.z, levels);
        return int3(size);
    }

    /// The size in texels.
    int3 tex3Dsize<T : ITexelElement = float4>(RWTexture3D<T> s)
    {
        uint3 size;
        s.GetDimensions(size.x, size.y, size.z);
        return int3(size);
    }

    /// The red of the four texels around `t`, shifted by whole texels.
    float4 tex2DgatherR(Sampler2D s, float2 t, int2 offset = int2(0))
    {
        return s.GatherRed(t, offset);
    }

    /// The same, with a shift for each texel.
    [ForceInline]
    float4 tex2DgatherR(Sampler2D s, float2 t, int2 a, int2 b, int2 c, int2 d)
    {
        return s.GatherRed(t, a, b, c, d);
    }

    /// The green of the four texels around `t`, shifted by whole texels.
    float4 tex2DgatherG(Sampler2D s, float2 t, int2 offset = int2(0))
    {
        return s.GatherGreen(t, offset);
    }

    /// The same, with a shift for each texel.
    [ForceInline]
    float4 tex2DgatherG(Sampler2D s, float2 t, int2 a, int2 b, int2 c, int2 d)
    {
        return s.GatherGreen(t, a, b, c, d);
    }

    /// The blue of the four texels around `t`, shifted by whole texels.
    float4 tex2DgatherB(Sampler2D s, float2 t, int2 offset = int2(0))
    {
        return s.GatherBlue(t, offset);
    }

    /// The same, with a shift for each texel.
    [ForceInline]
    float4 tex2DgatherB(Sampler2D s, float2 t, int2 a, int2 b, int2 c, int2 d)
    {
        return s.GatherBlue(t, a, b, c, d);
    }

    /// The alpha of the four texels around `t`, shifted by whole texels.
    float4 tex2DgatherA(Sampler2D s, float2 t, int2 offset = int2(0))
    {
        return s.GatherAlpha(t, offset);
    }

    /// The same, with a shift for each texel.
    [ForceInline]
    float4 tex2DgatherA(Sampler2D s, float2 t, int2 a, int2 b, int2 c, int2 d)
    {
        return s.GatherAlpha(t, a, b, c, d);
    }

    /// An older name for `tex2D` with an offset.
    float4 tex2Doffset(Sampler2D s, float2 t, constexpr int2 offset) { return s.Sample(t, offset); }

    /// An older name for `tex2Dlod` with an offset.
    float4 tex2Dlodoffset(Sampler2D s, float4 t, constexpr int2 offset)
    {
        return s.SampleLevel(t.xy, t.w, offset);
    }

    /// An older form of `tex2DgatherR` and its kin, which numbers the component.
    float4 tex2Dgather(Sampler2D s, float2 t, int component);

    /// The same, shifted by whole texels.
    float4 tex2Dgatheroffset(Sampler2D s, float2 t, int2 offset, int component);
}
