add_custom_target(generated)
add_custom_target(tests)
add_custom_target(benchmarks)

# Sets `result` to every source and header below the current folder.
function(rowscope_sources result)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# Makes the current folder the library rowscope_NAME, also known as rowscope::NAME.
function(rowscope_library name)
  cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
  rowscope_sources(sources)
  add_library(rowscope_${name} STATIC ${sources})
  add_library(rowscope::${name} ALIAS rowscope_${name})
  target_include_directories(rowscope_${name} PUBLIC ${PROJECT_SOURCE_DIR}/core)
  target_link_libraries(rowscope_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  rowscope_sanitize_library(${name})
  # The desktop needs Qt's headers too, and the other libraries that use the model share one set.
  if(name MATCHES "^(model|ui)$")
    target_precompile_headers(rowscope_${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp)
  elseif(TARGET rowscope_model AND CMAKE_CURRENT_SOURCE_DIR MATCHES "/core/${name}$")
    target_precompile_headers(rowscope_${name} REUSE_FROM rowscope_model)
  endif()
endfunction()

# Makes the current folder the program test_NAME, and each test class in it a CTest test.
# See tests/support/test.h for the kinds of class. PROGRAMS are targets that the tests start.
function(rowscope_test name)
  cmake_parse_arguments(ARG "" "" "LINK;PROGRAMS;ENVIRONMENT" ${ARGN})
  rowscope_sources(sources)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE ${ARG_LINK} rowscope::testing)
  # Tests spend their time in the libraries, so optimizing them would only slow the build.
  target_compile_options(test_${name} PRIVATE -O0)
  set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
  add_dependencies(tests test_${name} ${ARG_PROGRAMS})

  foreach(source IN LISTS sources)
    file(STRINGS ${source} declarations REGEX "^ROWSCOPE_[A-Z_]*TEST\\(")
    foreach(declaration IN LISTS declarations)
      string(REGEX MATCH "^ROWSCOPE_([A-Z_]*)TEST\\(([A-Za-z0-9]+)" _ "${declaration}")
      set(kind "${CMAKE_MATCH_1}")
      set(test ${name}.${CMAKE_MATCH_2})
      add_test(NAME ${test} COMMAND test_${name} ${CMAKE_MATCH_2})
      set_tests_properties(${test} PROPERTIES TIMEOUT 600 ENVIRONMENT "${ARG_ENVIRONMENT}")
      if(kind MATCHES "HBASE")
        # One at a time, since the balancer's switch and the servers' counters are shared.
        set_tests_properties(${test} PROPERTIES FIXTURES_REQUIRED referee RESOURCE_LOCK referee)
      endif()
      if(kind MATCHES "LONG")
        set_tests_properties(${test} PROPERTIES LABELS long TIMEOUT 7200)
      endif()
    endforeach()
  endforeach()
endfunction()
