// Interpolation, TryFormat and composite formats.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

var point = new Point(3, -4);
Console.WriteLine(
    $"{point} {point:x} |{point,12}| {1234567.891:N2} {0.256:P1} {255:X4} {255:b} {1e-7:E2} {42:D6} {12.5:C}");
Span<char> buffer = new char[64];
Console.WriteLine(
    buffer.TryWrite($"{point}:{3.14159:F2}:{true}:{'c'}", out int written) + " " + buffer[..written].ToString());
Console.WriteLine(buffer[..3].TryWrite(CultureInfo.InvariantCulture, $"{123456}", out written) + " " + written);
Console.WriteLine(
    string.Create(8, 0xBEEF, static (span, value) => { span.Fill('0'); value.TryFormat(span[4..], out _, "X"); }));
Console.WriteLine(string.Create(CultureInfo.InvariantCulture, $"{1.5,6:0.00}|{(int?)null}|{DayOfWeek.Monday:D}"));
FormattableString query = $"select {1} from {"t",4}";
Console.WriteLine($"{query.Format} {query.ArgumentCount} {FormattableString.Invariant(query)}");
var text = new StringBuilder(16);
text.Append($"{point,-10}|").AppendLine($"{7:000}").AppendJoin(", ", 1, 2, 3).Append('-', 3)
    .AppendFormat("{0:F1}/{1}", 2.25, "x");
text.Insert(0, ">> ").Replace("--", "=").Append("span".AsSpan(1)).AppendJoin('+', new List<int> { 4, 5 });
text.Length--;
foreach (ReadOnlyMemory<char> chunk in text.GetChunks()) Console.Write(chunk.Span);
Console.WriteLine();
text.CopyTo(3, buffer, 5);
Console.WriteLine(buffer[..5].ToString() + text[^1] + text.Equals("no".AsSpan()));
Console.WriteLine(string.Format("{0} {1} {2} {3}", 1, 'b', 3.0, "d"));
Console.WriteLine("{0}-{1}-{2}-{3}-{4}", 1, 2, 3, 4, 5);
Console.WriteLine($"""
    raw "{point.X}" and {TimeSpan.FromMilliseconds(83_500):mm\:ss\.fff} {TimeSpan.FromSeconds(90)}
    """);
Console.WriteLine(
    "a\r\nb".ReplaceLineEndings("|") + "Title".ToUpperInvariant().PadLeft(8, '.') + char.IsAsciiHexDigit('f'));
var format = CompositeFormat.Parse("{0,4}:{1:F1}");
Console.WriteLine(string.Format(null, format, 7, 0.25));
Console.Out.WriteLine("done".AsSpan());

readonly struct Point(int x, int y) : ISpanFormattable
{
    public int X => x;

    public bool TryFormat(
        Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider? provider) =>
        format is "x"
            ? x.TryFormat(destination, out written)
            : destination.TryWrite(provider, $"({x}, {y})", out written);

    public string ToString(string? format, IFormatProvider? provider) => $"({x}, {y})";
}
