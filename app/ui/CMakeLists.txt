fanlight_sources(sources)
add_library(fanlight_ui STATIC)
fanlight_compile_by_folder(fanlight_ui)
set_target_properties(fanlight_ui PROPERTIES AUTOMOC ON)
qt_add_qml_module(fanlight_ui URI Fanlight.Models VERSION 1.0 RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick QtQuick3D SOURCES ${sources})
# The generated type registration includes each header by its bare name.
target_include_directories(fanlight_ui
    PRIVATE arena classroom export figures lab matches painting puzzle reading shell space)
target_link_libraries(fanlight_ui
    PUBLIC fanlight_files fanlight_net fanlight_render Qt6::Quick Qt6::Quick3D Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Concurrent Qt6::PrintSupport Qt6::Svg)

# scripts/translate starts or updates one of these.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
if(translations)
    qt_add_translations(fanlight_ui TS_FILES ${translations} RESOURCE_PREFIX /translations)
endif()
