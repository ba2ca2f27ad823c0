// A little of many of the framework's assemblies, with the bytes that optimised library code allocates.
using System;
using System.Collections.Frozen;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Numerics;
using System.Runtime.Intrinsics;
using System.Text;
using System.Text.Json.Nodes;
using System.Text.RegularExpressions;
using System.Xml.Linq;
using static Meter;

string[] words = "the quick brown fox jumps over the lazy dog".Split(' ');
Both("linq", () => words.GroupBy(word => word.Length).OrderBy(group => group.Key).Select(Enumerable.Count).ToList());
Both("immutable", () => words.ToImmutableSortedSet().Remove("fox").Add("cat"));
Both("frozen", () => Enumerable.Range(0, 40).ToFrozenDictionary(number => number * 7)[14]);
Both("numbers", () => (BigInteger.Pow(7, 80) % 1000003, 1m / 3, (Half)0.1, UInt128.MaxValue / 3, Math.Pow(2, 0.5)));
Both("formats", () => $"{1234.5678:N2} {255:X4} {new DateTime(2024, 2, 29):F} {DayOfWeek.Friday} {(int?)3}");
Both("boxes", () => new StringBuilder().Append((object)3).AppendFormat("{0:x} {1}", 255, 2.5).ToString());
Both("comparers", () => (Comparer<int?>.Default.Compare(1, 2), words.Select(word => (word, 1)).Distinct().Count()));
Both("vectors", () => (Vector128.Create(1, 2, 3, 4) * 2, Vector256.Sum(Vector256.Create(1.5)), Vector3.One.Length()));
Both("json", () => JsonNode.Parse("""{"a": [1, 2.5, "x\n"]}""").ToJsonString());
Print(new JsonObject { ["a"] = new JsonArray(1, 2) }.ToJsonString());
Print(CodePagesEncodingProvider.Instance.GetEncoding(1252).GetBytes("€"));
Print(Enumerable.Range(1, 30).Select(x => (Math.Asinh(x), Math.Acosh(x), Math.Atanh(x / 100.0), MathF.Cbrt(x))));
Both("xml", () => XDocument.Parse("<a x='1'><b>t</b></a>").ToString(SaveOptions.DisableFormatting));
Both("uri", () => new Uri("https://example.test/a/../b?q=1").AbsolutePath);
var digits = new Regex(@"\d+");
Both("regex", () => digits.Replace("a1b22", match => $"<{match.Length}>"));
Both("gzip", () =>
{
    var packed = new MemoryStream();
    using (var packer = new GZipStream(packed, CompressionLevel.Optimal, leaveOpen: true)) packer.Write(new byte[1000]);
    packed.Position = 0;
    return new StreamReader(new GZipStream(packed, CompressionMode.Decompress)).ReadToEnd().Length;
});
