// The outputs of geometry shaders.

/// The points that a geometry shader emits.
[__opaque]
struct PointStream<T>
{
    /// Emits a vertex.
    [__primitive("append_vertex")]
    void Append(T value);

    /// Ends the current strip, so that the next vertex starts another.
    [__primitive("restart_strip")]
    void RestartStrip();
}

/// The line strips that a geometry shader emits.
[__opaque]
struct LineStream<T>
{
    /// Emits a vertex.
    [__primitive("append_vertex")]
    void Append(T value);

    /// Ends the current strip, so that the next vertex starts another.
    [__primitive("restart_strip")]
    void RestartStrip();
}

/// The triangle strips that a geometry shader emits.
[__opaque]
struct TriangleStream<T>
{
    /// Emits a vertex.
    [__primitive("append_vertex")]
    void Append(T value);

    /// Ends the current strip, so that the next vertex starts another.
    [__primitive("restart_strip")]
    void RestartStrip();
}
