find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    message(STATUS "Google Benchmark is not installed, so the benchmarks are left out")
    return()
endif()

add_executable(core_benchmark core_benchmark.cpp)
target_link_libraries(core_benchmark
    PRIVATE fanlight_duel fanlight_puzzle hwy::hwy benchmark::benchmark)

add_executable(frame_benchmark frame_benchmark.cpp)
target_link_libraries(frame_benchmark PRIVATE fanlight_driver benchmark::benchmark)

add_executable(server_benchmark server_benchmark.cpp)
target_link_libraries(server_benchmark
    PRIVATE fanlight_duel_network fanlight_classroom_network fanlight_classroom_formats fanlight_test_paths benchmark::benchmark)
