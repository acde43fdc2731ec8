// A ray-marched scene with soft shadows. Press Run above `fragmentMain`, and then change any number.
//
//     slang-analyzer run examples/ray-march.slang --image 512x512 --set time=1 -o scene.png
//@ refused-by: cpp cuda

uniform float2 resolution;
uniform float time;

static const int MAX_STEPS = 96;
static const float FAR = 20;
static const float3 SUN = normalize(float3(0.6, 0.7, 0.4));
static const float3 SKY = float3(0.55, 0.7, 0.9);

float smoothMin(float a, float b, float radius)
{
    let overlap = max(radius - abs(a - b), 0) / radius;
    return min(a, b) - overlap * overlap * radius / 4;
}

// How far a point is from the nearest surface.
float scene(float3 point)
{
    let ball = length(point - float3(0, 1 + 0.4 * sin(time), 0)) - 0.7;
    let ring = length(float2(length(point.xz) - 1.2, point.y - 0.6)) - 0.25;
    return min(point.y, smoothMin(ball, ring, 0.6));
}

float march(float3 origin, float3 direction)
{
    float travelled = 0;
    for (int step = 0; step < MAX_STEPS && travelled < FAR; step++)
    {
        let gap = scene(origin + direction * travelled);
        if (gap < 0.001 * travelled)
            break;
        travelled += gap;
    }
    return travelled;
}

float3 normalAt(float3 point)
{
    let nudge = float2(0.002, 0);
    return normalize(float3(scene(point + nudge.xyy), scene(point + nudge.yxy), scene(point + nudge.yyx)) - scene(point));
}

// The closer a ray to the sun passes a surface, the darker.
float sunlight(float3 point)
{
    float light = 1;
    for (float travelled = 0.05; travelled < 4 && light > 0.01;)
    {
        let gap = scene(point + SUN * travelled);
        light = min(light, 12 * gap / travelled);
        travelled += clamp(gap, 0.02, 0.3);
    }
    return saturate(light);
}

float3 shade(float3 point, float3 direction)
{
    let normal = normalAt(point);
    let isOddTile = frac((floor(point.x) + floor(point.z)) / 2) > 0.25;
    let albedo = point.y < 0.05 ? float3(isOddTile ? 0.3 : 0.5) : lerp(float3(0.9, 0.15, 0.05), float3(1, 0.7, 0.1), point.y / 2);
    let direct = saturate(dot(normal, SUN)) * sunlight(point);
    let highlight = pow(saturate(dot(reflect(direction, normal), SUN)), 40);
    return albedo * (direct + SKY * (0.2 + 0.15 * normal.y)) + highlight * direct;
}

[shader("fragment")]
float4 fragmentMain(float4 position : SV_Position) : SV_Target
{
    let screen = (2 * position.xy - resolution) / resolution.y;
    let eye = float3(3.6 * sin(0.3 * time), 2.2, 3.6 * cos(0.3 * time));
    let forward = normalize(float3(0, 0.7, 0) - eye);
    let right = normalize(cross(forward, float3(0, 1, 0)));
    let direction = normalize(1.8 * forward + screen.x * right - screen.y * cross(right, forward));

    let distance = march(eye, direction);
    var color = SKY;
    if (distance < FAR)
        color = lerp(shade(eye + direction * distance, direction), SKY, smoothstep(4, FAR, distance));
    return float4(sqrt(color), 1);
}

// One triangle that covers the picture, for a host with a GPU.
[shader("vertex")]
float4 vertexMain(uint vertex : SV_VertexID) : SV_Position
{
    return float4(float2(vertex & 1, vertex >> 1) * 4 - 1, 0, 1);
}
