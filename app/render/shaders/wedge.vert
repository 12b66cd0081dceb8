#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) in vec4 first;  // the ends of one edge, in pixels
layout(location = 1) in vec4 second;
layout(location = 2) in vec4 light;  // flux per pixel of length; log2 of the share that arrives
layout(location = 3) in vec4 slope;
layout(location = 4) in vec4 spread; // variance at each end, the pixel's own included

layout(location = 0) flat out vec3 vLight;
layout(location = 1) flat out vec3 vSlope;
layout(location = 2) out vec4 vShape; // offset from the middle, half the width, the blur's reach, light.a so far

float across(vec2 direction, vec2 offset)
{
    return direction.x * offset.y - direction.y * offset.x;
}

void main()
{
    vec2 corner = stripCorner(gl_VertexIndex);
    vec2 firstAlong = normalize(first.zw - first.xy);
    vec2 secondAlong = normalize(second.zw - second.xy);
    vec2 along = normalize(firstAlong + secondAlong);
    vec2 a = mix(first.xy, first.zw, corner.x);
    vec2 b = mix(second.xy, second.zw, corner.x);
    float reach = sqrt(11.0 * mix(spread.x, spread.y, corner.x));

    // An end follows the face that it lies on, so that neighbouring wedges meet without a notch.
    float width = across(along, b - a);
    float side = width < 0.0 ? -corner.y : corner.y;
    float slant = abs(width) > 1.0 ? clamp(dot(along, b - a) / width, -30.0, 30.0) : 0.0;
    vec2 margin = (vec2(-along.y, along.x) + along * slant) * reach;
    vec2 pixel = (side < 0.0 ? a : b) + corner.y * margin;

    float fromFirst = across(firstAlong, pixel - first.xy);
    float fromSecond = across(secondAlong, pixel - second.xy);
    vLight = light.rgb;
    vSlope = slope.rgb;
    vShape = vec4((fromFirst + fromSecond) * 0.5, (fromFirst - fromSecond) * 0.5, reach, light.a * corner.x);
    gl_Position = clipPosition(pixel);
}
