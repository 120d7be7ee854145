# The window is measured in a process of its own, so that the memory and the CPU time are its alone.
add_executable(rowscope-window-bench main.cpp pages.cpp tables.cpp)
target_link_libraries(rowscope-window-bench PRIVATE rowscope::ui rowscope::testing)
add_dependencies(rowscope-window-bench rowscope)
add_dependencies(rowscope-bench rowscope-window-bench)
