fanlight_module(fanlight_shell Shell
    USES Fanlight.Kit Fanlight.Bench Fanlight.Book Fanlight.Lab Fanlight.Puzzle Fanlight.Duel Fanlight.Classroom
    LINKS fanlight_book fanlight_lab_view fanlight_puzzle_view fanlight_duel_view fanlight_classroom_view
        fanlight_server)

# The whole window: the chapters, and every module with the plugin that lets QML find it.
add_library(fanlight_window INTERFACE)
target_link_libraries(fanlight_window INTERFACE fanlight_chapters)
foreach(module IN ITEMS sound meshes kit space bench book lab_view puzzle_view duel_view classroom_view shell)
    target_link_libraries(fanlight_window INTERFACE
        $<TARGET_NAME_IF_EXISTS:fanlight_${module}> $<TARGET_NAME_IF_EXISTS:fanlight_${module}plugin>)
endforeach()
