#version 440
#extension GL_GOOGLE_include_directive : enable
#include "common.glsl"

// Everything is in pixels, so a line is equally thick at every angle.
layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 light;  // flux per pixel of length; log2 of the share that arrives
layout(location = 2) in vec4 spread; // variance at each end, the pixel's own included

layout(location = 0) out vec4 vLight;
layout(location = 1) out vec3 vProfile; // offset from the axis, variance, 1 / sample spacing

void main()
{
    vec2 corner = stripCorner(gl_VertexIndex);
    vec2 along = normalize(ends.zw - ends.xy);
    float variance = mix(spread.x, spread.y, corner.x);
    // A brighter line is visible further out, so its quad is wider.
    float sigmas = sqrt(clamp(4.0 * log(4.0 * largest(light.rgb) + 1e-6), 10.5, 24.0));
    float offset = corner.y * sigmas * sqrt(variance);
    vLight = vec4(light.rgb, light.a * corner.x);
    vProfile = vec3(offset, variance, 1.0 / max(abs(along.x), abs(along.y)));
    gl_Position = clipPosition(mix(ends.xy, ends.zw, corner.x) + vec2(-along.y, along.x) * offset);
}
