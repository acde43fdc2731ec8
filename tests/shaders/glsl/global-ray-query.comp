#version 460
#extension GL_EXT_ray_query : require
//@ only: spirv
layout(binding = 0) uniform accelerationStructureEXT scene;
rayQueryEXT query; //@ has spirv: OpRayQueryProceedKHR

void main()
{
    rayQueryInitializeEXT(query, scene, 0, 255, vec3(0), 0, vec3(1), 9);
    rayQueryProceedEXT(query);
}
