rowscope_test(engine LINK rowscope::sandbox rowscope::filter rowscope::faults)

if(ROWSCOPE_SANITIZE)
  return()
endif()

# The engine is built once more, in a folder of its own, since a sanitizer must cover every library.
add_test(NAME engine.ThreadSanitizer COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/tsan
  --build-generator Ninja --build-target test_engine --build-noclean
  --build-options -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_FLAGS=-fsanitize=thread -g1"
                  -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
  --test-command bin/test_engine ConcurrencyTest)
set_tests_properties(engine.ThreadSanitizer PROPERTIES TIMEOUT 1800
  ENVIRONMENT "TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/tsan.supp;CMAKE_BUILD_PARALLEL_LEVEL=2")
