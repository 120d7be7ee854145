add_test(NAME installer
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
add_dependencies(tests rowscope rowscope-cli)
