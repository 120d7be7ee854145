# What `cmake --install` and `./dev package` put on a machine. The desktop needs the command line's files too.
include(GNUInstallDirs)

set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/rowscope)

# Made while installing, so that the programs are all that has to be built first.
set(pages ${CMAKE_CURRENT_BINARY_DIR})
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND bash [[${CMAKE_CURRENT_SOURCE_DIR}/man-pages.sh]] [[$<TARGET_FILE:rowscope-cli>]] [[${pages}]])"
  ALL_COMPONENTS)

install(TARGETS rowscope-cli rowscope-ruby COMPONENT cli)
install(FILES ${pages}/rowscope-cli.1.gz ${pages}/rowscope-ruby.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
  COMPONENT cli)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME rowscope-cli COMPONENT cli)
install(FILES copyright DESTINATION ${data}/doc/rowscope-cli COMPONENT cli)
install(FILES ../README.md ../README.zh-CN.md ../CHANGELOG.md DESTINATION ${docs} COMPONENT cli)
install(DIRECTORY ../docs ../examples DESTINATION ${docs} COMPONENT cli
  REGEX "/(target|__pycache__|\\.gitignore)$" EXCLUDE)

install(TARGETS rowscope COMPONENT desktop)
install(FILES ${pages}/rowscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT desktop)
install(FILES copyright DESTINATION ${docs} COMPONENT desktop)
install(FILES rowscope.desktop DESTINATION ${data}/applications COMPONENT desktop)
install(FILES ../resources/rowscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT desktop)

# Sets `result` to the Debian packages of a group in packages.txt.
function(rowscope_packages group result)
  file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt lines REGEX "^${group} ")
  list(TRANSFORM lines REPLACE "^${group} +" "")
  string(REGEX REPLACE " +" ";" packages "${lines}")
  set(${result} ${packages} PARENT_SCOPE)
endfunction()

# Debian keeps each library's licence beside it. Other systems keep them elsewhere.
rowscope_packages(build libraries)
list(FILTER libraries INCLUDE REGEX "-dev$|^bootstrap-icons$")
list(FILTER libraries EXCLUDE REGEX "^qt6-(base-private|tools)|^lib(gl|boost)-dev$")
# libboost-dev only points to the package that holds Boost.
file(GLOB boost RELATIVE /usr/share/doc /usr/share/doc/libboost[0-9].[0-9][0-9]-dev)
list(APPEND libraries ${boost})
foreach(library IN LISTS libraries)
  set(licence /usr/share/doc/${library}/copyright)
  if(EXISTS ${licence})
    file(REAL_PATH ${licence} licence)
    string(REGEX REPLACE "-dev$" "" name ${library})
    install(FILES ${licence} DESTINATION ${docs}/licences RENAME ${name} COMPONENT cli)
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Rowscope project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for Apache HBase, with a cluster built in")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# Otherwise the rule that makes the man pages gives a third, empty package.
set(CPACK_COMPONENTS_ALL cli desktop)
set(CPACK_DEBIAN_ENABLE_COMPONENT_DEPENDS ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME rowscope-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION
  "The command line: the HBase shell, a sandbox for stock clients, import and\nexport, and a row-key tester.")
# TLS trusts the system's authorities unless a profile names its own.
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "bash-completion, krb5-user")

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME rowscope)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The desktop: browse tables, watch hot spots, test row keys and learn HBase.")
rowscope_packages(run desktop_needs)
list(APPEND desktop_needs hicolor-icon-theme)
list(JOIN desktop_needs ", " CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS)
set(CPACK_COMPONENT_DESKTOP_DEPENDS cli)
include(CPack)
