// A hit object that is assigned on several paths has one variable.
//@ only: spirv
RaytracingAccelerationStructure scene;
RWTexture2D<uint> image;

struct Payload { float distance; };

void retry(inout HitObject hit, RayDesc ray) { hit = HitObject.MakeMiss(1, ray); }

[shader("raygeneration")]
void rayMain()
{
    let pixel = DispatchRaysIndex().xy;
    let ray = RayDesc(0.0, 0.0, 1.0, 9.0);
    Payload payload = { 0 };
    HitObject hit;
    if (pixel.x > 0)
        hit = HitObject.TraceRay(scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, ray, payload);
    else
        hit = HitObject.MakeNop();
    if (!hit.IsHit())
        retry(hit, ray);
    image[pixel] = hit.IsMiss();
}
