VARYING vec4 shade;

void MAIN()
{
    shade = COLOR;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
