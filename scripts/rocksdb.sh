#!/usr/bin/env bash
# rocksdb.sh PROGRAM ARGS: runs a program with conda-forge's release build of RocksDB, installed on first use.
source "$(dirname "$0")/common.sh"

version=11.8.1
prefix=$ROWSCOPE_CACHE/rocksdb-$version
if [[ ! -e $prefix/lib/librocksdb.so ]]; then
  hash micromamba 2>/dev/null || die "the RocksDB benchmark needs micromamba, to install RocksDB from conda-forge"
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge --override-channels "rocksdb=$version" >&2
fi
LD_LIBRARY_PATH=$prefix/lib exec "$@"
