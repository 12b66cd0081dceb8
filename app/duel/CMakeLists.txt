fanlight_library(fanlight_duel fanlight_optics)
add_subdirectory(formats)
add_subdirectory(network)
add_subdirectory(view)
