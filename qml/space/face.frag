VARYING vec4 shade;

void MAIN()
{
    FRAGCOLOR = vec4(shade.rgb * shade.a, shade.a);
}
