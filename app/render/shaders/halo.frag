#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(binding = 1) uniform sampler2D bloom;
layout(binding = 2) uniform sampler2D streak;
layout(binding = 3) uniform sampler2D nearLight;
layout(location = 0) out vec4 colour;

float hash(vec2 cell)
{
    vec2 mixed = fract(cell * vec2(0.3183, 0.4671)) * 37.0;
    return fract((mixed.x + 3.7) * (mixed.y + 5.3) * (mixed.x + mixed.y) * 0.173);
}

float noise(vec2 place)
{
    vec2 cell = floor(place);
    vec2 share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), share.x),
               mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), share.x), share.y);
}

// Sums the wide halos and the haze that the beams light, at low resolution.
// a: weights of bloom, streak and haze, and seconds; b: the view's corner and size in the scene
void main()
{
    vec2 uv = gl_FragCoord.xy * pass.target.xy;
    vec2 place = pass.b.xy + uv * pass.b.zw;
    float haze = noise(place * 2.3 + pass.a.w * vec2(0.11, 0.04))
               * (0.4 + noise(place * 6.1 - pass.a.w * vec2(0.07, 0.13)));
    colour = vec4(textureLod(bloom, uv, 0.0).rgb * pass.a.x
                + textureLod(streak, uv, 0.0).rgb * vec3(0.55, 0.75, 1.2) * pass.a.y
                + textureLod(nearLight, uv, 0.0).rgb * (haze * pass.a.z), 0.0);
}
