fanlight_library(fanlight_render fanlight_platform Qt6::Quick)
fanlight_use_headers(fanlight_render core_headers)
target_link_libraries(fanlight_render PRIVATE Qt6::GuiPrivate)
if(Qt6_VERSION VERSION_LESS 6.6)
    target_link_libraries(fanlight_render PRIVATE Qt6::QuickPrivate)
endif()

# Compiles shaders/SOURCE to :/shaders/NAME.qsb, with any further arguments defined.
function(fanlight_shader name source)
    string(MAKE_C_IDENTIFIER ${name} resource)
    qt_add_shaders(fanlight_render ${resource} PREFIX /shaders SILENT
        GLSL "300es,330" HLSL 50 MSL 12 DEFINES ${ARGN}
        FILES shaders/${source} OUTPUTS ${name}.qsb)
endfunction()

foreach(name IN ITEMS line wedge glow mask sight mesh)
    fanlight_shader(${name}.vert ${name}.vert)
    fanlight_shader(${name}.frag ${name}.frag)
endforeach()
fanlight_shader(screen.vert screen.vert)
fanlight_shader(halo.frag halo.frag)
fanlight_shader(blur.frag blur.frag)
fanlight_shader(enlarge.frag enlarge.frag)
# Variants rather than branches, because a software rasteriser runs both sides of a branch.
fanlight_shader(blur-first.frag blur.frag FIRST)
fanlight_shader(blur-add.frag blur.frag ADD)
fanlight_shader(mesh-image.frag mesh.frag IMAGE)
fanlight_shader(finish-clip.frag finish.frag)
fanlight_shader(finish-aces.frag finish.frag ACES)
fanlight_shader(finish-agx.frag finish.frag AGX)
