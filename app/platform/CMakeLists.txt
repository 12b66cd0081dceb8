fanlight_library(fanlight_platform fanlight_model Qt6::WebSockets Qt6::Widgets)
fanlight_use_headers(fanlight_platform core_headers)
set_target_properties(fanlight_platform PROPERTIES AUTOMOC ON)

# Both folders implement the same headers. The browser's is compiled on the desktop too, so that
# the warnings and clang-tidy reach it.
add_subdirectory(browser)
if(EMSCRIPTEN)
    target_link_libraries(fanlight_platform PUBLIC fanlight_browser)
else()
    add_subdirectory(desktop)
    target_link_libraries(fanlight_platform PUBLIC fanlight_desktop)
endif()
