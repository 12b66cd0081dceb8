#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(binding = 1) uniform sampler2D beams;
layout(binding = 2) uniform sampler2D veil;
layout(binding = 3) uniform sampler2D stage;
layout(binding = 4) uniform sampler2D spill;
layout(location = 0) out vec4 colour;

#if defined(ACES)
// Stephen Hill's fit of the ACES reference and display transforms.
vec3 toneMap(vec3 light)
{
    const mat3 inward = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const mat3 outward = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    vec3 v = inward * light * 1.6;
    return outward * ((v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.432951) + 0.238081));
}
#elif defined(AGX)
// Troy Sobotka's AgX, with Benjamin Wrensch's polynomial for its curve.
vec3 toneMap(vec3 light)
{
    const mat3 inward = mat3(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434, 0.079224, 0.079166, 0.879143);
    const mat3 outward = mat3(1.196879, -0.052897, -0.052972, -0.098021, 1.151903, -0.098043, -0.099030, -0.098961, 1.151074);
    vec3 x = clamp((log2(max(inward * light * 0.7, 1e-6)) + 12.47393) / 16.5, 0.0, 1.0);
    vec3 curve = -0.00232 + x * (0.1191 + x * (0.4298 + x * (-6.868 + x * (31.96 + x * (-40.14 + x * 15.5)))));
    return pow(max(outward * curve, 0.0), vec3(2.2));
}
#else
vec3 toneMap(vec3 light)
{
    return light;
}
#endif

// The sRGB curve to about one code value, from square roots, which cost a CPU far less than pow.
vec3 encode(vec3 linear)
{
    vec3 root = sqrt(linear);
    vec3 fourth = sqrt(root);
    return min(12.92 * linear, max(0.585122 * root + 0.783140 * fourth - 0.368263 * sqrt(fourth), 0.04));
}

// a.x: how strongly spilt light brightens the stage
void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec2 uv = gl_FragCoord.xy * pass.target.xy;
    // [finish]
    vec3 surface = texelFetch(stage, pixel, 0).rgb;
    vec3 light = texelFetch(beams, pixel, 0).rgb + textureLod(veil, uv, 0.0).rgb;
    light += surface * surface * (1.0 + pass.a.x * textureLod(spill, uv, 0.0).rgb);
    vec3 shown = encode(clamp(toneMap(light), 0.0, 1.0));
    // [/finish]
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(shown + dither / 255.0, 1.0);
}
