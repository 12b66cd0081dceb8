#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

// One triangle an instance, in one flat colour.
layout(location = 0) in vec4 firstTwo;
layout(location = 1) in vec4 third;
layout(location = 2) in vec4 channels;

layout(location = 0) out vec4 vChannels;

void main()
{
    vChannels = channels;
    vec2 pixel = gl_VertexIndex == 0 ? firstTwo.xy : gl_VertexIndex == 1 ? firstTwo.zw : third.xy;
    gl_Position = clipPosition(pixel);
}
