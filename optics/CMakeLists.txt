fanlight_library(fanlight_optics)
# Highway includes these again for each instruction set.
set_source_files_properties(tracer/generation.cpp waves/stepping.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(fanlight_optics PRIVATE hwy::hwy)
# Vectors of unknown length cannot be held in a struct, which the lane type does.
target_compile_definitions(fanlight_optics PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
