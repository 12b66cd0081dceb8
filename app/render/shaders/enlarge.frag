#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(binding = 1) uniform sampler2D source;
layout(location = 0) out vec4 colour;

// a.xy is the share of the frame from one texel of the target to the next.
void main()
{
    colour = textureLod(source, (gl_FragCoord.xy - 0.5) * pass.a.xy, 0.0);
}
