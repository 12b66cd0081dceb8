#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

layout(location = 0) in vec4 first;  // the ends of one edge, in pixels
layout(location = 1) in vec4 second;
layout(location = 2) in vec4 light;  // flux per pixel of length; log2 of the share that arrives
layout(location = 3) in vec4 slope;
layout(location = 4) in vec4 spread; // variance at each end, the pixel's own included

layout(location = 0) out vec4 vLight;
layout(location = 1) out vec3 vSlope;
layout(location = 2) out vec3 vShape; // offset from the middle, half the width, variance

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
    float variance = mix(spread.x, spread.y, corner.x);

    // An end follows the face that it lies on, so that neighbouring wedges meet without a notch.
    float width = across(along, b - a);
    float side = width < 0.0 ? -corner.y : corner.y;
    float slant = abs(width) > 1.0 ? clamp(dot(along, b - a) / width, -30.0, 30.0) : 0.0;
    vec2 margin = (vec2(-along.y, along.x) + along * slant) * 3.3 * sqrt(variance);
    vec2 pixel = (side < 0.0 ? a : b) + corner.y * margin;

    float fromFirst = across(firstAlong, pixel - first.xy);
    float fromSecond = across(secondAlong, pixel - second.xy);
    vLight = vec4(light.rgb, light.a * corner.x);
    vSlope = slope.rgb;
    vShape = vec3((fromFirst + fromSecond) * 0.5, (fromFirst - fromSecond) * 0.5, variance);
    gl_Position = clipPosition(pixel);
}
