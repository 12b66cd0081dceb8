fanlight_sources(sources)
add_library(fanlight_net STATIC ${sources})
fanlight_compile_by_folder(fanlight_net)
target_link_libraries(fanlight_net PUBLIC fanlight_files Qt6::WebSockets)
