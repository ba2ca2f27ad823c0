#!/usr/bin/env bash
# Rebuilds the assemblies in this folder. Needs Mono's `mcs` and `ilasm`, and the .NET 10 SDK: `dotnet` on
# PATH or in $DOTNET.
set -euo pipefail
cd "$(dirname "$0")"

dotnet=$(realpath "${DOTNET:-$(command -v dotnet)}")
compilers=("${dotnet%/*}"/sdk/10.*/Roslyn/bincore/csc.dll)
framework=("${dotnet%/*}"/packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0/*.dll)
csc() { "$dotnet" "${compilers[-1]}" -nologo -deterministic -warn:0 "-pathmap:$PWD=." "${framework[@]/#/-r:}" "$@"; }

trap 'rm -f BenchmarkDotNet.dll' EXIT
csc -target:library -out:BenchmarkDotNet.dll attributes.cs
csc -target:library -optimize+ -r:BenchmarkDotNet.dll -out:benchmarks.dll benchmarks.cs
csc -optimize- -debug:portable -out:hidden.dll hidden.cs
csc -optimize+ -debug:embedded -out:hidden_release.dll hidden.cs
csc -optimize+ -debug:embedded -unsafe -r:BenchmarkDotNet.dll -out:out_of_scope.dll out_of_scope.cs
csc -optimize+ -debug:embedded -out:async_main.dll async_main.cs
csc -optimize- -debug:embedded -unsafe -out:gaps.dll gaps.cs
mcs -out:from_mcs.exe from_mcs.cs
ilasm -quiet -output:from_ilasm.exe ../programs/layout/pack_and_size.il
