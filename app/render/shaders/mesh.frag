#version 440

#ifdef IMAGE
layout(binding = 1) uniform sampler2D image;
#endif
layout(location = 0) in vec4 vInsideAndTexel;
layout(location = 1) in vec4 vColour;
layout(location = 0) out vec4 colour;

void main()
{
    // The share of the pixel that lies between two edges.
    vec2 inside = clamp(vInsideAndTexel.xy, 0.0, 1.0);
    colour = vColour * max(inside.x + inside.y - 1.0, 0.0);
#ifdef IMAGE
    vec4 texel = textureLod(image, vInsideAndTexel.zw / vec2(textureSize(image, 0)), 0.0).bgra;
    colour *= vInsideAndTexel.w < -5e8 ? vec4(1.0) : texel;
#endif
}
