// The state objects of effect files. What their blocks say is for the application, and is not checked.

/// How a pass blends its output.
[__description]
struct BlendState {}

/// How a pass tests and writes depth and stencil.
[__description]
struct DepthStencilState {}

/// How a pass fills and culls triangles.
[__description]
struct RasterizerState {}

namespace __direct3d9
{
    /// A texture of no particular shape.
    typealias Texture = texture;

    /// What a pass draws into.
    [__description]
    struct RenderTargetView {}

    /// What a pass tests depth and stencil against.
    [__description]
    struct DepthStencilView {}

    /// A compiled vertex shader, for a pass to name.
    [__description]
    struct VertexShader {}

    /// A compiled hull shader, for a pass to name.
    [__description]
    struct HullShader {}

    /// A compiled domain shader, for a pass to name.
    [__description]
    struct DomainShader {}

    /// A compiled geometry shader, for a pass to name.
    [__description]
    struct GeometryShader {}

    /// A compiled pixel shader, for a pass to name.
    [__description]
    struct PixelShader {}

    /// A compiled compute shader, for a pass to name.
    [__description]
    struct ComputeShader {}

    /// Another name for `VertexShader`.
    typealias vertexshader = VertexShader;

    /// Another name for `PixelShader`.
    typealias pixelshader = PixelShader;
}
