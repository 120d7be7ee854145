# A program of its own, because conda-forge's RocksDB needs conda-forge's C++ library.
add_executable(rocksdb_peer rocksdb_peer.cpp)
target_include_directories(rocksdb_peer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(rocksdb_peer PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(benchmarks rocksdb_peer)
add_dependencies(tests rocksdb_peer)
