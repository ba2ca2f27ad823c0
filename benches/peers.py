#!/usr/bin/env python3
"""Prints the tables of docs/performance.md: ilbox against whichever of Mono and .NET are installed.

Every figure is for the whole process, and is the best of several runs taken in turn. The peers run what
`ilasm` makes of the same IL, so they need that on PATH too. The C# programs need .NET's SDK.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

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


def assembled(program: Path, scratch: Path) -> Path:
    text, assembly = scratch / "program.il", scratch / "program.exe"
    # A lesson leaves out what ilasm insists on.
    source = program.read_text()
    if ".assembly" not in source:
        source = ".assembly extern mscorlib {}\n.assembly lesson {}\n" + source.replace(" System.", " [mscorlib]System.")
    text.write_text(source)
    subprocess.run(["ilasm", "-quiet", text, f"-output:{assembly}"], check=True, capture_output=True)
    return assembly


def compiled(sources: Sequence[Path], scratch: Path, dotnet: str) -> Path:
    home, assembly = Path(dotnet).resolve().parent, scratch / f"{sources[0].stem}.dll"
    compiler = max(home.glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    references = [f"-r:{path}" for path in max(home.glob("packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0")).glob("*.dll")]
    flags = ["-nologo", "-optimize+", "-debug:embedded", "-warn:0", f"-out:{assembly}"]
    subprocess.run([dotnet, compiler, *flags, *references, *sources], check=True)
    return assembly


def on_dotnet(assembly: Path, dotnet: str) -> Command:
    framework = {"name": "Microsoft.NETCore.App", "version": "10.0.0"}
    options = {"framework": framework, "configProperties": {"System.Globalization.Invariant": True}}
    config = assembly.with_name("runtime.json")
    config.write_text(json.dumps({"runtimeOptions": options}))
    return [dotnet, "exec", "--runtimeconfig", config, assembly]


class Table:
    """Its last columns are speeds, of which it can give the geometric means."""

    def __init__(self, *headings: str) -> None:
        self.width = len(headings)
        self.speeds: list[Sequence[float]] = []
        print(f"\n| {' | '.join(headings)} |\n|{' --- |' * self.width}")

    def row(self, name: str, cells: Sequence[object], speeds: Sequence[float]) -> None:
        self.speeds.append(speeds)
        texts = [name, *map(str, cells), *(f"{speed:.2f}×" for speed in speeds)]
        print(f"| {' | '.join(texts)} |".replace("  ", " "), flush=True)

    def means(self) -> None:
        means = [geometric_mean(column) for column in zip(*self.speeds)]
        if means:
            self.row("geometric mean", [""] * (self.width - len(means) - 1), means)


def applications(scratch: Path, dotnet: str, runs: int) -> None:
    table = Table("program", ".NET", "ilbox", "with `--dotnet`", "ilbox's speed", "with `--dotnet`")
    for source in sorted((ROOT / "benches/applications").glob("*.cs")):
        assembly = compiled([source], scratch, dotnet)
        commands: list[Command] = [on_dotnet(assembly, dotnet), [ILBOX, "run", assembly], [ILBOX, "run", "--dotnet", assembly]]
        theirs, *ours = costs = best_costs(commands, subprocess.check_output(commands[0]), runs)
        table.row(f"`{source.stem}`", costs, [theirs.seconds / cost.seconds for cost in ours])
    table.means()


def workloads(scratch: Path, flags: Sequence[str], peer: str, peers: Callable[[Path], list[Command]], runs: int) -> None:
    """`peers` gives the commands that run an assembly. The fastest counts."""
    table = Table("program", peer, " ".join(["ilbox", *flags]), "ilbox's speed")

    def row(program: Path, times: int) -> None:
        commands: list[Command] = [[ILBOX, "run", *flags, program], *peers(assembled(program, scratch))]
        ours, *theirs = best_costs(commands, program.with_suffix(".stdout").read_bytes(), times)
        table.row(f"`{program.stem}`", [min(theirs), ours], [min(theirs).seconds / ours.seconds])

    for program in sorted((ROOT / "benches/workloads").glob("*.il")):
        row(program, runs)
    table.means()
    row(ROOT / "programs/boxing/snapshot.il", runs * 10)


def ratios(scratch: Path, dotnet: str, runs: int) -> None:
    assembly = compiled([ROOT / "benches/ratios/boxing.cs", ROOT / "benches/ratios/Pairs.cs"], scratch, dotnet)
    commands: list[Command] = [[ILBOX, "run", assembly], on_dotnet(assembly, dotnet)]
    turns = [[subprocess.check_output(command, text=True).splitlines() for command in commands] for _ in range(runs)]
    table = Table("1,000 times", "ilbox, plain and boxed", ".NET, plain and boxed", "ilbox's ratio", ".NET's ratio")
    for index, line in enumerate(turns[0][0]):
        best = [[min(float(turn[who][index].split()[way]) for turn in turns) for way in (1, 2)] for who in (0, 1)]
        cells = [f"{plain / 1000:.2f} and {boxed / 1000:.1f} µs" for plain, boxed in best]
        table.row(f"`{line.split()[0]}`", cells, [boxed / plain for plain, boxed in best])


def profiling(programs: Sequence[Path], runs: int) -> None:
    table = Table("program", "`ilbox run`", "`ilbox profile`", "slower by")
    for program in programs:
        run, profile = best_costs([[ILBOX, "run", program], [ILBOX, "profile", program]], None, runs)
        table.row(f"`{program.stem}`", [run, profile], [profile.seconds / run.seconds])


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
    has_ilasm, runs = shutil.which("ilasm") is not None, arguments.runs
    for missing, is_there in [("ilasm", has_ilasm), ("mono", monos), ("dotnet", dotnet)]:
        if not is_there:
            print(f"There is no {missing} on PATH, so the tables that need it are left out.", file=sys.stderr)
    subprocess.run(["cargo", "build", "--release", "--quiet", "-p", "ilbox"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if dotnet is not None:
            applications(scratch, dotnet, runs)
            if has_ilasm:
                workloads(scratch, [], ".NET", lambda it: [on_dotnet(it, dotnet)], runs)
            ratios(scratch, dotnet, runs)
        if monos and has_ilasm:
            workloads(scratch, ["--jit", "off"], "Mono's interpreter", lambda it: [[mono, "--interpreter", it] for mono in monos], runs)
        applied = [scratch / f"{source.stem}.dll" for source in sorted((ROOT / "benches/applications").glob("*.cs"))]
        kernels = [ROOT / f"benches/workloads/{name}.il" for name in ("binary_trees", "fib", "gc_survivors")]
        profiling([*filter(Path.exists, applied), *kernels], runs)
        scaling(scratch, runs)


if __name__ == "__main__":
    main()
