# Built as another program would be: file by file, and on the released targets alone.
fanlight_sources(sources)
add_executable(release_suites ../support/suites_main.cpp ${sources})
target_link_libraries(release_suites PRIVATE fanlight_optics fanlight_chapters fanlight_duel fanlight_puzzle
    fanlight_files fanlight_net Qt6::Test Qt6::Widgets)
add_dependencies(release_suites fanlight)

foreach(name IN ITEMS commands library protocol)
    fanlight_test(release.${name} $<TARGET_FILE:release_suites> release.${name})
endforeach()
