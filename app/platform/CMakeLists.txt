fanlight_library(fanlight_platform fanlight_io Qt6::WebSockets Qt6::Widgets)
set_target_properties(fanlight_platform PROPERTIES AUTOMOC ON)
