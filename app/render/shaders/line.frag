#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) in vec4 vLight;
layout(location = 1) in vec3 vProfile;
layout(location = 0) out vec4 colour;

const float log2e = 1.442695;
const float wingShare = 0.06;

// A Gaussian's samples, taken a step apart, sum to this times its area.
float sampledSum(float steps, float varianceInSteps)
{
    float phase = abs(2.0 * fract(steps) - 1.0);
    float cosine = 2.0 * phase * phase * (3.0 - 2.0 * phase) - 1.0;
    return 1.0 + 2.0 * cosine * exp2(-19.7392 * log2e * varianceInSteps);
}

void main()
{
    float offset = vProfile.x;
    float variance = vProfile.y;
    float perStep = vProfile.z;
    // [profile]
    // The variance is the beam's plus the pixel's. Dividing by the width keeps the flux.
    float perSigma = inversesqrt(variance);
    float z = offset * perSigma;
    float wings = exp2(-0.25 * log2e * z * z); // √2 times as wide as the core
    float core = wings * wings / sampledSum(offset * perStep, variance * perStep * perStep);
    float profile = 0.398942 * perSigma * mix(core, wings * 0.707107, wingShare);
    // [/profile]
    colour = vec4(vLight.rgb * (profile * exp2(vLight.a)), 0.0);
}
