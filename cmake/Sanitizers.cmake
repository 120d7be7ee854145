# The builds of `./dev test --sanitize` and `./dev fuzz`.

if(ROWSCOPE_SANITIZE STREQUAL "address")
  # UBSan cannot check the types of classes from Debian's libraries. The standard library's assertions catch
  # an index that leaves a view but stays inside its buffer, which AddressSanitizer cannot see.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
elseif(ROWSCOPE_SANITIZE STREQUAL "thread")
  set(sanitizers -fsanitize=thread)
elseif(ROWSCOPE_SANITIZE)
  message(FATAL_ERROR "ROWSCOPE_SANITIZE is address or thread, not '${ROWSCOPE_SANITIZE}'")
endif()

if(ROWSCOPE_SANITIZE)
  set(CMAKE_BUILD_TYPE None)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)  # Clang shares one only between libraries that are optimized alike.
  # Debian's libraries were built by GCC 12, which names templates as Clang 17 did.
  add_compile_options(${sanitizers} -O0 -g1 -w -fclang-abi-compat=17)
  add_link_options(${sanitizers})
endif()

# Instrumented code is slow to optimize, so that is kept for the libraries that handle every cell.
function(rowscope_sanitize_library name)
  if(ROWSCOPE_SANITIZE AND name MATCHES "^(model|filter|storage|sandbox)$")
    target_compile_options(rowscope_${name} PRIVATE -O1)
  endif()
  if(ROWSCOPE_SANITIZE STREQUAL "address" AND name STREQUAL "thrift")
    target_compile_options(rowscope_thrift PRIVATE -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/sanitizers/thrift.ignore)
  endif()
  if(ROWSCOPE_SANITIZE STREQUAL "address" AND CMAKE_CURRENT_SOURCE_DIR MATCHES "/core/${name}$")
    target_compile_options(rowscope_${name} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()
