fanlight_sources(sources)
add_library(fanlight_puzzle STATIC ${sources})
target_link_libraries(fanlight_puzzle PUBLIC fanlight_optics)
