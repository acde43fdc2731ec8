#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
//@ only: spirv
//@ has spirv: PhysicalStorageBuffer
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; float values[]; };
layout(push_constant) uniform Constants { Node head; uvec2 address; };

void main() { head.next.values[1] = Node(address).values[0] + uvec2(head).y; }
