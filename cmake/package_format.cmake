# CPack reads this once for each format. A tarball unpacks anywhere.
if(CPACK_GENERATOR STREQUAL DEB)
  set(CPACK_PACKAGING_INSTALL_PREFIX /opt/hiptide)
endif()
