#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

// One triangle that covers the target.
void main()
{
    gl_Position = vec4(float(gl_VertexIndex & 1) * 4.0 - 1.0,
                       float(gl_VertexIndex >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
