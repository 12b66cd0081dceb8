#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) flat in vec3 vLight;
layout(location = 1) flat in vec3 vSlope;
layout(location = 2) in vec4 vShape;
layout(location = 0) out vec4 colour;

// The bell (1 − t²)⁴ stands in for a Gaussian of σ = 1/√11, because its integrals are polynomials.
// Returns its area from 0 to t, and its first moment from t to 1.
vec2 bell(float t)
{
    t = clamp(t, -1.0, 1.0);
    float square = t * t;
    float area = t * (1.230469 + square * (-1.640625 + square * (1.476563 + square
                   * (-0.703125 + square * 0.136719))));
    float rest = (1.0 - square) * (1.0 - square);
    return vec2(area, 0.123047 * rest * rest * (1.0 - square));
}

// [wedge]
// A band of light, blurred. The width keeps its sign, so past a focus the colours swap sides.
void main()
{
    float offset = vShape.x;
    float reach = vShape.z;
    float halfWidth = max(abs(vShape.y), 0.03 * reach) * (vShape.y < 0.0 ? -1.0 : 1.0);
    float perReach = 1.0 / reach;
    float perWidth = 0.5 / halfWidth;

    vec2 covered = bell((offset + halfWidth) * perReach) - bell((offset - halfWidth) * perReach);
    float ramp = (offset * covered.x + reach * covered.y) * perWidth;
    vec3 flux = vLight * covered.x + vSlope * ramp;
    colour = vec4(max(flux * (perWidth * exp2(vShape.w)), 0.0), 0.0);
}
// [/wedge]
