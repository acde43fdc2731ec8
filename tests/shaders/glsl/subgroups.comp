#version 450
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_shuffle : require
//@ only: spirv glsl
layout(local_size_x = 4) in;
layout(binding = 0) buffer results { uint y[]; };

void main()
{
    uint lane = gl_SubgroupInvocationID;
    uvec4 odd = subgroupBallot(lane % 2 == 1);
    y[lane] = subgroupClusteredAdd(lane + 1, 2); //@ expect results: 3 3 7 7
    y[4 + lane] = subgroupShuffleXor(lane, 3); //@ expect results: 3 2 1 0
    y[8 + lane] = subgroupBallotExclusiveBitCount(odd); //@ expect results: 0 0 1 1
    y[12 + lane] = uint(subgroupInverseBallot(odd)); //@ expect results: 0 1 0 1
    y[16 + lane] = subgroupBallotFindLSB(odd) * 10 + subgroupBallotFindMSB(odd); //@ expect results: 13*4
}
