fanlight_module(fanlight_duel_view Duel USES Fanlight.Kit LINKS fanlight_kit fanlight_network)
