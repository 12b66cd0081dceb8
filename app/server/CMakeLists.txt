# A browser cannot listen, so it gets only a refusal. That is compiled on the desktop too, so that
# the warnings and clang-tidy reach it.
add_subdirectory(absent)
if(EMSCRIPTEN)
    add_library(fanlight_server ALIAS fanlight_no_server)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(serving REQUIRED IMPORTED_TARGET GLOBAL libwebsockets sqlite3)
fanlight_library(fanlight_server fanlight_duel_network fanlight_classroom_network)
fanlight_use_headers(fanlight_server core_headers)
target_link_libraries(fanlight_server PRIVATE PkgConfig::serving)
