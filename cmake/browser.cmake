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

# Qt links pictures and shaders for dialogs, widgets and shaded curves that we never show, and a font
# that the page fetches if it is needed.
get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported INCLUDE REGEX "_resources_[0-9]+$")
foreach(resource IN LISTS imported)
    get_target_property(object ${resource} IMPORTED_OBJECTS_RELEASE)
    if(object MATCHES "qrc_(qstyle|qmessagebox|qprintdialog|wasmfonts|scenegraph_curve_shaders_[lrct][gf])")
        set_target_properties(${resource} PROPERTIES IMPORTED_OBJECTS_RELEASE "")
    endif()
endforeach()
# The model and the chapters mostly describe things, so they are better small than fast.
set(FANLIGHT_CONTENT_OPTIONS -Os)
# The whole program is packed afterwards, and that works best on what is not packed yet.
set(FANLIGHT_RESOURCE_OPTIONS OPTIONS --no-compress)
