set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/kit/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
fanlight_module(fanlight_kit Kit USES Fanlight.Sound Fanlight.Meshes
    LINKS fanlight_render fanlight_sound fanlight_meshes qcustomplot Qt6::Svg)
target_compile_definitions(fanlight_kit PRIVATE FANLIGHT_3D=$<BOOL:${FANLIGHT_3D}>)

# scripts/translate starts or updates one of these.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translations(fanlight_kit TS_FILES ${translations} RESOURCE_PREFIX /translations)
