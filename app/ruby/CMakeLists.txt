find_library(MRUBY_LIBRARY mruby REQUIRED)

# It links none of our libraries, so it starts at once and has no way to reach a cluster.
rowscope_sources(sources)
get_target_property(os_sources rowscope_os SOURCES)
add_executable(rowscope-ruby ${sources} ${os_sources} ${PROJECT_SOURCE_DIR}/core/shell/ruby/channel.cpp)
target_include_directories(rowscope-ruby PRIVATE ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(rowscope-ruby PRIVATE ${MRUBY_LIBRARY} m tl::expected)
# Whatever uses the shell needs this program beside it.
add_dependencies(rowscope_shell rowscope-ruby)
