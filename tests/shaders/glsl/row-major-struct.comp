#version 450
//@ only: spirv glsl wgsl metal
//@ given poses: 0.0..15.0
//@ given plain: 0.0..15.0
struct Pose { mat2x4 turn; };
struct Joint { Pose pose; };
layout(binding = 0, std430, row_major) buffer poses { Joint joints[]; };
layout(binding = 1, std430) buffer plain { Joint first; layout(row_major) Joint second; };
layout(binding = 2, std430) buffer results { float y[]; };

void main()
{
    y[0] = joints[1].pose.turn[1][2]; //@ expect results: 13.0
    Joint copy = joints[0];
    y[1] = copy.pose.turn[0][3]; //@ expect results: 6.0
    y[2] = first.pose.turn[1][2]; //@ expect results: 6.0
    y[3] = second.pose.turn[1][2]; //@ expect results: 13.0
    joints[0].pose = first.pose;
    y[4] = joints[0].pose.turn[1][1]; //@ expect results: 5.0
}
