fanlight_sources(sources)
add_library(fanlight_duel STATIC ${sources})
fanlight_compile_by_folder(fanlight_duel)
target_link_libraries(fanlight_duel PUBLIC fanlight_optics)
