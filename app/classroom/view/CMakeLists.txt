fanlight_module(fanlight_classroom_view Classroom USES Fanlight.Kit Fanlight.Bench
    LINKS fanlight_bench fanlight_classroom_formats fanlight_classroom_network)
