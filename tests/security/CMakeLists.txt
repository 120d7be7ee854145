rowscope_test(security LINK rowscope::connect rowscope::hbase rowscope::loopback rowscope::remote PkgConfig::Grpc
  PROGRAMS rowscope-cli)

set_tests_properties(security.KerberosTest security.LoginDoctorTest security.TlsFilesTest security.PermissionsTest
  PROPERTIES FIXTURES_REQUIRED secured RESOURCE_LOCK secured)
set_tests_properties(security.NoFallbackTest PROPERTIES FIXTURES_REQUIRED "referee;secured")
set_tests_properties(security.KerberosAloneTest security.StockPermissionsTest
  PROPERTIES FIXTURES_REQUIRED kerberos RESOURCE_LOCK kerberos)
