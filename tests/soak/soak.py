"""soak.py PROGRAMS MINUTES: stock clients write beside the open window while servers die and regions split.

It fails if an acknowledged write is lost, or if memory, threads, open files or disk use do not level off.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import happybase  # type: ignore

ROWS = 10_000
ROOT = Path(__file__).parents[2]
PROGRAMS = Path(sys.argv[1])


def cli(*arguments: str, script: str = "") -> str:
    return subprocess.run(
        [PROGRAMS / "rowscope-cli", *arguments], input=script, text=True, stdout=subprocess.PIPE, check=True
    ).stdout


def write_through_thrift(port: int, stop: threading.Event) -> int:
    table = happybase.Connection("localhost", port).table("soak")
    acknowledged: dict[bytes, bytes] = {}
    chance = random.Random(2)
    writes = 0
    while not stop.wait(0.008):
        key = b"%05d" % chance.randrange(ROWS)
        if table.row(key).get(b"f:python") != acknowledged.get(key):
            raise RuntimeError(f"row {key!r} lost a write")
        writes += 1
        acknowledged[key] = b"%0500d" % writes
        table.put(key, {b"f:python": acknowledged[key]})
    if {key: cells[b"f:python"] for key, cells in table.scan(columns=["f:python"])} != acknowledged:
        raise RuntimeError("the last scan differs from what was acknowledged")
    return writes


def disturb(turn: int, chance: random.Random) -> None:
    """Each split is merged away again, so that the table itself does not grow."""
    key = 1 + 2 * chance.randrange(ROWS // 2 - 1)
    region = "locate_region('soak', '%05d').getRegion.getEncodedName"
    cli("shell", "-n", script=f"split 'soak', '{key:05}'\n")
    time.sleep(2)
    server = chance.choice(json.loads(cli("status", "--json"))["servers"])["name"]
    cli("server", "kill", server)
    time.sleep(1 + turn % 3)
    cli("server", "restart", server)
    cli("shell", "-n", script=f"merge_region {region % (key - 1)}, {region % key}\nbalancer\n")


def measure(processes: dict[str, int], folder: Path) -> dict[str, float]:
    disk = subprocess.run(["du", "-sk", folder], text=True, capture_output=True).stdout
    figures = {"disk, MB": int(disk.split()[0]) / 1024}
    for name, pid in processes.items():
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        figures[f"{name}: memory, MB"] = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
        figures[f"{name}: threads"] = len(os.listdir(f"/proc/{pid}/task"))
        figures[f"{name}: open files"] = len(os.listdir(f"/proc/{pid}/fd"))
    return figures


def levels_off(samples: list[dict[str, float]]) -> bool:
    """The first third fills tables and caches. The last must stay near the middle one."""
    third = len(samples) // 3
    level = True
    print(f"{'the most in each third':<28}")
    for name in samples[0]:
        peaks = [max(sample[name] for sample in samples[i * third:(i + 1) * third]) for i in range(3)]
        grows = peaks[2] > peaks[1] * 1.15 + 4
        level &= not grows
        print(f"{name:<28}" + "".join(f"{peak:8.0f}" for peak in peaks) + ("  still grows" if grows else ""))
    return level


def main() -> int:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ.update(XDG_DATA_HOME=str(home / "data"), XDG_CONFIG_HOME=str(home / "config"))

        def start(*command: str | Path) -> "subprocess.Popen[str]":
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        serve = start(PROGRAMS / "rowscope-cli", "serve", "--zk-port=0", "--thrift-port=0", "--grpc-port=0")
        assert serve.stdout
        doors = dict(word.split("=") for word in serve.stdout.readline().split()[1:])
        cli("shell", "-n", script="create 'soak', 'f', SPLITS => %w[02500 05000 07500]\n")
        (home / "config/rowscope").mkdir(parents=True, exist_ok=True)
        (home / "config/rowscope/desktop.ini").write_text("[General]\nversion=1\npage=heat\n")
        window = start(PROGRAMS / "rowscope")
        address = doors["zookeeper"]
        writer = ROOT / "tests/soak/SoakWriter.java"
        java = start(ROOT / "dev", "hbase", "java", "--address", address, "--", writer, str(ROWS))
        stop = threading.Event()
        threads = stack.enter_context(ThreadPoolExecutor())
        stack.callback(stop.set)
        python = threads.submit(write_through_thrift, int(doors["thrift"].rpartition(":")[2]), stop)

        end = time.monotonic() + 60 * float(sys.argv[2])
        chance = random.Random(3)
        samples: list[dict[str, float]] = []
        while time.monotonic() < end and not python.done() and java.poll() is None:
            time.sleep(6)
            disturb(len(samples), chance)
            samples.append(measure({"serve": serve.pid, "window": window.pid}, home))
        stop.set()
        java_writes = java.communicate("\n")[0].strip()
        if java.returncode != 0 or window.poll() is not None:
            print("The Java writer failed, or the window has gone")
            return 1
        print(f"None of {java_writes} writes from Java and {python.result()} from Python was lost,")
        print(f"through {len(samples)} kills, splits and merges.")
    return 0 if levels_off(samples) else 1


if __name__ == "__main__":
    sys.exit(main())
