// The one type behind all textures and typed buffers. Its methods are in extensions, by topic.

/// The geometry of a texture.
interface __ITextureShape
{
    /// The components of a coordinate, without the layer.
    static const int dimensions;
    /// The axes of one image, which is what offsets and sizes have.
    static const int planeDimensions;
    /// A number that tells the shapes apart.
    static const int flavor;
}

/// A shape whose texels form a plain grid.
interface __ITextureShape1D2D3D : __ITextureShape {}

/// A shape that a sampler can filter.
interface __IFilteredShape : __ITextureShape {}

/// A filtered shape that has mip levels.
interface __IMipmappedShape : __IFilteredShape {}

/// A filtered shape in which a position can be shifted by whole texels.
interface __IGridShape : __IFilteredShape {}

/// A filtered shape in which four texels lie around a position.
interface __IGatheredShape : __IFilteredShape {}

/// A line of texels.
struct __Shape1D : __ITextureShape1D2D3D, __IMipmappedShape, __IGridShape
{
    static const int dimensions = 1;
    static const int planeDimensions = 1;
    static const int flavor = 1;
}

/// A rectangle of texels.
struct __Shape2D : __ITextureShape1D2D3D, __IMipmappedShape, __IGridShape, __IGatheredShape
{
    static const int dimensions = 2;
    static const int planeDimensions = 2;
    static const int flavor = 2;
}

/// A volume of texels.
struct __Shape3D : __ITextureShape1D2D3D, __IMipmappedShape, __IGridShape
{
    static const int dimensions = 3;
    static const int planeDimensions = 3;
    static const int flavor = 3;
}

/// Six square faces, addressed by direction.
struct __ShapeCube : __ITextureShape, __IMipmappedShape, __IGatheredShape
{
    static const int dimensions = 3;
    static const int planeDimensions = 2;
    static const int flavor = 4;
}

/// A buffer of texels.
struct __ShapeBuffer : __ITextureShape
{
    static const int dimensions = 1;
    static const int planeDimensions = 1;
    static const int flavor = 5;
}

/// A texture. `access` is a `DescriptorAccess`; the other numbers but `sampleCount` and `format`
/// are 0 or 1.
[__opaque]
struct _Texture<
    T : ITexelElement,
    Shape : __ITextureShape,
    let isArray : int,
    let isMS : int,
    let sampleCount : int,
    let access : int,
    let isShadow : int,
    let isCombined : int,
    let format : int> : __IResource
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = Shape.flavor == __ShapeBuffer.flavor
        ? (access == 0 ? DescriptorKind.UniformTexelBuffer : DescriptorKind.StorageTexelBuffer)
        : (isCombined == 0 ? DescriptorKind.Texture : DescriptorKind.CombinedTextureSampler);
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess(access);

    /// A position to sample at, followed by the layer of an array.
    typealias TextureCoord = vector<float, Shape.dimensions + isArray>;
    // The types of a texel's position, of a shift in texels, and of a coordinate's derivative.
    typealias __Index = vector<uint, Shape.dimensions + isArray>;
    typealias __Offset = vector<int, Shape.planeDimensions>;
    typealias __Gradient = vector<float, Shape.dimensions>;
}
