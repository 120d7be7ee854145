find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# QtTest adds the checkout's path to every compile, which would defeat ccache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# A cluster of Apache HBase that runs while the tests that require the fixture NAME do.
function(rowscope_cluster name)
  add_test(NAME ${name}.start COMMAND ${PROJECT_SOURCE_DIR}/dev hbase start --name ${name}
    --set hbase.client.scanner.timeout.period=10000 ${ARGN})
  add_test(NAME ${name}.stop COMMAND ${PROJECT_SOURCE_DIR}/dev hbase stop --name ${name})
  set_tests_properties(${name}.start PROPERTIES FIXTURES_SETUP ${name})
  set_tests_properties(${name}.stop PROPERTIES FIXTURES_CLEANUP ${name})
endfunction()

rowscope_cluster(referee)
rowscope_cluster(secured --kerberos privacy --tls)
rowscope_cluster(kerberos --kerberos authentication,integrity)
rowscope_cluster(tls --tls)
set_tests_properties(kerberos.start kerberos.stop tls.start tls.stop PROPERTIES LABELS long)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
