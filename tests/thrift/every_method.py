"""every_method.py PORT TABLE [TRANSPORT PROTOCOL]: calls each method, and prints what must not differ."""

import re
import sys

import happybase  # type: ignore
from Hbase_thrift import Mutation, TAppend, TIncrement  # type: ignore  # noqa: F401 (the steps use them)

port, name = int(sys.argv[1]), sys.argv[2].encode()
connection = happybase.Connection("127.0.0.1", port, **dict(zip(["transport", "protocol"], sys.argv[3:])))
table = connection.table(name)
raw = connection.client
missing = connection.table(name + b"_none")


def drain(scanner: int) -> list[object]:
    rows = raw.scannerGet(scanner) + raw.scannerGetList(scanner, 100)
    raw.scannerClose(scanner)
    return [(row.row, sorted(row.columns)) for row in rows]


def fill() -> None:
    with table.batch(timestamp=10, batch_size=3) as batch:
        for key in [b"a", b"b1", b"b2", b"c", b"\xff\x00", "汉".encode()]:
            batch.put(key, {b"f:q": key, b"f:": b"", b"g:x:y": b"\x00\xff"})


STEPS = """
connection.create_table(name, {'f': {'max_versions': 2, 'compression': 'GZ'}, 'g:': {'in_memory': True}})
connection.create_table(name, {'f': {}})
name in connection.tables(), connection.is_table_enabled(name)
sorted(table.families().items())
[(region['start_key'], region['end_key'], region['server_name']) for region in table.regions()]
raw.getRegionInfo(name + b',m,99999999999999').name == table.regions()[0]['name']
fill()
table.put(b'a', {b'f:q': b'second'}, timestamp=20)
table.put(b'a', {b'f:q': b'third'}, timestamp=30, wal=False)
table.row(b'a', include_timestamp=True)
table.row(b'a', columns=[b'g', b'f:'])
table.row(b'a', timestamp=30)
table.row(b'none')
table.rows([b'c', b'none', b'a'], columns=[b'f:q'])
table.rows([b'a', b'c'], timestamp=21)
table.cells(b'a', b'f:q', include_timestamp=True), table.cells(b'a', b'f:q', versions=1)
table.cells(b'a', b'f:q', timestamp=30), raw.get(name, b'a', b'f', {})
raw.getRow(name, b'c', {}), raw.getRowTs(name, b'c', 10, {})
raw.getRows(name, [b'c'], {}), raw.getRowsTs(name, [b'c'], 11, {})
list(table.scan())
list(table.scan(row_prefix=b'b', batch_size=1, sorted_columns=True))
list(table.scan(row_start=b'b2', row_stop=b'a', reverse=True, columns=[b'g']))
list(table.scan(row_start=b'c', row_stop=b'c'))
list(table.scan(row_prefix=b'b', reverse=True, columns=[b'g']))
list(table.scan(limit=4, scan_batching=2, timestamp=25, include_timestamp=True))
list(table.scan(filter="ValueFilter(=, 'substring:B') AND KeyOnlyFilter()"))
drain(raw.scannerOpen(name, b'c', [b'g'], {})), drain(raw.scannerOpenTs(name, b'', [], 10, {}))
drain(raw.scannerOpenWithStop(name, b'b', b'c', [], {})), drain(raw.scannerOpenWithPrefix(name, b'b', [], {}))
drain(raw.scannerOpenWithStopTs(name, b'', b'b', [b'f:q'], 25, {}))
raw.scannerGet(-1)
raw.scannerClose(-1)
table.counter_inc(b'n', b'f:n', 5), table.counter_dec(b'n', b'f:n'), table.counter_get(b'n', b'f:n')
raw.incrementRows([TIncrement(name, b'n', b'f:n', 3)]), raw.increment(TIncrement(name, b'n', b'f:n', 1))
table.row(b'n')
table.counter_inc(b'a', b'f:q')
[cell.value for cell in raw.append(TAppend(name, b'c', [b'f:q', b'g:new'], [b'+', b'x']))]
[raw.checkAndPut(name, b'c', b'f:q', old, Mutation(False, b'g:k', b'v'), {}) for old in (b'c', b'c+', None)]
raw.mutateRowTs(name, b'b1', [Mutation(True, b'f'), Mutation(False, b'g:z', b'1')], 40, {}), table.row(b'b1')
raw.mutateRow(name, b'b1', [Mutation(True, b'g:z')], {}), table.row(b'b1')
table.delete(b'a', columns=[b'f:q'], timestamp=20), table.cells(b'a', b'f:q')
raw.deleteAll(name, b'c', b'g', {}), raw.deleteAllTs(name, b'c', b'f:', 10, {}), table.row(b'c')
raw.deleteAllRowTs(name, b'b2', 9, {}), table.row(b'b2'), raw.deleteAllRow(name, b'b2', {}), table.row(b'b2')
table.delete(b'a'), [key for key, _ in table.scan()]
table.row(b'a', columns=[b'other:q'])
missing.row(b'a')
missing.regions()
connection.compact_table(name), connection.compact_table(name, major=True)
connection.delete_table(name)
connection.disable_table(name), connection.is_table_enabled(name), connection.enable_table(name)
connection.enable_table(name)
connection.delete_table(name, disable=True), name in connection.tables()
connection.delete_table(name)
"""

for step in STEPS.strip().splitlines():
    try:
        print(step, "=>", eval(step))
    except Exception as failure:  # The messages differ in their Java stacks, so only classes are compared.
        java_class = re.search(r"\w+Exception", str(getattr(failure, "message", "")))
        print(step, "raised", type(failure).__name__, java_class[0] if java_class else "")
