find_package(PkgConfig REQUIRED)
pkg_check_modules(audio REQUIRED IMPORTED_TARGET GLOBAL sdl2)
fanlight_library(fanlight_desktop fanlight_platform Qt6::PrintSupport)
target_link_libraries(fanlight_desktop PRIVATE Qt6::TextToSpeech PkgConfig::audio)
