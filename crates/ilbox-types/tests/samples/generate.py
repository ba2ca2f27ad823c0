#!/usr/bin/env python3
"""Writes random types as IL, each followed by a comment that holds .NET's answer for it.

    generate.py layout 600 > layout.il
    generate.py dispatch 60 > dispatch.il

It needs `ilasm` on PATH, and the `dotnet` of a .NET 10 SDK on PATH or in $DOTNET.
"""

import argparse
import os
import random
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

Definition = tuple[str, str]  # A type's name, and its IL on one line.

HEADER = ".assembly extern mscorlib {}\n.assembly extern System.Runtime {}\n.assembly sample {}\n"
PRIMITIVES = ["bool", "int8", "char", "int16", "int32", "float32", "int64", "float64", "native int"]
INLINE_ARRAY = "[System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute"
GROUP_SIZE = 12  # A type uses only those of its own group, which keeps sizes small.


def random_field_type(rng: random.Random, structs: list[str], with_references: bool) -> str:
    roll = rng.random()
    if roll < 0.25 and structs:
        return f"valuetype {rng.choice(structs)}"
    if roll < 0.28:
        return "valuetype [System.Runtime]System.Int128"
    if roll < 0.33:
        return f"valuetype [mscorlib]System.Nullable`1<{rng.choice(PRIMITIVES)}>"
    if roll > 0.7 and with_references:
        return "object"
    return rng.choice(PRIMITIVES)


def layout_types(rng: random.Random, count: int) -> Iterator[Definition]:
    structs: list[str] = []
    classes: list[str] = []
    for number in range(count):
        if number % GROUP_SIZE == 0:
            structs, classes = [], []
        name = f"T{number}"
        is_struct = rng.random() < 0.55
        layout = rng.choice(["auto", "auto", "sequential", "sequential", "sequential", "explicit"])
        field_count = rng.choice([0, 1, 2, 2, 3, 4, 5])
        body: list[str] = []
        if is_struct and layout != "explicit" and rng.random() < 0.12:
            # .NET gives an auto one of 3, 5, 6 or 7 bytes an alignment that is no power of two. ilbox rounds it up.
            length = rng.choice([1, 2, 4, 8]) if layout == "auto" else rng.randint(1, 5)
            body.append(f".custom instance void {INLINE_ARRAY}::.ctor(int32) = (01 00 0{length} 00 00 00 00 00)")
            field_count = 1
        elif rng.random() < 0.45:
            body.append(f".pack {rng.choice([0, 1, 2, 4, 8, 16])} .size {rng.choice([0, 0, rng.randint(1, 40)])}")
        with_references = rng.random() < 0.3
        for index in range(field_count):
            offset = f"[{rng.choice([rng.randrange(24), 8 * rng.randrange(6)])}] " if layout == "explicit" else ""
            body.append(f".field {offset}{random_field_type(rng, structs, with_references)} f{index}")
        if is_struct:
            head = f"sealed {name} extends [mscorlib]System.ValueType"
        else:
            head = f"{name} extends {rng.choice(classes)}" if classes and rng.random() < 0.6 else name
        (structs if is_struct else classes).append(name)
        yield name, f".class {layout} {head} {{ {' '.join(body)} }}"


def dispatch_types(rng: random.Random, families: int) -> Iterator[Definition]:
    """Each family is a few interfaces, one of them covariant, and a chain of classes."""
    numbers = iter(range(1, 1 << 30))

    def method(words: str, name: str, overridden: str = "") -> str:
        code = "" if "abstract" in words else f"ldc.i4 {next(numbers)} ret"
        directive = f".override method instance int32 {overridden}() " if overridden else ""
        return f".method {words} virtual instance int32 {name}() {{ {directive}{code} }}"

    for family in range(families):
        root, variant = f"I{family}", f"V{family}"
        for name, parameters in [(root, ""), (variant, "<+T>")]:
            declared = method(rng.choice(["public newslot abstract", "public newslot"]), "A")
            yield name, f".class interface abstract {name}{parameters} {{ {declared} }}"
        roots = [root, f"class {variant}<string>", f"class {variant}<object>"]
        extended = {name: [name] for name in roots}
        for name in [f"J{family}", f"K{family}"]:
            parent = rng.choice(list(extended))
            words = rng.choice(["private final", "private final", "private final abstract"])
            default = method(words, "D", f"{extended[parent][0]}::A") if rng.random() < 0.7 else ""
            extended[name] = extended[parent]
            yield name, f".class interface abstract {name} implements {parent} {{ {default} }}"

        base = "[mscorlib]System.Object"
        overridable: list[str] = []
        for level in range(4):
            name = f"C{family}_{level}"
            listed = rng.sample(list(extended), rng.choice([0, 1, 1, 2]))
            overridable += [f"{extended[interface][0]}::A" for interface in listed]
            choices = sorted(set(overridable))
            rng.shuffle(choices)
            methods: list[str] = []
            for method_name in ["A", "B"]:
                if rng.random() < 0.65:
                    overridden = choices.pop() if choices and rng.random() < 0.35 else ""
                    methods.append(method(rng.choice(["public", "public newslot"]), method_name, overridden))
                    overridable.append(f"{name}::{method_name}")
            abstract = "abstract " if level < 3 and rng.random() < 0.3 else ""
            implements = f" implements {', '.join(listed)}" if listed else ""
            yield name, f".class {abstract}{name} extends {base}{implements} {{ {' '.join(methods)} }}"
            base = name


def ask_dotnet(question: str, definitions: list[Definition]) -> dict[str, str]:
    dotnet = Path(shutil.which(os.environ.get("DOTNET", "dotnet")) or "dotnet").resolve()
    compiler = max(dotnet.parent.glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    references = max(dotnet.parent.glob("packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0")).glob("*.dll")
    with tempfile.TemporaryDirectory() as folder:

        def run(*command: str | Path, given: str = "") -> str:
            return subprocess.check_output(command, cwd=folder, input=given, text=True)

        Path(folder, "sample.il").write_text(HEADER + "\n".join(text for _, text in definitions))
        Path(folder, "Probe.runtimeconfig.json").write_text(
            '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"},'
            ' "configProperties": {"System.Globalization.Invariant": true}}}'
        )
        run("ilasm", "/dll", "sample.il")
        probe = Path(__file__).resolve().with_name("Probe.cs")
        run(dotnet, compiler, "-out:Probe.dll", probe, *(f"-r:{path}" for path in references))
        names = "\n".join(name for name, _ in definitions)
        lines = run(dotnet, "Probe.dll", question, "sample.dll", given=names).splitlines()
    return {name: answer for name, _, answer in (line.partition(" ") for line in lines)}


def main() -> None:
    generators = {"layout": layout_types, "dispatch": dispatch_types}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("question", choices=generators)
    parser.add_argument("count", type=int, help="types for layout, families of types for dispatch")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    definitions = list(generators[options.question](random.Random(options.seed), options.count))
    answers = ask_dotnet(options.question, definitions)
    print(f"// Generated by `generate.py {options.question} {options.count} --seed {options.seed}`.")
    print("// Each type is followed by the answer of .NET 10 on x64.")
    print(HEADER, end="")
    for name, text in definitions:
        print(f"{text} // {answers[name]}")


if __name__ == "__main__":
    main()
