# Builds the scene model a second time, with the element that the manual shows.
set(manual ${PROJECT_SOURCE_DIR}/docs/contributing.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} page)
string(REGEX MATCH "# Adding an element\n.*" page "${page}")
string(REGEX MATCH "```cpp\n([^`]*)```" block "${page}")
file(CONFIGURE OUTPUT neutral_filter.h CONTENT "${CMAKE_MATCH_1}" @ONLY)
fanlight_add_scene_library(scene_with_recipe ${CMAKE_CURRENT_BINARY_DIR}/neutral_filter.h)

add_executable(recipe_test recipe_test.cpp)
target_link_libraries(recipe_test PRIVATE scene_with_recipe Qt6::Test)
target_compile_definitions(recipe_test PRIVATE LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_test(NAME scene.recipe COMMAND recipe_test)
