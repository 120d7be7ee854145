find_package(absl REQUIRED)
find_package(tomlplusplus REQUIRED GLOBAL)

rowscope_library(lessons PUBLIC rowscope::client
  PRIVATE rowscope::os rowscope::files rowscope::replication rowscope::sandbox rowscope::script rowscope::shell rowscope::storage
          rowscope::transfer rowscope::wire absl::strings tomlplusplus::tomlplusplus)

# The built-in course is compiled in, so that both programs have it wherever they are installed.
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/courses/hbase/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lessons})
set(entries "")
foreach(lesson IN LISTS lessons)
  cmake_path(GET lesson STEM id)
  file(READ ${lesson} source)
  string(APPEND entries "{\"${id}\", R\"lesson(${source})lesson\"},\n")
endforeach()
file(CONFIGURE OUTPUT include/lessons/built_in_course.inc CONTENT "@entries@" @ONLY)
target_include_directories(rowscope_lessons PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
