fanlight_sources(sources)
add_library(fanlight_lab STATIC ${sources})
target_link_libraries(fanlight_lab PUBLIC fanlight_chapters)
