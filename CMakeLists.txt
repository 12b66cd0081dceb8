cmake_minimum_required(VERSION 3.25)
project(Fanlight VERSION 0.1.0 LANGUAGES CXX)

option(FANLIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(FANLIGHT_TESTS "Build the tests and benchmarks" ON)
option(FANLIGHT_FUZZ "Build the libFuzzer program, for scripts/fuzz" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${FANLIGHT_WERROR})
if(NOT MSVC)
    # Aggregates here have defaults, and leaving their later fields out is the way to use them.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(hwy 1.0 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets PrintSupport Qml Quick Quick3D ShaderTools Svg
    WebSockets LinguistTools)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(QCustomPlotQt6 REQUIRED)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

# Each target takes every source file under its folder, so a new figure is just a new file.
function(fanlight_sources result)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp *.h *.inc)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Compiles each of a target's folders as one unit. Reading Qt's headers once for each file would
# take most of the time of a build, and of clang-tidy.
function(fanlight_compile_by_folder target)
    file(GLOB_RECURSE found RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    foreach(source IN LISTS found)
        get_filename_component(folder ${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER in_${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(optics)
add_subdirectory(chapters)
add_subdirectory(qml)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(packaging)

if(FANLIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()
