#!/usr/bin/env bash
# Rebuilds manifest.dll. Needs the .NET 10 SDK: `dotnet` on PATH or in $DOTNET.
set -euo pipefail
cd "$(dirname "$0")"

dotnet=$(realpath "${DOTNET:-$(command -v dotnet)}")
compilers=("${dotnet%/*}"/sdk/10.*/Roslyn/bincore/csc.dll)
framework=("${dotnet%/*}"/packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0/*.dll)
csc() { "$dotnet" "${compilers[-1]}" -nologo -deterministic -warn:0 "${framework[@]/#/-r:}" "$@"; }

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
csc "-out:$work/messages.dll" messages.cs
echo '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"10.0.0"}}}' >"$work/messages.runtimeconfig.json"
"$dotnet" "$work/messages.dll" "$work/Messages.resources"
# The standard public key of ECMA-335.
printf '\0\0\0\0\0\0\0\0\4\0\0\0\0\0\0\0' >"$work/standard.snk"
csc -target:library -optimize+ -delaysign+ "-keyfile:$work/standard.snk" "-resource:$work/Messages.resources" \
    -out:manifest.dll manifest.cs
