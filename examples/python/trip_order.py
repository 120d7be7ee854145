"""Lists a car's trips from the sample table, whose keys are SALT_PLATE_TIME."""

import argparse
import hashlib

import happybase  # type: ignore


def key_prefix(plate: str) -> bytes:
    """The salt comes from the plate, so a reader can work it out and scan one short range."""
    salt = hashlib.md5(plate.encode()).hexdigest()[:2]
    return f"{salt}_{plate}_".encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plate", nargs="?", help="the default is that of the table's first row")
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", type=int, default=9090)
    arguments = parser.parse_args()

    connection = happybase.Connection(arguments.host, arguments.port)
    table = connection.table("trip_order")
    plate = arguments.plate or next(table.scan(limit=1))[0].decode().split("_")[1]

    trips = 0
    fares = 0.0
    for key, cells in table.scan(row_prefix=key_prefix(plate), columns=["info:status", "info:fare"]):
        print(key.decode(), cells[b"info:status"].decode())
        trips += 1
        fares += float(cells.get(b"info:fare", 0))  # A cancelled trip has no fare.
    print(f"{plate}: {trips} trips, {fares:.2f} in fares")
    connection.close()


if __name__ == "__main__":
    main()
