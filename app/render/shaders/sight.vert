#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) in vec4 ends;   // in pixels
layout(location = 1) in vec4 light;  // colour; the mask value of the thing hit
layout(location = 2) in vec4 layers; // strengths of the line, hit glow, dust and wreckage

layout(location = 0) out vec4 vLight;
layout(location = 1) out vec4 vLayers;
layout(location = 2) out vec3 vPlace; // pixels from the start, short of the end, and off the axis

// a.x: how far the widest layer reaches, in pixels
void main()
{
    vec2 corner = stripCorner(gl_VertexIndex);
    float span = distance(ends.xy, ends.zw);
    vec2 along = (ends.zw - ends.xy) / span;
    float travelled = corner.x * (span + pass.a.x);
    vLight = light;
    vLayers = layers;
    vPlace = vec3(travelled, span - travelled, corner.y * pass.a.x);
    gl_Position = clipPosition(ends.xy + along * travelled + vec2(-along.y, along.x) * vPlace.z);
}
