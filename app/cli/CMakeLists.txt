fanlight_library(fanlight_cli fanlight_window)
target_compile_definitions(fanlight_cli PRIVATE FANLIGHT_VERSION="${PROJECT_VERSION}")
