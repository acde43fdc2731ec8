// Which texels a filtered sample would touch.

/// The groups of texels that one sample touches.
[__opaque]
struct TextureFootprint<let ND : int>
{
    /// The type of `anchor`.
    typealias Anchor = vector<uint, ND>;

    /// The type of `offset`.
    typealias Offset = vector<uint, ND>;

    /// The type of `mask`.
    typealias Mask = uint2;

    /// The type of `lod`.
    typealias LOD = uint;

    /// The type of `granularity`.
    typealias Granularity = uint;

    /// The position of the block of groups.
    property anchor : vector<uint, ND> { get; }

    /// How far the mask is shifted within that block.
    property offset : vector<uint, ND> { get; }

    /// One bit for each group that is touched.
    property mask : uint2 { get; }

    /// The mip level.
    property lod : uint { get; }

    /// The size of a group, if it is not the one asked for.
    property granularity : uint { get; }

    /// Whether the sample touches one mip level only.
    property isSingleLevel : bool { get; }
}

/// The footprint in a texture of two dimensions.
typealias TextureFootprint2D = TextureFootprint<2>;

/// The footprint in a texture of three dimensions.
typealias TextureFootprint3D = TextureFootprint<3>;

extension<T : ITexelElement, Shape : __ITextureShape, let sampleCount : int, let isShadow : int,
    let format : int>
    _Texture<T, Shape, 0, 0, sampleCount, 0, isShadow, 0, format>
{
    /// A position to query.
    typealias Coords = vector<float, Shape.dimensions>;
    /// The answer to a query.
    typealias Footprint = TextureFootprint<Shape.dimensions>;
    /// A code for the size of a group of texels.
    typealias FootprintGranularity = uint;

    /// The footprint of such a sample in the smaller of its two mip levels.
    Footprint queryFootprintCoarse(uint granularity, SamplerState sampler, Coords coords);

    /// The footprint of such a sample in the smaller of its two mip levels.
    Footprint queryFootprintCoarseBias(
        uint granularity, SamplerState sampler, Coords coords, float lodBias);

    /// The footprint of such a sample in the smaller of its two mip levels.
    Footprint queryFootprintCoarseClamp(
        uint granularity, SamplerState sampler, Coords coords, float lodClamp);

    /// The footprint of such a sample in the smaller of its two mip levels.
    Footprint queryFootprintCoarseBiasClamp(
        uint granularity, SamplerState sampler, Coords coords, float lodBias, float lodClamp);

    /// The footprint of such a sample in the smaller of its two mip levels.
    Footprint queryFootprintCoarseLevel(
        uint granularity, SamplerState sampler, Coords coords, float lod);

    /// The footprint of such a sample in the smaller of its two mip levels.
    Footprint queryFootprintCoarseGrad(
        uint granularity, SamplerState sampler, Coords coords, Coords dx, Coords dy);

    /// The footprint of such a sample in the smaller of its two mip levels.
    Footprint queryFootprintCoarseGradClamp(
        uint granularity, SamplerState sampler, Coords coords, Coords dx, Coords dy,
        float lodClamp);

    /// The footprint of such a sample in the larger of its two mip levels.
    Footprint queryFootprintFine(uint granularity, SamplerState sampler, Coords coords);

    /// The footprint of such a sample in the larger of its two mip levels.
    Footprint queryFootprintFineBias(
        uint granularity, SamplerState sampler, Coords coords, float lodBias);

    /// The footprint of such a sample in the larger of its two mip levels.
    Footprint queryFootprintFineClamp(
        uint granularity, SamplerState sampler, Coords coords, float lodClamp);

    /// The footprint of such a sample in the larger of its two mip levels.
    Footprint queryFootprintFineBiasClamp(
        uint granularity, SamplerState sampler, Coords coords, float lodBias, float lodClamp);

    /// The footprint of such a sample in the larger of its two mip levels.
    Footprint queryFootprintFineLevel(
        uint granularity, SamplerState sampler, Coords coords, float lod);

    /// The footprint of such a sample in the larger of its two mip levels.
    Footprint queryFootprintFineGrad(
        uint granularity, SamplerState sampler, Coords coords, Coords dx, Coords dy);

    /// The footprint of such a sample in the larger of its two mip levels.
    Footprint queryFootprintFineGradClamp(
        uint granularity, SamplerState sampler, Coords coords, Coords dx, Coords dy,
        float lodClamp);
}
