fanlight_sources(sources)
add_library(fanlight_puzzle STATIC ${sources})
fanlight_compile_by_folder(fanlight_puzzle)
target_link_libraries(fanlight_puzzle PUBLIC fanlight_optics)
