# The chapters show our own code. Each excerpt lies between "// [name]" and "// [/name]".
set(quoted
    optics/colour.cpp optics/dwell.h optics/laws.inc optics/sampling.cpp optics/tracer/tracer.cpp
    chapters/tracer/ray_stack.cpp app/duel/turn.cpp app/render/shaders/finish.frag app/render/shaders/line.frag
    app/render/shaders/wedge.frag qml/space/beam.frag)

set(excerpts)
foreach(path IN LISTS quoted)
    # Editing a quoted file runs this again.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
    file(READ ${PROJECT_SOURCE_DIR}/${path} source)
    string(REGEX MATCHALL "// \\[[a-z]+\\]" openings "${source}")
    foreach(opening IN LISTS openings)
        string(REGEX MATCH "[a-z]+" name "${opening}")
        string(REGEX MATCH "// \\[${name}\\]\n(.*)// \\[/${name}\\]" whole "${source}")
        set(code "${CMAKE_MATCH_1}")
        file(CONFIGURE OUTPUT code/${name}.txt CONTENT "@path@\n@code@" @ONLY)
        list(APPEND excerpts ${CMAKE_CURRENT_BINARY_DIR}/code/${name}.txt)
    endforeach()
endforeach()

file(GLOB_RECURSE texts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    *.md *.json *.svg *.png *.jpg *.otf *.ttf)
qt_add_resources(fanlight_kit texts PREFIX / FILES ${texts} ${FANLIGHT_RESOURCE_OPTIONS})
qt_add_resources(fanlight_kit excerpts PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${excerpts})
qt_add_resources(fanlight_kit licence PREFIX / BASE .. FILES ../LICENSE)

# Only the icons that the interface names go into the program.
find_path(BOOTSTRAP_ICONS_DIR three-dots.svg PATHS /usr/share/bootstrap-icons/svg NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(icons
    arrow-clockwise arrow-counterclockwise arrow-down arrow-left arrow-right arrow-up arrows-angle-contract
    arrows-angle-expand aspect-ratio award award-fill book box bullseye calendar-event check-lg
    chevron-down chevron-left chevron-right collection dash-lg download easel eraser eye file-earmark
    file-earmark-plus files folder2-open front gear house image info-circle joystick ladder lightbulb list list-ul
    lock pause-fill pencil person play-fill plus-lg printer puzzle question-circle rocket-takeoff save search
    send share sliders three-dots tools trash ui-checks-grid unlock volume-mute volume-up x-lg)
list(TRANSFORM icons PREPEND ${BOOTSTRAP_ICONS_DIR}/)
list(TRANSFORM icons APPEND .svg)
qt_add_resources(fanlight_kit icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
