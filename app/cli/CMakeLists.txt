find_package(CLI11 REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
find_package(nlohmann_json REQUIRED)

rowscope_sources(sources)
add_executable(rowscope-cli ${sources})
target_include_directories(rowscope-cli PRIVATE ${PROJECT_SOURCE_DIR}/app)
# Only argument parsing and printing happen here, and CLI11 is slow to optimize.
target_compile_options(rowscope-cli PRIVATE -O0)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS "ROWSCOPE_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(rowscope-cli PRIVATE
  CLI11::CLI11
  PkgConfig::libedit
  nlohmann_json::nlohmann_json
  rowscope::connect
  rowscope::host
  rowscope::lessons
  rowscope::monitor
  rowscope::os
  rowscope::storage
  rowscope::shell
  rowscope::tester
  rowscope::transfer
  rowscope::workload
)
