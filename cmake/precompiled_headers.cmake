# Qt's and the standard library's headers are read once for the core, once for the window and once
# for the tests. Only GCC's precompiled headers can be shared between checkouts by ccache. A build
# that goes file by file has none, so that it finds a missing include.
if(FANLIGHT_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(FANLIGHT_PRECOMPILE ON)
endif()

# The window's own code mostly calls Qt, so making it small costs no speed.
if(NOT MSVC)
    set(FANLIGHT_WINDOW_OPTIONS -Os)
endif()

set(FANLIGHT_CORE_HEADERS algorithm array cmath complex functional map memory numeric optional ranges
    set span variant vector QCoreApplication QDateTime QDir QJsonArray QJsonDocument QJsonObject QLocale
    QRegularExpression QTimer QUrl QVariant)
set(FANLIGHT_WINDOW_HEADERS ${FANLIGHT_CORE_HEADERS} QAbstractListModel QGuiApplication QImage QPainter
    QPainterPath QQmlEngine QQuickItem QQuickWindow QtQml/qqml.h)

# Makes the target `name`, whose precompiled HEADERS serve any target with the same OPTIONS that
# links at least LINKS.
function(fanlight_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS;OPTIONS")
    if(FANLIGHT_PRECOMPILE)
        file(CONFIGURE OUTPUT ${name}.cpp CONTENT "\n")
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
        set_target_properties(${name} PROPERTIES AUTOMOC OFF)
        target_link_libraries(${name} PRIVATE ${arg_LINKS})
        target_compile_options(${name} PRIVATE ${arg_OPTIONS})
        list(TRANSFORM arg_HEADERS REPLACE ".+" "<\\0>")
        target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
    endif()
endfunction()

function(fanlight_use_headers target name)
    if(FANLIGHT_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM ${name})
    endif()
endfunction()

fanlight_precompile(core_headers HEADERS ${FANLIGHT_CORE_HEADERS} LINKS Qt6::Core)
fanlight_precompile(window_headers HEADERS ${FANLIGHT_WINDOW_HEADERS} LINKS Qt6::Quick
    OPTIONS ${FANLIGHT_WINDOW_OPTIONS})
