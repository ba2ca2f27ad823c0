#!/usr/bin/env python3
"""Regenerates test programs: NAME.il from NAME.cs where there is one, and NAME.stdout.

The output is what .NET 10 prints, unoptimised so that no allocation is dropped. The source and the
reassembled IL must agree on it. A source in compiled/ is today's C#, and becomes NAME.dll instead.
Needs Mono's `ilasm` and `ikdasm`, and the .NET 10 SDK: `dotnet` on PATH or in $DOTNET.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import takewhile
from pathlib import Path

HERE = Path(__file__).resolve().parent
RUNTIME = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}
SETTINGS = {"DOTNET_TieredCompilation": "0", "DOTNET_JITMinOpts": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
COMPILER_OPTIONS = ["-nologo", "-noconfig", "-optimize+", "-deterministic", "-warn:0"]
# C# 9 formats strings without spans, which ikdasm and Mono's ilasm do not know.
FOR_IKDASM = ["-langversion:9"]
# ikdasm does not say whether a framework type is a class or a struct. A struct missing here fails on .NET.
STRUCT = re.compile(
    r"(\.(Nullable|ValueTuple|KeyValuePair|DictionaryEntry|HashCode|GCHandle|GCHandleType|Runtime\w+Handle|DayOfWeek)"
    r"|/Enumerator|/DebuggingModes)(`\d+)?$"
)
STRING_OR_FRAMEWORK_TYPE = re.compile(r'"(?:[^"\\]|\\.)*"|(?<!class )(?<!valuetype )\[(?:System[\w.]*|mscorlib)\]([\w.`/]+)')
TAKES_BARE_TYPE = re.compile(r"(IL_\w+: +(?!ld.?fld|st.?fld|ldftn|ldvirtftn|call)[\w.]+|catch|extends|implements) +$")
# Mono's ilasm makes an invalid method of these, so their output comes from the compiler's assembly alone.
FILTER_AFTER_HANDLER = re.compile(r"// end handler\n *filter\n")


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, env=os.environ | SETTINGS, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} exited with {done.returncode}:\n{(done.stdout + done.stderr).decode()}")
    return done.stdout.decode()


def repaired(line: str) -> str:
    def with_kind(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0].replace("\\?", "?")
        before, after = line[: found.start()], line[found.end() :]
        if after.startswith("::") or (TAKES_BARE_TYPE.search(before) and not after.startswith(("<", "["))):
            return found[0]
        return ("valuetype " if STRUCT.search(found[1]) else "class ") + found[0]

    return STRING_OR_FRAMEWORK_TYPE.sub(with_kind, line).rstrip()


def compiled(source: Path, dotnet: Path, assembly: Path, options: list[str]) -> Path:
    compiler = max(dotnet.parent.glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    references = sorted(max(dotnet.parent.glob("packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0")).glob("*.dll"))
    options = [*COMPILER_OPTIONS, *options, *(f"-r:{path}" for path in references)]
    run(dotnet, compiler, *options, f"-out:{assembly}", source)
    return assembly


def disassembled(assembly: Path, source: Path) -> str:
    # The source's opening comment carries over, with any note for the test runner.
    heading = "".join(takewhile(lambda line: line.startswith("//"), source.read_text(encoding="utf-8").splitlines(True)))
    lines = [repaired(line) for line in run("ikdasm", assembly).splitlines() if line.strip() and not line.startswith("//")]
    return f"{heading}// Generated from {source.name} by regenerate.py.\n" + "\n".join(lines) + "\n"


def output_of(assembly: Path, dotnet: Path) -> str:
    configuration = assembly.with_name("runtime.json")
    configuration.write_text(json.dumps(RUNTIME), encoding="utf-8")
    return run(dotnet, "exec", "--runtimeconfig", configuration, assembly)


def regenerate(program: Path, dotnet: Path, work: Path) -> None:
    source, assembly = program.with_suffix(".cs"), work / f"{program.stem}.exe"
    output = None
    if program.parent.name == "compiled":
        assembly = assembly.with_suffix(".dll")
        compiled(source, dotnet, assembly, ["-debug:embedded", f"-pathmap:{source.resolve().parent}=."])
        program.with_suffix(".stdout").write_text(output_of(assembly, dotnet), encoding="utf-8", newline="\n")
        shutil.copyfile(assembly, program.with_suffix(".dll"))
        return
    if source.exists():
        output = output_of(compiled(source, dotnet, assembly, FOR_IKDASM), dotnet)
        program.write_text(disassembled(assembly, source), encoding="utf-8", newline="\n")
    text = program.read_text(encoding="utf-8")
    if ".assembly" in text and not FILTER_AFTER_HANDLER.search(text):
        run("ilasm", "-quiet", f"-output:{assembly}", program)
        from_il = output_of(assembly, dotnet)
        if output not in (None, from_il):
            sys.exit(f"{program} and its source print different things: ikdasm or ilasm changed the program")
        output = from_il
    if output is None:
        print("  left as it is: Mono's ilasm cannot assemble it")
    else:
        program.with_suffix(".stdout").write_text(output, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("programs", nargs="*", type=Path, help=".cs or .il files; all of them by default")
    named: list[Path] = parser.parse_args().programs or [*HERE.glob("*/*.cs"), *HERE.glob("*/*.il")]
    found = os.environ.get("DOTNET") or shutil.which("dotnet")
    if not found:
        sys.exit("regenerate.py: put `dotnet` on PATH, or name it in $DOTNET")
    dotnet = Path(found).resolve()
    for program in sorted({path.with_suffix(".il") for path in named}):
        print(program)
        with tempfile.TemporaryDirectory() as work:
            regenerate(program, dotnet, Path(work))


if __name__ == "__main__":
    main()
