find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

rowscope_sources(sources)
add_executable(rowscope-bench ${sources})
target_link_libraries(rowscope-bench PRIVATE
  Qt6::Network
  rowscope::connect
  rowscope::filter
  rowscope::host
  rowscope::monitor
  rowscope::lessons
  rowscope::sandbox
  rowscope::storage
  rowscope::tester
  rowscope::transfer
  rowscope::workload
  rowscope::testing
)
add_dependencies(benchmarks rowscope-bench)
# The tests build it too, so that it cannot rot unseen.
add_dependencies(tests rowscope-bench)
