file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.vert *.frag)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

add_library(fanlight_qml STATIC)
set_target_properties(fanlight_qml PROPERTIES AUTOMOC ON)
qt_add_qml_module(fanlight_qml URI Fanlight VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN
    QML_FILES ${files} RESOURCES ${shaders})
target_link_libraries(fanlight_qml PUBLIC fanlight_uiplugin)
