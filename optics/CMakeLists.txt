fanlight_library(fanlight_optics)
# Highway includes these again for each instruction set.
set_source_files_properties(solid/rays.cpp tracer/generation.cpp waves/stepping.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(fanlight_optics PRIVATE hwy::hwy)
# KISS FFT's C++ form is one header, so the browser's build uses the system's copy too.
find_path(KISSFFT_INCLUDE_DIR kissfft.hh PATHS /usr/include PATH_SUFFIXES kissfft NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(fanlight_optics SYSTEM PRIVATE ${KISSFFT_INCLUDE_DIR})
# Vectors of unknown length cannot be held in a struct, which the lane type does.
target_compile_definitions(fanlight_optics PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
