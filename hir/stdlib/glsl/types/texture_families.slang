// The families of textures that the functions take, and the types of their operands.

namespace __glsl
{

/// OpenGL's rectangle of texels, whose coordinates count texels. No target has it.
struct __ShapeRectangle : __IGridShape, __IGatheredShape
{
    static const int dimensions = 2;
    static const int planeDimensions = 2;
    static const int flavor = 6;
}

/// OpenGL ES's image from outside the API. No target has it.
struct __ShapeExternal : __IMipmappedShape, __IGridShape
{
    static const int dimensions = 2;
    static const int planeDimensions = 2;
    static const int flavor = 7;
}

typealias __Sampler<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isShadow : int> =
    _Texture<T, Shape, isArray, 0, 0, 0, isShadow, 1, 0>;

typealias __Texture<T : ITexelElement, Shape : __ITextureShape, let isArray : int> =
    _Texture<T, Shape, isArray, 0, 0, 0, 0, 0, 0>;

typealias __Multisampled<T : ITexelElement, let isArray : int, let isCombined : int> =
    _Texture<T, __Shape2D, isArray, 1, 0, 0, 0, isCombined, 0>;

typealias __Image<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int> =
    _Texture<T, Shape, isArray, isMS, 0, 1, 0, 0, 0>;

// A position, then a layer, then the depth to compare with, which is never before the third component.
typealias __Coordinate<Shape : __ITextureShape, let isArray : int, let isShadow : int> =
    vector<float, (isShadow == 1 && Shape.dimensions == 1 ? 3 : Shape.dimensions + isArray + isShadow)>;

// A position, then the number that divides it.
typealias __Projective<Shape : __ITextureShape> = vector<float, Shape.dimensions + 1>;

typealias __Gradient<Shape : __ITextureShape> = vector<float, Shape.dimensions>;

typealias __Offset<Shape : __ITextureShape> = vector<int, Shape.dimensions>;

// The third component counts the faces of a cube, through all its layers.
typealias __Position<Shape : __ITextureShape, let isArray : int> =
    vector<int, (Shape.dimensions == 3 ? 3 : Shape.dimensions + isArray)>;

typealias __Size<Shape : __ITextureShape, let isArray : int> =
    vector<int, Shape.planeDimensions + isArray>;

}
