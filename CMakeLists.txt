cmake_minimum_required(VERSION 3.25)
project(Fanlight VERSION 0.1.0 LANGUAGES CXX)

option(FANLIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(FANLIGHT_TESTS "Build the tests and benchmarks" ON)
option(FANLIGHT_UNITY "Compile each folder as one unit" ON)
option(FANLIGHT_3D "Build the 3D views, which need Qt Quick 3D" ON)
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
    # A coroutine's frame may hold a file's private types. GCC warns of that in a unity build.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(hwy 1.0 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Qml Quick ShaderTools Svg
    WebSockets LinguistTools)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(QCustomPlotQt6 REQUIRED)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

include(cmake/targets.cmake)

add_subdirectory(optics)
add_subdirectory(chapters)
add_subdirectory(app)
add_subdirectory(compat)
add_subdirectory(resources)
add_subdirectory(packaging)

if(FANLIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()
