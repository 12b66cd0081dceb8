foreach(room IN ITEMS files platform render scene kit bench net book lab puzzle duel classroom shell cli)
    add_subdirectory(${room})
endforeach()
if(FANLIGHT_3D)
    add_subdirectory(space)
endif()

if(EMSCRIPTEN)
    qt_add_executable(fanlight browser_main.cpp)
    # Qt links the QML modules that it finds imported, and looks only here.
    set_target_properties(fanlight PROPERTIES QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml
        NO_WASM_DEFAULT_FILES ON)
    set(bridge ${PROJECT_SOURCE_DIR}/web/link/bridge.js)
    target_link_options(fanlight PRIVATE --js-library=${bridge} -sENVIRONMENT=web
        -sDYNAMIC_EXECUTION=0 ${FANLIGHT_WEB_LINK})
    set_target_properties(fanlight PROPERTIES LINK_DEPENDS ${bridge})
else()
    add_executable(fanlight main.cpp)
endif()
target_link_libraries(fanlight PRIVATE fanlight_cli)
set_target_properties(fanlight PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
