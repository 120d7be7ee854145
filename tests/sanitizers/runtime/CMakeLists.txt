# Linked into every program of a sanitizer's build. Nothing of it is instrumented, since some of it runs before
# the sanitizer is ready.
add_library(sanitizer_runtime STATIC settings.cpp resource_limits.cpp)
set_target_properties(sanitizer_runtime PROPERTIES UNITY_BUILD OFF)
target_compile_options(sanitizer_runtime PRIVATE -fno-sanitize=all -O2)
target_compile_definitions(sanitizer_runtime PRIVATE "ROWSCOPE_REPORTS=\"${PROJECT_BINARY_DIR}/reports\"")
target_link_options(sanitizer_runtime INTERFACE LINKER:--undefined=rowscopeSanitizerSettings LINKER:--wrap=setrlimit)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/reports)

if(ROWSCOPE_SANITIZE STREQUAL "thread" OR ROWSCOPE_LINT)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
  target_sources(sanitizer_runtime PRIVATE grpc_handovers.cpp qt_handovers.cpp qt_processes.cpp)
  target_include_directories(sanitizer_runtime SYSTEM PRIVATE
    $<TARGET_PROPERTY:Qt6::Core,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_options(sanitizer_runtime INTERFACE
    LINKER:--undefined=rowscopeGrpcHandovers
    LINKER:--undefined=rowscopeQtProcesses
    LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
    LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi
    LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()
