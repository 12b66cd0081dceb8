VARYING vec3 point;
VARYING vec3 beamFrom;
VARYING vec3 beamTo;
VARYING vec4 light;

float cellValue(vec2 cell)
{
    vec2 mixed = fract(cell * vec2(0.3183, 0.4671)) * 37.0;
    return fract((mixed.x + 3.7) * (mixed.y + 5.3) * (mixed.x + mixed.y) * 0.173);
}

float smoothNoise(vec2 place)
{
    vec2 cell = floor(place);
    vec2 share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(cellValue(cell), cellValue(cell + vec2(1.0, 0.0)), share.x),
               mix(cellValue(cell + vec2(0.0, 1.0)), cellValue(cell + 1.0), share.x), share.y);
}

void MAIN()
{
    vec3 view = dot(parallelView, parallelView) > 0.5 ? parallelView : normalize(point - CAMERA_POSITION);
    // A ribbon has no line of sight through it: only the distance across its own surface counts.
    view *= 1.0 - flatness;

    // [approach]
    // Seen along the line of sight, this is the distance from a point to a segment.
    vec3 axis = beamTo - beamFrom;
    vec3 offset = point - beamFrom;
    vec3 seenAxis = axis - view * dot(axis, view);
    vec3 seenOffset = offset - view * dot(offset, view);
    // End-on, the segment is a point. The floor on the divisor keeps that case finite.
    float share = clamp(dot(seenOffset, seenAxis) / max(dot(seenAxis, seenAxis), 1e-8), 0.0, 1.0);
    vec3 gap = (seenOffset - seenAxis * share) / light.a;
    // [/approach]

    float outward = length(gap);
    // Scrolling the first coordinate carries the noise along the beam; the second, outward.
    float along = share * length(axis) / light.a + 1.7 * (gap.y + gap.z) / (outward + 0.3);
    float wisp = smoothNoise(vec2(1.1 * along - 5.0 * seconds, 4.0 * outward - 2.0 * seconds));
    float density = 1.0 - smoothstep(solidShare, 1.0, outward);
    density *= mix(1.0, 2.0 * wisp * density, noiseAmount * smoothstep(0.0, 0.5, outward));

    // The densest part burns toward white, as it would on a sensor.
    vec3 colour = light.rgb * density * density + dot(light.rgb, vec3(0.4)) * pow(1.0 - min(outward, 1.0), 9.0);
    FRAGCOLOR = vec4(sqrt(1.0 - exp(-colour * density)), 0.0);
}
