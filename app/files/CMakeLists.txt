fanlight_sources(sources)
add_library(fanlight_files STATIC ${sources})
fanlight_compile_by_folder(fanlight_files)
target_link_libraries(fanlight_files PUBLIC fanlight_duel fanlight_lab fanlight_puzzle)
