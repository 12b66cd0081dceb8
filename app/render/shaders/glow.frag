#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) in vec3 vLight;
layout(location = 1) in vec3 vShape;
layout(location = 2) in vec2 vOffset;
layout(location = 0) out vec4 colour;

void main()
{
    float away = (length(vOffset) - vShape.y) / (1.0 - vShape.y);
    float fade = max(1.0 - away * away, 0.0);
    vec2 arms = max(1.0 - abs(vOffset), 0.0);
    vec2 thin = max(1.0 - 16.0 * abs(vOffset.yx), 0.0);
    float spikes = dot(arms * arms * arms, thin * thin * vec2(1.0, 0.5));
    colour = vec4(vLight * (fade * fade / (1.0 + vShape.x * away * away) + vShape.z * spikes), 0.0);
}
