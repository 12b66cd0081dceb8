fanlight_module(fanlight_puzzle_view Puzzle USES Fanlight.Kit Fanlight.Bench
    LINKS fanlight_bench fanlight_puzzle_formats)
