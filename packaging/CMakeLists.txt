include(GNUInstallDirs)
set(id org.fanlight.Fanlight)

install(TARGETS fanlight)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../resources/icon.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES fanlight.service DESTINATION lib/systemd/system)
install(FILES fanlight.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES Caddyfile copyright ../LICENSE ../README.md ../resources/fonts/OFL.txt
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fanlight)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fanlight)
# The browser build, if scripts/web has made it, for the program to serve to a room.
install(DIRECTORY ${PROJECT_BINARY_DIR}/web DESTINATION ${CMAKE_INSTALL_DATADIR}/fanlight OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fanlight)
set(CPACK_PACKAGE_CONTACT "The Fanlight project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "learn optics by playing with real light")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Two live books, an open lab, puzzles and a laser duel, all on one\nspectral ray tracer. It needs no GPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, speech-dispatcher, fonts-noto-core, fonts-wqy-microhei")
file(STRINGS runtime-packages loaded REGEX "^[^#]")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
