fanlight_module(fanlight_lab_view Lab USES Fanlight.Kit Fanlight.Bench LINKS fanlight_bench)
