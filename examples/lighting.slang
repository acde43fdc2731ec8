module lighting;

/// What arrives at a surface from one light.
public struct Incoming
{
    /// Of unit length, towards the light.
    public float3 direction;
    public float3 radiance;
}

public interface ILight
{
    Incoming illuminate(float3 position);
}

public struct Sun : ILight
{
    public float3 direction;
    public float3 color;

    public Incoming illuminate(float3 position)
    {
        return { -direction, color };
    }
}

public struct Lamp : ILight
{
    public float3 position;
    public float3 color;

    public Incoming illuminate(float3 surface)
    {
        let offset = position - surface;
        return { normalize(offset), color / dot(offset, offset) };
    }
}

/// The light that a matte surface reflects.
public float3 diffuse<L : ILight>(L light, float3 position, float3 normal)
{
    let incoming = light.illuminate(position);
    return incoming.radiance * saturate(dot(normal, incoming.direction));
}
