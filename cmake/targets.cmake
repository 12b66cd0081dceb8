# Each target takes every source file under its folder, so a new figure is just a new file.
# A folder that has a CMakeLists.txt of its own is another target.
function(fanlight_sources result)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h *.inc)
    file(GLOB others RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(other IN LISTS others)
        get_filename_component(folder ${other} DIRECTORY)
        list(FILTER found EXCLUDE REGEX ^${folder}/)
    endforeach()
    # CMake runs moc on a header that has just been added only if one of its own inputs changed.
    file(CONFIGURE OUTPUT sources.cmake CONTENT "# ${found}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/sources.cmake)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Each folder compiles as one unit: reading our headers once for each file would take most of the
# time of a build, and of clang-tidy.
function(fanlight_join_folders target)
    foreach(source IN LISTS ARGN)
        get_filename_component(folder ${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER in_${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FANLIGHT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# A static library of this folder's sources, which links the further arguments.
function(fanlight_library target)
    fanlight_sources(sources)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${ARGN})
    fanlight_join_folders(${target} ${sources})
endfunction()

# The same, for files that list themselves, as figures and kinds of question do. Nothing refers to
# those by name, so the linker is told to keep them all.
function(fanlight_whole_library target)
    fanlight_library(${target}_code ${ARGN})
    fanlight_use_headers(${target}_code core_headers)
    target_compile_options(${target}_code PRIVATE ${FANLIGHT_CONTENT_OPTIONS})
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${target}_code>")
endfunction()

# A library as the QML module Fanlight.NAME, with the files of qml/name. USES names the other
# modules that it may import.
function(fanlight_module target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;LINKS")
    fanlight_library(${target} Qt6::Quick ${arg_LINKS})
    target_compile_options(${target} PRIVATE ${FANLIGHT_WINDOW_OPTIONS})
    fanlight_use_headers(${target} window_headers)
    string(TOLOWER ${name} folder)
    set(folder ${PROJECT_SOURCE_DIR}/qml/${folder})
    file(GLOB pages CONFIGURE_DEPENDS ${folder}/*.qml)
    file(GLOB shaders CONFIGURE_DEPENDS ${folder}/*.vert ${folder}/*.frag)
    foreach(file IN LISTS pages shaders)
        get_filename_component(alias ${file} NAME)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    endforeach()
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    qt_add_qml_module(${target} URI Fanlight.${name} VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN NO_LINT
        DEPENDENCIES QtQuick ${arg_USES} QML_FILES ${pages} RESOURCES ${shaders})
    # The generated type registration includes each header by its bare name.
    file(GLOB entries LIST_DIRECTORIES true *)
    list(FILTER entries EXCLUDE REGEX "\\.[a-z]+$")
    target_include_directories(${target} PRIVATE . ${entries})
endfunction()
