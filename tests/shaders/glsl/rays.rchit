#version 460
#extension GL_EXT_ray_tracing : require
//@ only: spirv glsl
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadInEXT vec3 colour; //@ has spirv: IncomingRayPayloadKHR
layout(location = 2) rayPayloadEXT bool isShadowed;
hitAttributeEXT vec2 barycentrics; //@ has spirv: HitAttributeKHR

void main()
{
    isShadowed = true;
    traceRayEXT(scene, gl_RayFlagsOpaqueEXT, 0xFF, 0, 0, 1, gl_WorldRayOriginEXT, 0, vec3(0, 1, 0), 9, 2);
    colour = isShadowed ? vec3(0) : vec3(barycentrics, 1);
}
