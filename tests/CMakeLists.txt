find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    find_package(Qt6 REQUIRED COMPONENTS QuickPrivate)
endif()
set(CMAKE_AUTOMOC ON)
find_program(XVFB Xvfb)
# Optimising the tests' own code would cost more time in the build than it saves in the run.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

# Paths are found as the tests run. Compiled in, they would stop two checkouts from sharing ccache.
add_library(fanlight_test_paths STATIC support/paths.cpp)
target_link_libraries(fanlight_test_paths PUBLIC Qt6::Test)
target_compile_definitions(fanlight_test_paths PRIVATE SOURCE_PATH="${PROJECT_SOURCE_DIR}"
    BUILD_PATH="${CMAKE_CURRENT_BINARY_DIR}" PROGRAM_PATH="$<TARGET_FILE:fanlight>"
    LUPDATE_PATH="$<TARGET_FILE:Qt6::lupdate>")
link_libraries(fanlight_test_paths)
fanlight_precompile(test_headers HEADERS ${FANLIGHT_WINDOW_HEADERS} QApplication QProcess QTemporaryDir QTest
    LINKS Qt6::Quick Qt6::Widgets Qt6::Test)

add_library(fanlight_driver STATIC support/driver.cpp)
target_link_libraries(fanlight_driver PUBLIC fanlight_window Qt6::Test)
fanlight_use_headers(fanlight_driver test_headers)

add_library(fanlight_fuzzing STATIC fuzz/mutation.cpp fuzz/targets.cpp)
target_link_libraries(fanlight_fuzzing PUBLIC fanlight_chapters fanlight_server
    fanlight_classroom_formats fanlight_puzzle_formats)
set_target_properties(fanlight_fuzzing PROPERTIES UNITY_BUILD ON)
add_library(fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC fanlight_fuzzing)
if(FANLIGHT_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
endif()

function(fanlight_test name)
    string(REGEX REPLACE "^([a-z]+)\\.([a-z_]+).*" "\\1/\\2" stem ${name})
    file(GLOB source ${PROJECT_SOURCE_DIR}/tests/${stem}_test.*)
    file(STRINGS ${source} opensWindows REGEX "QApplication")
    # Windows on one display would take the keyboard from each other.
    if(XVFB AND (opensWindows OR name MATCHES ^cli))
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/on-virtual-screen ${ARGN})
        set_tests_properties(${name} PROPERTIES COST 1)
    else()
        add_test(NAME ${name} COMMAND ${ARGN})
        if(opensWindows)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        endif()
    endif()
    # These deadlines only end a test that hangs. Qt Test's is for one function, and names it.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
endfunction()

# Each FOLDER/NAME_test.cpp is run as "suites FOLDER.NAME", but for those below.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(FILTER suites EXCLUDE REGEX "^(net/processes|kit/controls|docs/recipes)_")
file(GLOB facts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} chapters/facts/*.cpp)
add_executable(suites support/suites_main.cpp ${facts})
target_link_libraries(suites PRIVATE fanlight_fuzzing hwy::hwy Qt6::Quick)
target_compile_definitions(suites PRIVATE HAS_FEATURES=$<NOT:$<BOOL:${FANLIGHT_CORE_TESTS}>>)
fanlight_join_folders(suites ${suites} ${facts})
fanlight_use_headers(suites test_headers)
foreach(source IN LISTS suites)
    file(STRINGS ${source} needsWindow REGEX "support/([a-z_]*driver|run|serving).h|QApplication|app/(render|kit|bench|book|.*/view)/")
    if(NOT (needsWindow AND FANLIGHT_CORE_TESTS))
        target_sources(suites PRIVATE ${source})
        string(REGEX REPLACE "(.*)/(.*)_test.cpp" "\\1.\\2" name ${source})
        fanlight_test(${name} $<TARGET_FILE:suites> ${name})
    endif()
endforeach()
if(FANLIGHT_CORE_TESTS)
    return()
endif()
target_link_libraries(suites PRIVATE fanlight_driver Qt6::QuickPrivate)

# The games also play with all their background work in slices, as in a browser.
foreach(name IN ITEMS duel.duels puzzle.puzzles)
    fanlight_test(${name}.one_thread $<TARGET_FILE:suites> ${name})
    set_property(TEST ${name}.one_thread APPEND PROPERTY ENVIRONMENT FANLIGHT_ONE_THREAD=1)
endforeach()

# These need a main function of their own.
add_executable(processes_test net/processes_test.cpp)
target_link_libraries(processes_test PRIVATE fanlight_duel_network fanlight_classroom_network fanlight_classroom_formats
    Qt6::Test)
fanlight_test(net.processes $<TARGET_FILE:processes_test>)
add_executable(controls_test kit/controls_test.cpp)
target_link_libraries(controls_test PRIVATE fanlight_window Qt6::QuickTest)
fanlight_test(kit.controls $<TARGET_FILE:controls_test>)

# The system's own Python is the one that has pyatspi.
if(QT_FEATURE_accessibility_atspi_bridge)
    fanlight_test(cli.screen_reader dbus-run-session /usr/bin/python3
        ${CMAKE_CURRENT_SOURCE_DIR}/cli/screen_reader_test.py $<TARGET_FILE:fanlight> 2)
endif()

# The manual's recipes are compiled just as they stand there.
set(manual ${PROJECT_SOURCE_DIR}/docs/code/recipes.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} recipes)
foreach(path IN ITEMS chapters/snell/apparent_depth.cpp model/questions/kinds/word.cpp model/scene/elements/slab.h)
    string(REGEX MATCH "`${path}`[^`]*```cpp\n([^`]*)```" recipe "${recipes}")
    file(CONFIGURE OUTPUT recipes/${path} CONTENT "@CMAKE_MATCH_1@" @ONLY)
endforeach()
add_executable(recipes_test docs/recipes_test.cpp support/suites_main.cpp)
target_include_directories(recipes_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(recipes_test PRIVATE fanlight_chapters fanlight_classroom_formats Qt6::Widgets)
fanlight_test(docs.recipes $<TARGET_FILE:recipes_test> docs.recipes)

# scripts/determinism also builds this with other compilers.
add_executable(replay_orders duel/replay_orders.cpp)
target_link_libraries(replay_orders PRIVATE fanlight_duel hwy::hwy)

# Every text that lupdate finds, in a mock Arabic translation, for shell.translation.
add_executable(pseudo_translate support/pseudo_translate.cpp)
target_link_libraries(pseudo_translate PRIVATE Qt6::Core)
set(translated ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/chapters ${PROJECT_SOURCE_DIR}/model
    ${PROJECT_SOURCE_DIR}/qml)
list(TRANSFORM translated APPEND /* OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${patterns})
add_custom_command(OUTPUT fanlight_ar.qm DEPENDS pseudo_translate ${texts}
    COMMAND ${CMAKE_COMMAND} -E rm -f texts.ts
    COMMAND Qt6::lupdate -silent
        -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=FANLIGHT_DECLARE_TR,QT_TRANSLATE_NOOP+=FANLIGHT_TEXT
        -target-language ar -I ${PROJECT_SOURCE_DIR} ${translated} -ts texts.ts
    COMMAND pseudo_translate texts.ts fanlight_ar.ts
    COMMAND Qt6::lrelease -silent fanlight_ar.ts)
add_custom_target(pseudo_translation DEPENDS fanlight_ar.qm)
add_dependencies(suites pseudo_translation)
