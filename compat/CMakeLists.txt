# The released names of headers and targets that have since moved. Our own code uses none of them.
# They carry no [[deprecated]], which would stop a program that builds with warnings as errors.
add_library(fanlight_files INTERFACE)
target_include_directories(fanlight_files INTERFACE .)
target_link_libraries(fanlight_files INTERFACE
    fanlight_classroom_formats fanlight_duel_formats fanlight_puzzle_formats fanlight_platform)

add_library(fanlight_net INTERFACE)
target_link_libraries(fanlight_net INTERFACE fanlight_files fanlight_network)
