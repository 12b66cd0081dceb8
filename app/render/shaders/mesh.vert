#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

// The rows of a matrix are in a, and then b has a shift and the opacity.
layout(location = 0) in vec4 atAndInside;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 bgra;

layout(location = 0) out vec4 vInsideAndTexel;
layout(location = 1) out vec4 vColour;

void main()
{
    vInsideAndTexel = vec4(atAndInside.zw, texel);
    vColour = bgra.bgra * pass.b.z;
    gl_Position = clipPosition(atAndInside.x * pass.a.xy + atAndInside.y * pass.a.zw + pass.b.xy);
}
