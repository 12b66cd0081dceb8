fanlight_sources(sources)
add_library(fanlight_lab STATIC ${sources})
fanlight_compile_by_folder(fanlight_lab)
# Their "using enum Field" would hide other files' names.
set_source_files_properties(grips.cpp kinds.cpp palette.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(fanlight_lab PUBLIC fanlight_chapters)
