#!/usr/bin/env python3
"""Expands the templates, and prints every source file of the library, for mscorlib.csproj.

A `.cs.in` file is a template. Its `//|` lines are a table, and the rest is compiled once for each
row, with `$column` replaced. A `//+` line continues the row above it.

The order of the files is that of a partial type's members, so it must be the same on every machine.
"""

import argparse
import re
import string
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent


def expand(template: Path, directory: Path) -> Iterator[Path]:
    """Writes one source file for each row of a template's table."""
    text = template.read_text(encoding="utf-8")
    table = re.findall(r"^//\|(.*)", re.sub(r"\n//\+ *", " ", text), re.M)
    columns, *rows = [[cell.strip() for cell in row.split("|")] for row in table]
    for number, row in enumerate(rows):
        source = directory / f"{template.parent.name}.{template.stem}.{number}.cs"
        body = string.Template(text).substitute(dict(zip(columns, row, strict=True)))
        expansion = f'#line 1 "{template}"\n{body}'
        # Touching a file that has not changed would make an editor load the project again.
        if not source.exists() or source.read_text(encoding="utf-8") != expansion:
            source.write_text(expansion, encoding="utf-8")
        yield source


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("directory", type=Path, help="where to write the expansions")
    directory: Path = parser.parse_args().directory
    directory.mkdir(parents=True, exist_ok=True)
    sources = sorted(HERE.glob("**/*.cs"))
    for template in sorted(HERE.glob("**/*.cs.in")):
        sources += expand(template, directory)
    print(*sources, sep="\n")


if __name__ == "__main__":
    main()
