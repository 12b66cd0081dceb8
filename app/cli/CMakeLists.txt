fanlight_library(fanlight_cli fanlight_window)
fanlight_use_headers(fanlight_cli core_headers)
target_compile_definitions(fanlight_cli PRIVATE FANLIGHT_VERSION="${PROJECT_VERSION}")
