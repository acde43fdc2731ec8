// The state objects of effect files. What their blocks say is for the application, and is not checked.

/// How a pass blends its output.
struct BlendState {}

/// How a pass tests and writes depth and stencil.
struct DepthStencilState {}

/// How a pass fills and culls triangles.
struct RasterizerState {}
