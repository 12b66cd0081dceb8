VARYING vec3 point;
VARYING vec3 beamFrom;
VARYING vec3 beamTo;
VARYING vec4 light;

// Each vertex carries its whole beam: the two ends, the colour and the radius.
void MAIN()
{
    point = VERTEX;
    beamFrom = NORMAL;
    beamTo = TANGENT;
    light = COLOR;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
