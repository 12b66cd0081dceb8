#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(binding = 1) uniform sampler2D beams;
layout(binding = 2) uniform sampler2D soft;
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

// This fits the sRGB curve to within half a code value, and costs a CPU far less than pow does.
vec3 encode(vec3 linear)
{
    vec3 root = sqrt(linear);
    vec3 curve = -0.034026 + 1.403282 * root + linear * (-0.770494 + 0.596088 * root - 0.194849 * linear);
    return min(12.92 * linear, max(curve, 0.04));
}

// Enlarges a texture by a power of two as a bilinear filter would, with one read in place of four.
// The four pixels of a 2 × 2 block lie between the same four texels, so each reads one of them,
// and the derivatives give it the other three.
vec3 enlarged(sampler2D small, ivec2 pixel, int power)
{
    ivec2 texel = (pixel >> power) + (pixel & 1);
    vec2 fromTexel = (vec2(pixel) + 0.5) / float(1 << power) - vec2(texel);
    vec3 light = texelFetch(small, texel, 0).rgb;
    light += fromTexel.x * dFdx(light);
    return light + fromTexel.y * dFdy(light);
}

// a.x is how strongly spilt light brightens the stage.
void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    // [finish]
    vec3 light = texelFetch(beams, pixel, 0).rgb + enlarged(soft, pixel, 1); // with the bloom
    vec3 lighting = 1.0 + pass.a.x * enlarged(spill, pixel, 3);
    vec3 surface = texelFetch(stage, pixel, 0).rgb;
    light += surface * surface * lighting;
    vec3 shown = encode(clamp(toneMap(light), 0.0, 1.0));
    // [/finish]
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(shown + dither / 255.0, 1.0);
}
