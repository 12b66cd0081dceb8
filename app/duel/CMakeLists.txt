fanlight_sources(sources)
add_library(fanlight_duel STATIC ${sources})
target_link_libraries(fanlight_duel PUBLIC fanlight_optics)
