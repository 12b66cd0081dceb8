#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) in vec4 vChannels;
layout(location = 0) out vec4 colour;

void main()
{
    colour = vChannels;
}
