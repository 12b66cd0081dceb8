fanlight_library(fanlight_lab fanlight_chapters)
# Their "using enum Field" would hide other files' names.
set_source_files_properties(grips.cpp kinds.cpp palette.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(view)
