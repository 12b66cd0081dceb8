#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) in vec4 place; // centre and radius, in pixels
layout(location = 1) in vec4 light;
layout(location = 2) in vec4 shape; // sharpness, ring, spikes

layout(location = 0) out vec3 vLight;
layout(location = 1) out vec3 vShape;
layout(location = 2) out vec2 vOffset;

void main()
{
    vOffset = stripCorner(gl_VertexIndex) * vec2(2.0, 1.0) - vec2(1.0, 0.0);
    vLight = light.rgb;
    vShape = shape.xyz;
    gl_Position = clipPosition(place.xy + vOffset * place.z);
}
