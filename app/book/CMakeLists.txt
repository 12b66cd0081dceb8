fanlight_module(fanlight_book Book USES Fanlight.Kit LINKS fanlight_kit)
