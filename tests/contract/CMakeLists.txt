rowscope_test(contract LINK rowscope::client rowscope::filter rowscope::hbase rowscope::remote
  rowscope::replication rowscope::sandbox)

# Each part of the contract is a CTest test on each backend.
rowscope_sources(sources)
foreach(source IN LISTS sources)
  file(STRINGS ${source} declarations REGEX "^ROWSCOPE_CONTRACT\\(")
  foreach(declaration IN LISTS declarations)
    string(REGEX REPLACE "^ROWSCOPE_CONTRACT\\(([A-Za-z]+).*" "\\1" part "${declaration}")
    foreach(backend IN ITEMS sandbox grpc served hbase)
      add_test(NAME contract.${backend}.${part} COMMAND test_contract ${part})
      set_tests_properties(contract.${backend}.${part} PROPERTIES TIMEOUT 600 ENVIRONMENT ROWSCOPE_BACKEND=${backend})
    endforeach()
    set_tests_properties(contract.hbase.${part} PROPERTIES FIXTURES_REQUIRED referee RESOURCE_LOCK referee)
  endforeach()
endforeach()
