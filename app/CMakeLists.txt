foreach(room IN ITEMS platform render sound meshes kit bench net book lab puzzle duel classroom server shell cli)
    add_subdirectory(${room})
endforeach()
if(FANLIGHT_3D)
    add_subdirectory(space)
endif()

if(EMSCRIPTEN)
    qt_add_executable(fanlight browser_main.cpp)
    # Qt links plugins only for the modules and the imports that it can see from this folder.
    target_link_libraries(fanlight PRIVATE Qt6::Quick Qt6::Svg Qt6::qquicklayoutsplugin
        Qt6::qtquicktemplates2plugin)
    qt_import_plugins(fanlight EXCLUDE Qt6::QGifPlugin Qt6::QICOPlugin)
    set_target_properties(fanlight PROPERTIES NO_WASM_DEFAULT_FILES ON)
    set(bridge ${PROJECT_SOURCE_DIR}/web/link/bridge.js)
    target_link_options(fanlight PRIVATE --js-library=${bridge} -sENVIRONMENT=web
        -sDYNAMIC_EXECUTION=0 -Wl,--wrap=_Z18qAccessibleFactoryRK7QStringP7QObject ${FANLIGHT_WEB_LINK})
    set_target_properties(fanlight PROPERTIES LINK_DEPENDS ${bridge})
else()
    add_executable(fanlight main.cpp)
endif()
target_link_libraries(fanlight PRIVATE fanlight_cli)
set_target_properties(fanlight PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
