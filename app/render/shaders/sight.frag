#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(binding = 1) uniform sampler2D masks; // r: which solid thing; g: dust; b: wreckage

layout(location = 0) in vec4 vLight;
layout(location = 1) in vec4 vLayers;
layout(location = 2) in vec3 vPlace;
layout(location = 0) out vec4 colour;

float falloff(float share)
{
    float rest = max(1.0 - share * share, 0.0);
    return rest * rest * rest;
}

// a.x: how far the widest layer reaches; a.y: the length of each fade; both in pixels
void main()
{
    vec3 mask = texelFetch(masks, ivec2(gl_FragCoord.xy), 0).rgb;
    float offAxis = abs(vPlace.z) / pass.a.x;
    float beforeEnd = step(0.0, vPlace.y);

    float fromNearerEnd = min(vPlace.x, vLight.a > 0.0 ? vPlace.y : 1e6);
    float line = max(1.0 - abs(vPlace.z), 0.0) * max(1.0 - fromNearerEnd / pass.a.y, 0.0);
    float fromHit = length(vPlace.yz) / pass.a.x;
    float hit = falloff(fromHit) / (1.0 + 24.0 * fromHit * fromHit)
              * step(abs(mask.r - vLight.a), 0.002);
    float dust = falloff(offAxis * 4.5) * mask.g;
    float wreckage = falloff(offAxis * 1.3) * mask.b;

    float strength = dot(vLayers, vec4(line * beforeEnd, hit, dust * beforeEnd, wreckage * beforeEnd));
    colour = vec4(vLight.rgb * strength, 0.0);
}
