"""Creates the table `student`, and writes, reads and deletes a few rows."""

import argparse

import happybase  # type: ignore

STUDENTS = {
    "2024001": {"info:name": "张三", "score:math": "92", "score:english": "78"},
    "2024002": {"info:name": "李四", "score:math": "67"},  # A row holds only the columns that it has.
    "2024003": {"info:name": "王五", "score:math": "85", "score:english": "90"},
}


def show(key: bytes, cells: dict[bytes, bytes]) -> None:
    """HBase stores bytes. Turning them into text is the program's job."""
    print(key.decode(), {column.decode(): value.decode() for column, value in sorted(cells.items())})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", type=int, default=9090)
    arguments = parser.parse_args()

    connection = happybase.Connection(arguments.host, arguments.port)
    if b"student" not in connection.tables():
        connection.create_table("student", {"info": {}, "score": {"max_versions": 3}})
    table = connection.table("student")

    with table.batch() as batch:  # One call for all the rows.
        for key, cells in STUDENTS.items():
            batch.put(key, cells)

    print("One row:")
    show(b"2024001", table.row("2024001"))

    print("Math of 80 or more, compared as text:")
    at_least_80 = "SingleColumnValueFilter('score', 'math', >=, 'binary:80', true, true)"
    for found, columns in table.scan(row_prefix=b"2024", filter=at_least_80):
        show(found, columns)

    print("Logins:", table.counter_inc("2024002", "info:logins"))
    table.delete("2024002")
    print("Rows left:", sum(1 for _ in table.scan(filter="FirstKeyOnlyFilter()")))
    connection.close()


if __name__ == "__main__":
    main()
