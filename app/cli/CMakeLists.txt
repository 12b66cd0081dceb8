fanlight_sources(sources)
add_library(fanlight_cli STATIC ${sources})
target_link_libraries(fanlight_cli PUBLIC fanlight_files fanlight_ui fanlight_qmlplugin)
target_compile_definitions(fanlight_cli PRIVATE FANLIGHT_VERSION="${PROJECT_VERSION}")
