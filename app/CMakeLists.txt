add_subdirectory(duel)
add_subdirectory(files)
add_subdirectory(render)
add_subdirectory(ui)
add_subdirectory(cli)

add_executable(fanlight main.cpp)
target_link_libraries(fanlight PRIVATE fanlight_cli)
set_target_properties(fanlight PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
