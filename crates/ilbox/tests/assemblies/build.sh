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
csc -target:library -optimize+ -debug:embedded -r:BenchmarkDotNet.dll -out:benchmark_classes.dll benchmark_classes.cs
csc -target:library -optimize+ -debug:embedded -r:BenchmarkDotNet.dll -out:benchmark_faults.dll benchmark_faults.cs
csc -optimize- -debug:portable -out:hidden.dll hidden.cs
csc -optimize+ -debug:embedded -out:hidden_release.dll hidden.cs
csc -optimize+ -debug:embedded -unsafe -r:BenchmarkDotNet.dll -out:out_of_scope.dll out_of_scope.cs
csc -optimize+ -debug:embedded -out:async_main.dll async_main.cs
csc -optimize- -debug:embedded -unsafe -out:gaps.dll gaps.cs
csc -optimize- -debug:embedded -unsafe -r:BenchmarkDotNet.dll -out:trusted/uses.dll trusted/uses.cs

# Two sources are recorded as ./program.cs, so their PDBs hold their text.
(
    cd several
    library() { csc -target:library -optimize+ "$@"; }
    library -out:Old.dll moved.cs
    library -out:New.dll moved.cs
    library -out:Early.dll -refout:lib/Early.dll early.cs
    library -out:lib/Plain.dll plain.cs
    (cd shapes && library -debug:portable -embed -r:../../BenchmarkDotNet.dll -out:../Shapes.dll program.cs)
    (cd app && csc -debug:portable -embed -r:../Shapes.dll -r:../Old.dll -r:Plain=../lib/Plain.dll -out:../App.dll program.cs)
    library -define:FORWARD -r:New.dll -out:Old.dll moved.cs
    library -r:Shapes.dll -r:../BenchmarkDotNet.dll -out:Suite.dll suite.cs
)

mcs -out:from_mcs.exe from_mcs.cs
ilasm -quiet -output:from_ilasm.exe ../programs/layout/pack_and_size.il
