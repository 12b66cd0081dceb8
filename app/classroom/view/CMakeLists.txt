fanlight_module(fanlight_classroom_view Classroom USES Fanlight.Kit Fanlight.Bench
    LINKS fanlight_bench fanlight_classroom_formats fanlight_classroom_network)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
target_include_directories(fanlight_classroom_view SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
target_link_libraries(fanlight_classroom_view PRIVATE ${QRCODEGEN_LIBRARY})
