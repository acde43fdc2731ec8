// Atomic additions to textures of floats, under NVIDIA's name.

extension<Shape : __ITextureShape1D2D3D, let format : int>
    _Texture<float, Shape, 0, 0, 0, 1, 0, 0, format>
{
    /// Adds `value` to the texel at `coord`, atomically, and stores what was there.
    void InterlockedAddF32(__Index coord, float value, out float originalValue)
    {
        originalValue = InterlockedAddF32(coord, value);
    }

    /// Adds `value` to the texel at `coord`, atomically, and returns what was there.
    float InterlockedAddF32(__Index coord, float value) { return __atomic_add(this[coord], value); }
}
