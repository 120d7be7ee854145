set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# Assertions stay on: they guard invariants of stored data and of threading.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT ROWSCOPE_LINT)
  # GCC 12 reports these inside std::string and std::optional once it inlines them (GCC bugs 105329, 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(ROWSCOPE_WERROR)
  add_compile_options(-Werror)
endif()

# With no absolute path in __FILE__, ccache can reuse an object from a clone in another folder.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
  # Of the copies of an inline function, such as a string's, the first serves the whole program. Programs and
  # tests are compiled without optimization, so the libraries must come first, which only mold allows.
  set(CMAKE_CXX_LINK_EXECUTABLE
    "<CMAKE_CXX_COMPILER> <FLAGS> <CMAKE_CXX_LINK_FLAGS> <LINK_FLAGS> -o <TARGET> <LINK_LIBRARIES> <OBJECTS>")
endif()
add_link_options(LINKER:--as-needed LINKER:--gc-sections)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
