"""happybase_loop.py PORT TABLE WORK COUNT: prints the seconds that it took, and a digest of its answers."""

import sys
import time
import zlib

import happybase  # type: ignore

table = happybase.Connection("127.0.0.1", int(sys.argv[1])).table(sys.argv[2])
work = sys.argv[3]
keys = [b"%016x" % ((index + 1) * 0x9E3779B97F4A7C15 % 2**64) for index in range(int(sys.argv[4]))]
digest = 0

started = time.perf_counter()
if work == "batch":
    with table.batch(batch_size=1000) as batch:
        for key in keys:
            batch.put(key, {b"f:a": key, b"f:b": b"twenty bytes of text"})
elif work == "put":
    for key in keys:
        table.put(key, {b"f:a": key, b"f:b": b"twenty bytes of text"})
elif work == "get":
    for key in keys:
        digest = zlib.crc32(table.row(key)[b"f:a"], digest)
else:
    for _, cells in table.scan():
        digest = zlib.crc32(cells[b"f:a"], digest)
print(time.perf_counter() - started, digest)
