find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)

rowscope_library(ui
  PUBLIC Qt6::Widgets rowscope::script rowscope::browse rowscope::tester rowscope::connect rowscope::inside rowscope::lessons rowscope::monitor rowscope::workload rowscope::shell
  PRIVATE Qt6::GuiPrivate Qt6::Svg rowscope::files rowscope::filter rowscope::host rowscope::recipe rowscope::transfer)
target_include_directories(rowscope_ui PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(rowscope_ui PROPERTIES AUTOMOC ON)
# The desktop spends its time inside Qt and the core, so more optimization would only slow the build.
target_compile_options(rowscope_ui PRIVATE $<$<CONFIG:Release>:-O1>)

include(${PROJECT_SOURCE_DIR}/resources/Resources.cmake)
