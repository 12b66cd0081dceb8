#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(binding = 1) uniform sampler2D source;
layout(binding = 2) uniform sampler2D added;
layout(location = 0) out vec4 colour;

// a: two tap offsets, each used both ways; b: threshold, 1 / ceiling, weights of the two textures
void main()
{
    vec2 uv = gl_FragCoord.xy * pass.target.xy;
    vec3 mean = (textureLod(source, uv + pass.a.xy, 0.0).rgb + textureLod(source, uv - pass.a.xy, 0.0).rgb
               + textureLod(source, uv + pass.a.zw, 0.0).rgb + textureLod(source, uv - pass.a.zw, 0.0).rgb) * 0.25;
    // The ceiling keeps one white beam from drowning every colour near it.
    float level = largest(mean);
    float kept = max(level - pass.b.x, 0.0) / (max(level, 1e-6) * (1.0 + level * pass.b.y));
    vec3 sum = mean * (kept * pass.b.z);
#ifdef ADD
    sum += textureLod(added, uv, 0.0).rgb * pass.b.w;
#endif
    colour = vec4(min(sum, 60000.0), 0.0);
}
