fanlight_sources(sources)
add_library(fanlight_figures STATIC ${sources})
target_link_libraries(fanlight_figures PUBLIC fanlight_optics Qt6::Core)

# Nothing refers to a figure's file by name, so the linker must be told to keep them all.
add_library(fanlight_chapters INTERFACE)
target_link_libraries(fanlight_chapters INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,fanlight_figures>")
