// Storage images of 64-bit integers.

[__available("GL_EXT_shader_image_int64")]
namespace __glsl
{

/// A one-dimensional image of 64-bit signed integers, whose texels are read and written.
typealias i64image1D = __Image<vector<::int64_t, 4>, __Shape1D, 0, 0>;

/// A two-dimensional image of 64-bit signed integers, whose texels are read and written.
typealias i64image2D = __Image<vector<::int64_t, 4>, __Shape2D, 0, 0>;

/// A three-dimensional image of 64-bit signed integers, whose texels are read and written.
typealias i64image3D = __Image<vector<::int64_t, 4>, __Shape3D, 0, 0>;

/// A cube image of 64-bit signed integers, whose texels are read and written.
typealias i64imageCube = __Image<vector<::int64_t, 4>, __ShapeCube, 0, 0>;

/// A layered one-dimensional image of 64-bit signed integers, whose texels are read and written.
typealias i64image1DArray = __Image<vector<::int64_t, 4>, __Shape1D, 1, 0>;

/// A layered two-dimensional image of 64-bit signed integers, whose texels are read and written.
typealias i64image2DArray = __Image<vector<::int64_t, 4>, __Shape2D, 1, 0>;

/// A layered cube image of 64-bit signed integers, whose texels are read and written.
typealias i64imageCubeArray = __Image<vector<::int64_t, 4>, __ShapeCube, 1, 0>;

/// A rectangle image of 64-bit signed integers, whose texels are read and written.
typealias i64image2DRect = __Image<vector<::int64_t, 4>, __ShapeRectangle, 0, 0>;

/// A buffer image of 64-bit signed integers, whose texels are read and written.
typealias i64imageBuffer = __Image<vector<::int64_t, 4>, __ShapeBuffer, 0, 0>;

/// A multisampled image of 64-bit signed integers, whose texels are read and written.
typealias i64image2DMS = __Image<vector<::int64_t, 4>, __Shape2D, 0, 1>;

/// A layered multisampled image of 64-bit signed integers, whose texels are read and written.
typealias i64image2DMSArray = __Image<vector<::int64_t, 4>, __Shape2D, 1, 1>;

/// A one-dimensional image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image1D = __Image<vector<::uint64_t, 4>, __Shape1D, 0, 0>;

/// A two-dimensional image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image2D = __Image<vector<::uint64_t, 4>, __Shape2D, 0, 0>;

/// A three-dimensional image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image3D = __Image<vector<::uint64_t, 4>, __Shape3D, 0, 0>;

/// A cube image of 64-bit unsigned integers, whose texels are read and written.
typealias u64imageCube = __Image<vector<::uint64_t, 4>, __ShapeCube, 0, 0>;

/// A layered one-dimensional image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image1DArray = __Image<vector<::uint64_t, 4>, __Shape1D, 1, 0>;

/// A layered two-dimensional image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image2DArray = __Image<vector<::uint64_t, 4>, __Shape2D, 1, 0>;

/// A layered cube image of 64-bit unsigned integers, whose texels are read and written.
typealias u64imageCubeArray = __Image<vector<::uint64_t, 4>, __ShapeCube, 1, 0>;

/// A rectangle image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image2DRect = __Image<vector<::uint64_t, 4>, __ShapeRectangle, 0, 0>;

/// A buffer image of 64-bit unsigned integers, whose texels are read and written.
typealias u64imageBuffer = __Image<vector<::uint64_t, 4>, __ShapeBuffer, 0, 0>;

/// A multisampled image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image2DMS = __Image<vector<::uint64_t, 4>, __Shape2D, 0, 1>;

/// A layered multisampled image of 64-bit unsigned integers, whose texels are read and written.
typealias u64image2DMSArray = __Image<vector<::uint64_t, 4>, __Shape2D, 1, 1>;

}
