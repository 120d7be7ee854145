cmake_minimum_required(VERSION 3.25)
project(Rowscope VERSION 0.1.0 DESCRIPTION "A desktop workbench for Apache HBase" LANGUAGES C CXX)

option(ROWSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(ROWSCOPE_LINT "Configure for clang-tidy alone: nothing but generated code is built" OFF)
set(ROWSCOPE_SANITIZE "" CACHE STRING "Build with Clang's sanitizers: address or thread")
option(CMAKE_UNITY_BUILD "Compile several files at once, which shortens a first build" ON)

include(cmake/Toolchain.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Targets.cmake)

if(ROWSCOPE_SANITIZE OR ROWSCOPE_LINT)
  add_subdirectory(tests/sanitizers/runtime)
  link_libraries(sanitizer_runtime)
endif()

# Each library links only those before it.
foreach(folder IN ITEMS
    os model api wire filter recipe storage files sandbox hbase remote client replication thrift host connect
    script browse transfer workload monitor tester shell inside lessons)
  add_subdirectory(core/${folder})
endforeach()
foreach(folder IN ITEMS app/ruby ui app/cli app/desktop installer)
  add_subdirectory(${folder})
endforeach()

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
