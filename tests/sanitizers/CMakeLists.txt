# Shows that the sanitizers' builds can fail. Other builds only compile it.
add_executable(planted_fault planted_fault.cpp)
target_link_libraries(planted_fault PRIVATE Threads::Threads)
target_compile_options(planted_fault PRIVATE -O0 -w)
add_dependencies(tests planted_fault)

function(planted fault report)
  foreach(place IN ITEMS free confined)
    add_test(NAME sanitizers.${fault}.${place} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/expect_report.sh
      ${report} $<TARGET_FILE:planted_fault> ${fault} ${place})
  endforeach()
endfunction()

if(ROWSCOPE_SANITIZE STREQUAL "address")
  planted(overflow "heap-buffer-overflow")
  planted(arithmetic "signed integer overflow")
  planted(index "AddressSanitizer: ABRT")
  add_test(NAME sanitizers.leak COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/expect_report.sh
    "detected memory leaks" $<TARGET_FILE:planted_fault> leak free)
elseif(ROWSCOPE_SANITIZE STREQUAL "thread")
  planted(race "data race")
endif()
