"""Runs the happybase program on stdin, and prints its cells as the Java program prints them."""

import sys


def escaped(data: bytes) -> str:
    return "".join(chr(byte) if 32 <= byte < 127 and byte != 92 else f"\\x{byte:02X}" for byte in data)


def show(*values: object) -> None:
    match values:
        case (bytes(key), bytes(column), int(timestamp), bytes(value)):
            print(f"{escaped(key)} column={escaped(column)}, timestamp={timestamp}, value={escaped(value)}")
        case _:
            print(*values)


exec(compile(sys.stdin.read(), "command.py", "exec"), {"print": show})
