#!/usr/bin/env bash
# Rebuilds the assemblies in this folder. Needs the .NET 10 SDK: `dotnet` on PATH or in $DOTNET.
set -euo pipefail
cd "$(dirname "$0")"

dotnet=$(realpath "${DOTNET:-$(command -v dotnet)}")
compilers=("${dotnet%/*}"/sdk/10.*/Roslyn/bincore/csc.dll)
framework=("${dotnet%/*}"/packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0/*.dll)
csc() {
    "$dotnet" "${compilers[-1]}" -nologo -deterministic -warn:0 -optimize+ -debug:embedded -embed \
        "-pathmap:$PWD=." "${framework[@]/#/-r:}" "$@"
}

for source in *.cs; do
    csc "-out:${source%.cs}.dll" "$source"
done
csc -out:two_files/shop.dll two_files/*.cs
