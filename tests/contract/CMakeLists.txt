rowscope_test(contract LINK rowscope::client rowscope::connect rowscope::filter rowscope::hbase rowscope::remote
  rowscope::replication rowscope::sandbox)

# Adds the test contract.NAME.PART, on a secured cluster of ../CMakeLists.txt.
function(secured_contract name part cluster protection label)
  add_test(NAME contract.${name}.${part} COMMAND test_contract ${part})
  set_tests_properties(contract.${name}.${part} PROPERTIES TIMEOUT 600 LABELS "${label}"
    FIXTURES_REQUIRED ${cluster} RESOURCE_LOCK ${cluster}
    ENVIRONMENT "ROWSCOPE_BACKEND=secured;ROWSCOPE_REFEREE=${cluster};ROWSCOPE_PROTECTION=${protection}")
endfunction()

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
    secured_contract(privacy ${part} secured privacy "")
    secured_contract(integrity ${part} kerberos integrity long)
    secured_contract(authentication ${part} kerberos authentication long)
    secured_contract(tls ${part} tls "" long)
  endforeach()
endforeach()
