#!/usr/bin/env python3
"""Prints the tables of docs/performance.md: ilbox against whichever of Mono and .NET are installed.

Every figure is for the whole process, and is the best of several runs taken in turn. The peers run what
`ilasm` makes of the same IL, so they need that on PATH too.
"""

import argparse
import json
import math
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ILBOX = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release" / "ilbox"

Command = Sequence[str | Path]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        # A child's peak starts from this script's own, so a smaller one cannot be seen.
        bound = "≤" if self.mebibytes <= peak_mebibytes(resource.getrusage(resource.RUSAGE_SELF)) else ""
        return f"{self.seconds:.3f} s, {bound}{self.mebibytes:.0f} MiB"


def peak_mebibytes(used: resource.struct_rusage) -> float:
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return used.ru_maxrss * bytes_per_unit / 2**20


def cost_of(command: Command, wanted: bytes | None) -> Cost:
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output)
        _, process.returncode, used = os.wait4(process.pid, 0)
        output.seek(0)
        if process.returncode != 0 or wanted not in (None, output.read()):
            sys.exit(f"{command} failed, or printed the wrong thing")
    return Cost(used.ru_utime + used.ru_stime, peak_mebibytes(used))


def best_costs(commands: Sequence[Command], wanted: bytes | None, runs: int) -> list[Cost]:
    turns = [[cost_of(command, wanted) for command in commands] for _ in range(runs)]
    return [min(turn[index] for turn in turns) for index in range(len(commands))]


def peer_commands(program: Path, scratch: Path, monos: list[str], dotnet: str | None) -> list[Command]:
    if not monos and dotnet is None:
        return []
    text, assembly, config = (scratch / name for name in ("program.il", "program.exe", "runtime.json"))
    # A lesson leaves out what ilasm insists on.
    source = program.read_text()
    if ".assembly" not in source:
        source = ".assembly extern mscorlib {}\n.assembly lesson {}\n" + source.replace(" System.", " [mscorlib]System.")
    text.write_text(source)
    subprocess.run(["ilasm", "-quiet", text, f"-output:{assembly}"], check=True, capture_output=True)
    framework = {"name": "Microsoft.NETCore.App", "version": "10.0.0"}
    options = {"framework": framework, "configProperties": {"System.Globalization.Invariant": True}}
    config.write_text(json.dumps({"runtimeOptions": options}))
    commands: list[Command] = [[mono, "--interpreter", assembly] for mono in monos]
    if dotnet is not None:
        commands.append([dotnet, "exec", "--runtimeconfig", config, assembly])
    return commands


def race(scratch: Path, monos: list[str], dotnet: str | None, runs: int) -> None:
    names = ["Mono's interpreter"] * bool(monos) + [".NET's JIT"] * bool(dotnet)
    print("| program | ilbox |" + "".join(f" {name} | ilbox's speed |" for name in names))
    print("| --- | --- |" + " --- | --- |" * len(names))

    def row(program: Path, times: int) -> list[float]:
        commands: list[Command] = [[ILBOX, "run", program], *peer_commands(program, scratch, monos, dotnet)]
        ours, *theirs = best_costs(commands, program.with_suffix(".stdout").read_bytes(), times)
        peers = ([min(theirs[: len(monos)])] if monos else []) + theirs[len(monos) :]
        speeds = [peer.seconds / ours.seconds for peer in peers]
        cells = "".join(f" {peer} | {speed:.2f}× |" for peer, speed in zip(peers, speeds))
        print(f"| `{program.stem}` | {ours} |{cells}", flush=True)
        return speeds

    rows = [row(program, runs) for program in sorted((ROOT / "benches/workloads").glob("*.il"))]
    means = (math.prod(column) ** (1 / len(column)) for column in zip(*rows))
    print("| geometric mean | |" + "".join(f" | {mean:.2f}× |" for mean in means))
    row(ROOT / "programs/boxing/snapshot.il", runs * 10)


def profiling(runs: int) -> None:
    print("\n| program | `ilbox run` | `ilbox profile` |\n| --- | --- | --- |")
    for name in ("binary_trees", "box_churn"):
        program = ROOT / f"benches/workloads/{name}.il"
        run, profile = best_costs([[ILBOX, "run", program], [ILBOX, "profile", program]], None, runs)
        print(f"| `{name}` | {run} | {profile} |")


def scaling(scratch: Path, runs: int) -> None:
    print("\n| methods in the file | `ilbox check` |\n| --- | --- |")
    body = "ldarg.0 box int32 unbox.any int32 brtrue more ldc.i4.0 ret\nmore: ldarg.0 call int32 M0(int32) ret"
    for count in (2_000, 20_000, 200_000):
        path = scratch / "long.il"
        with path.open("w") as file:
            file.writelines(f".method static int32 M{n}(int32 x) {{\n{body}\n}}\n" for n in range(count))
        print(f"| {count:,} | {best_costs([[ILBOX, 'check', path]], b'', runs)[0]} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--mono", action="append", help="a Mono to try in place of PATH's; the fastest counts")
    parser.add_argument("--dotnet", default=shutil.which("dotnet"), help="the .NET 10 to use in place of PATH's")
    arguments = parser.parse_args()
    monos: list[str] = arguments.mono or list(filter(None, [shutil.which("mono")]))
    dotnet: str | None = arguments.dotnet
    if shutil.which("ilasm") is None:
        print("There is no ilasm on PATH, so ilbox runs alone.", file=sys.stderr)
        monos, dotnet = [], None
    subprocess.run(["cargo", "build", "--release", "--quiet", "-p", "ilbox"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        race(Path(folder), monos, dotnet, arguments.runs)
        profiling(arguments.runs)
        scaling(Path(folder), arguments.runs)


if __name__ == "__main__":
    main()
