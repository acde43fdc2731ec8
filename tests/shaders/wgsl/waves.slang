// Wave operations under a branch and on `bool`, which WGSL's own rules forbid.
//@ only: wgsl
//@ has wgsl: diagnostic(off, subgroup_uniformity);

[shader("fragment")]
float4 fragmentMain(float value : VALUE) : SV_Target
{
    if (value > 0)
        return WaveActiveSum(value) + (WaveReadLaneFirst(value > 1) ? 1 : 0) + (WaveActiveAllEqual(value > 2) ? 1 : 0);
    return 0;
}
