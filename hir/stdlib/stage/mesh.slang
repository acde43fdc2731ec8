// Mesh and amplification shaders.

/// The vertices that a mesh shader writes.
[__opaque]
struct OutputVertices<T, let MAX_VERTS : uint>
{
    /// The entry at `index`.
    __subscript(uint index) -> T { [__primitive("element")] ref; }
}

/// The vertex indices of the primitives that a mesh shader writes.
[__opaque]
struct OutputIndices<T, let MAX_PRIMITIVES : uint>
{
    /// The entry at `index`.
    __subscript(uint index) -> T { [__primitive("element")] ref; }
}

/// The attributes of the primitives that a mesh shader writes.
[__opaque]
struct OutputPrimitives<T, let MAX_PRIMITIVES : uint>
{
    /// The entry at `index`.
    __subscript(uint index) -> T { [__primitive("element")] ref; }
}

/// Says how many vertices and primitives this group writes. It comes before any of them.
[__primitive("set_mesh_output_counts")]
void SetMeshOutputCounts(uint vertexCount, uint primitiveCount);

/// Ends the amplification shader and launches a grid of mesh groups, which all get `meshPayload`.
[__primitive("dispatch_mesh")]
void DispatchMesh<P>(
    uint threadGroupCountX, uint threadGroupCountY, uint threadGroupCountZ,
    __constref P meshPayload);
