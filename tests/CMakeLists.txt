find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
set(CMAKE_AUTOMOC ON)

# Each FOLDER/NAME_test.cpp is a program of its own, run by CTest as FOLDER.NAME.
function(fanlight_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        target_compile_definitions(${name} PRIVATE
            TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:fanlight>")
        string(REGEX REPLACE "_test$" "" topic ${name})
        add_test(NAME ${folder}.${topic} COMMAND ${name})
    endforeach()
endfunction()

add_library(fanlight_driver STATIC support/driver.cpp)
target_link_libraries(fanlight_driver PUBLIC fanlight_ui fanlight_qmlplugin Qt6::Test)

fanlight_tests(optics fanlight_optics hwy::hwy)
fanlight_tests(duel fanlight_duel hwy::hwy)
fanlight_tests(puzzle fanlight_files)
fanlight_tests(net fanlight_net)
fanlight_tests(lab fanlight_files)
fanlight_tests(files fanlight_files)
fanlight_tests(chapters fanlight_chapters)
fanlight_tests(render fanlight_render)
fanlight_tests(cli fanlight_files Qt6::Gui)
fanlight_tests(ui fanlight_driver)
fanlight_tests(qml fanlight_ui fanlight_qmlplugin Qt6::QuickTest)

# scripts/determinism also builds this with other compilers.
add_executable(replay_orders duel/replay_orders.cpp)
target_link_libraries(replay_orders PRIVATE fanlight_duel hwy::hwy)
