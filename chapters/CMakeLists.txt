fanlight_sources(sources)
add_library(fanlight_figures STATIC ${sources})
set_target_properties(fanlight_figures PROPERTIES UNITY_BUILD ${FANLIGHT_UNITY} UNITY_BUILD_BATCH_SIZE 12)
target_link_libraries(fanlight_figures PUBLIC fanlight_optics Qt6::Core)
fanlight_use_headers(fanlight_figures core_headers)

# Nothing refers to a figure's file by name, so the linker must be told to keep them all.
add_library(fanlight_chapters INTERFACE)
target_link_libraries(fanlight_chapters INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,fanlight_figures>")
