# The other ways in which a Mac finds the SDK's headers: as modules, and in any letter case.
install(DIRECTORY include/ DESTINATION include/herald-modules)
# This part is the last to be installed, so the script sees every other part's headers.
install(CODE "execute_process(COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/index_headers.py
  \$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_PREFIX} COMMAND_ERROR_IS_FATAL ANY)")
