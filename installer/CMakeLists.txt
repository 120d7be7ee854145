# What `cmake --install` and `./dev package` put on a machine. The desktop needs the command line's files too.
include(GNUInstallDirs)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/rowscope-cli.1)
add_custom_command(OUTPUT ${manual}
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/cli-manual.sh $<TARGET_FILE:rowscope-cli> ${manual}
  DEPENDS rowscope-cli cli-manual.sh VERBATIM)
add_custom_target(manual ALL DEPENDS ${manual})

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS rowscope-cli rowscope-ruby COMPONENT cli)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME rowscope-cli COMPONENT cli)
install(FILES ../README.md ../README.zh-CN.md ../CHANGELOG.md DESTINATION ${data}/doc/rowscope COMPONENT cli)
install(DIRECTORY ../docs ../examples DESTINATION ${data}/doc/rowscope COMPONENT cli PATTERN target EXCLUDE)

install(TARGETS rowscope COMPONENT desktop)
install(FILES rowscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT desktop)
install(FILES rowscope.desktop DESTINATION ${data}/applications COMPONENT desktop)
install(FILES ../resources/rowscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT desktop)

# Sets `result` to the Debian packages of a group in packages.txt.
function(rowscope_packages group result)
  file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt lines REGEX "^${group} ")
  list(TRANSFORM lines REPLACE "^${group} +" "")
  string(REGEX REPLACE " +" ";" packages "${lines}")
  set(${result} ${packages} PARENT_SCOPE)
endfunction()

# Debian keeps each library's licence beside it.
rowscope_packages(build libraries)
list(FILTER libraries INCLUDE REGEX "-dev$|^bootstrap-icons$")
foreach(library IN LISTS libraries)
  set(licence /usr/share/doc/${library}/copyright)
  if(EXISTS ${licence})
    file(REAL_PATH ${licence} licence)
    string(REGEX REPLACE "-dev$" "" name ${library})
    install(FILES ${licence} DESTINATION ${data}/doc/rowscope/licences RENAME ${name} COMPONENT cli)
  endif()
endforeach()

rowscope_packages(run desktop_needs)
list(JOIN desktop_needs ", " CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Rowscope project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_ENABLE_COMPONENT_DEPENDS ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME rowscope-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line: the HBase shell, a sandbox for stock clients, import and export.")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME rowscope)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The desktop: browse tables, watch hot spots, test row keys and learn HBase.")
set(CPACK_COMPONENT_DESKTOP_DEPENDS cli)
include(CPack)
