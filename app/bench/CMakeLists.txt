fanlight_module(fanlight_bench Bench USES Fanlight.Kit LINKS fanlight_kit)
