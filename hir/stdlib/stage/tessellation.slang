// Patches and tessellation factors.

/// The `N` control points that a hull shader is given.
[__opaque]
struct InputPatch<T, let N : int>
{
    /// The control point at `index`.
    __subscript(uint index) -> T { [__primitive("element")] get; }
}

/// The `N` control points that a hull shader has made.
[__opaque]
struct OutputPatch<T, let N : int>
{
    /// The control point at `index`.
    __subscript(uint index) -> T { [__primitive("element")] get; }
}

/// Rounds the factors of an isoline patch.
void ProcessIsolineTessFactors(
    float RawDetailFactor, float RawDensityFactor, out float RoundedDetailFactor,
    out float RoundedDensityFactor);

/// Rounds the edge factors of a triangle patch, and derives the inside ones from their mean.
void ProcessTriTessFactorsAvg(
    float3 RawEdgeFactors, float InsideScale, out float3 RoundedEdgeTessFactors,
    out float RoundedInsideTessFactors, out float UnroundedInsideTessFactors);

/// Rounds the edge factors of a triangle patch, and derives the inside ones from their maximum.
void ProcessTriTessFactorsMax(
    float3 RawEdgeFactors, float InsideScale, out float3 RoundedEdgeTessFactors,
    out float RoundedInsideTessFactors, out float UnroundedInsideTessFactors);

/// Rounds the edge factors of a triangle patch, and derives the inside ones from their minimum.
void ProcessTriTessFactorsMin(
    float3 RawEdgeFactors, float InsideScale, out float3 RoundedEdgeTessFactors,
    out float RoundedInsideTessFactors, out float UnroundedInsideTessFactors);

/// Rounds the edge factors of a quad patch, and derives the inside ones from their mean.
void ProcessQuadTessFactorsAvg(
    float4 RawEdgeFactors, float InsideScale, out float4 RoundedEdgeTessFactors,
    out float2 RoundedInsideTessFactors, out float2 UnroundedInsideTessFactors);

/// Rounds the edge factors of a quad patch, and derives the inside ones from their maximum.
void ProcessQuadTessFactorsMax(
    float4 RawEdgeFactors, float InsideScale, out float4 RoundedEdgeTessFactors,
    out float2 RoundedInsideTessFactors, out float2 UnroundedInsideTessFactors);

/// Rounds the edge factors of a quad patch, and derives the inside ones from their minimum.
void ProcessQuadTessFactorsMin(
    float4 RawEdgeFactors, float InsideScale, out float4 RoundedEdgeTessFactors,
    out float2 RoundedInsideTessFactors, out float2 UnroundedInsideTessFactors);

/// Rounds the edge factors of a quad patch, and derives the inside ones from their mean.
void Process2DQuadTessFactorsAvg(
    float4 RawEdgeFactors, float2 InsideScale, out float4 RoundedEdgeTessFactors,
    out float2 RoundedInsideTessFactors, out float2 UnroundedInsideTessFactors);

/// Rounds the edge factors of a quad patch, and derives the inside ones from their maximum.
void Process2DQuadTessFactorsMax(
    float4 RawEdgeFactors, float2 InsideScale, out float4 RoundedEdgeTessFactors,
    out float2 RoundedInsideTessFactors, out float2 UnroundedInsideTessFactors);

/// Rounds the edge factors of a quad patch, and derives the inside ones from their minimum.
void Process2DQuadTessFactorsMin(
    float4 RawEdgeFactors, float2 InsideScale, out float4 RoundedEdgeTessFactors,
    out float2 RoundedInsideTessFactors, out float2 UnroundedInsideTessFactors);
