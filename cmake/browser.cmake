# What the build for WebAssembly needs before any target is made. scripts/web configures it.
add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-msimd128 -fwasm-exceptions)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# CMake 3.25 does not know this for Emscripten.
set(CMAKE_LINK_LIBRARY_USING_WHOLE_ARCHIVE
    "-Wl,--whole-archive" "<LINK_ITEM>" "-Wl,--no-whole-archive")
set(CMAKE_LINK_LIBRARY_USING_WHOLE_ARCHIVE_SUPPORTED ON)

find_package(Qt6 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Qml Quick Svg WebSockets ZlibPrivate)
# These two are tools alone, which run on this machine.
foreach(tools IN ITEMS Qt6ShaderToolsTools Qt6LinguistTools)
    find_package(${tools} REQUIRED PATHS ${QT_HOST_PATH}/lib/cmake NO_CMAKE_FIND_ROOT_PATH)
endforeach()
add_library(ZLIB::ZLIB INTERFACE IMPORTED)
target_link_libraries(ZLIB::ZLIB INTERFACE Qt6::ZlibPrivate)
