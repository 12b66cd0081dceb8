fanlight_library(fanlight_io fanlight_chapters)
target_link_libraries(fanlight_io PRIVATE ZLIB::ZLIB)
