# Systems package QCustomPlot under several names, most with no CMake files, and its author ships
# it as two source files.
set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH "A folder with qcustomplot.cpp, to build it from")

if(QCUSTOMPLOT_SOURCE_DIR)
    add_library(qcustomplot STATIC
        ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON)
    target_compile_options(qcustomplot PRIVATE -w)
    target_include_directories(qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::PrintSupport)
else()
    find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h PATH_SUFFIXES qt6 qcustomplot-qt6 qcustomplot REQUIRED)
    find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 qcustomplot QCustomPlot REQUIRED)
    add_library(qcustomplot INTERFACE)
    target_compile_definitions(qcustomplot INTERFACE QCUSTOMPLOT_USE_LIBRARY)
    target_include_directories(qcustomplot SYSTEM INTERFACE ${QCUSTOMPLOT_INCLUDE_DIR})
    target_link_libraries(qcustomplot INTERFACE ${QCUSTOMPLOT_LIBRARY} Qt6::PrintSupport)
endif()
