find_package(Qt6 REQUIRED COMPONENTS Quick3D)
fanlight_module(fanlight_space Space USES Fanlight.Kit QtQuick3D LINKS fanlight_kit Qt6::Quick3D)
