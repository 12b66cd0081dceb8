// Every pass has the same block; each shader says what it keeps in `a` to `c`.
layout(std140, binding = 0) uniform Pass {
    vec4 target; // 1 / width, 1 / height, the sign that puts row 0 on top, unused
    vec4 a;
    vec4 b;
    vec4 c;
} pass;

vec4 clipPosition(vec2 pixel)
{
    return vec4((pixel * pass.target.xy * 2.0 - 1.0) * vec2(1.0, pass.target.z), 0.0, 1.0);
}

// The corners of a strip: x runs 0, 0, 1, 1 and y runs −1, 1, −1, 1.
vec2 stripCorner(int vertex)
{
    return vec2(float(vertex >> 1), float(vertex & 1) * 2.0 - 1.0);
}

float largest(vec3 colour)
{
    return max(colour.r, max(colour.g, colour.b));
}
