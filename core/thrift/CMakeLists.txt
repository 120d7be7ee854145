find_program(THRIFT_COMPILER thrift REQUIRED)
# Debian's shared library would bring Qt 5 into the program.
find_library(THRIFT_LIBRARY NAMES libthrift.a thrift REQUIRED)

find_package(absl REQUIRED)

set(folder ${PROJECT_BINARY_DIR}/generated/thrift_idl)
set(generated ${folder}/Hbase.cpp ${folder}/Hbase.h ${folder}/hbase_types.cpp ${folder}/hbase_types.h)
file(MAKE_DIRECTORY ${folder})
add_custom_command(OUTPUT ${generated}
  COMMAND ${THRIFT_COMPILER} --gen cpp:no_skeleton,moveable_types,no_default_operators -out ${folder}
    ${CMAKE_CURRENT_SOURCE_DIR}/hbase.thrift
  DEPENDS hbase.thrift VERBATIM)
add_custom_target(generate_thrift_messages DEPENDS ${generated})
add_dependencies(generated generate_thrift_messages)

add_library(rowscope_thrift_messages STATIC ${generated})
add_dependencies(rowscope_thrift_messages generate_thrift_messages)
target_include_directories(rowscope_thrift_messages SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(rowscope_thrift_messages PUBLIC ${THRIFT_LIBRARY})
# This code only calls the protocol, field by field. More optimization would slow the build for nothing.
target_compile_options(rowscope_thrift_messages PRIVATE -w $<$<CONFIG:Release>:-Og>)

rowscope_library(thrift PUBLIC rowscope::client PRIVATE rowscope::filter rowscope_thrift_messages absl::strings)
