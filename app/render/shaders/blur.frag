#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(binding = 1) uniform sampler2D source;
layout(binding = 2) uniform sampler2D added;
layout(location = 0) out vec4 colour;

vec4 tap(vec2 uv, vec4 soft)
{
    vec4 light = textureLod(source, uv, 0.0);
#ifdef FIRST
    light += soft;
    // The bright pass. It is taken here, before shrinking thins a narrow beam to under 1.
    // Its ceiling keeps one white beam from drowning every colour near it.
    float excess = max(largest(light.rgb) - 1.0, 0.0);
    light.a = excess / (1.0 + excess / 5.0);
#endif
    return light;
}

// Alpha is how much of the light is above 1.
// a: two tap offsets, each used both ways; b: threshold, 1 / ceiling, weights of the two textures;
// c.x: 1 to keep only the light that is above 1
void main()
{
    vec2 uv = gl_FragCoord.xy * pass.target.xy;
    vec4 other = textureLod(added, uv, 0.0);
    vec4 mean = (tap(uv + pass.a.xy, other) + tap(uv - pass.a.xy, other)
               + tap(uv + pass.a.zw, other) + tap(uv - pass.a.zw, other)) * 0.25;
    float level = largest(mean.rgb);
    float kept = max(mix(level, mean.a, pass.c.x) - pass.b.x, 0.0);
    vec4 sum = mean * (pass.b.z * kept / (max(level, 1e-6) * (1.0 + kept * pass.b.y)));
#ifdef ADD
    sum += other * pass.b.w;
#endif
    colour = min(sum, 60000.0);
}
