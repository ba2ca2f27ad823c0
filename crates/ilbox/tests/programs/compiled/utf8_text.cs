// Encodings, on good text and bad.
using System;
using System.Buffers;
using System.Buffers.Text;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.Unicode;

var random = new Random(3);
byte[] interesting = [0x41, 0x80, 0xBF, 0xC0, 0xC2, 0xE0, 0xA0, 0xED, 0x9F, 0xF0, 0x90, 0xF4, 0x8F, 0xF5, 0xD8, 0xDC];
for (int i = 0; i < 40; i++)
{
    byte[] bytes = random.GetItems(interesting, random.Next(9));
    string base64 = Convert.ToBase64String(bytes);
    Console.WriteLine(
        $"{Convert.ToHexString(bytes)} {Units(Encoding.UTF8.GetString(bytes))} "
            + $"{Units(Encoding.Unicode.GetString(bytes))} {Encoding.ASCII.GetString(bytes)} "
            + $"{base64} {Convert.FromBase64String(base64).SequenceEqual(bytes)} "
            + $"{Utf8.IsValid(bytes)} {Ascii.IsValid(bytes)}");
}
foreach (Encoding encoding in (Encoding[])[Encoding.UTF8, Encoding.ASCII, Encoding.Latin1, Encoding.Unicode])
    Console.WriteLine(
        $"{Convert.ToHexString(encoding.GetBytes("aé€😀\ud800z"))} "
            + $"{encoding.GetMaxByteCount(10)} {encoding.GetMaxCharCount(9)}");
Span<byte> buffer = new byte[40];
Console.WriteLine(
    Utf8.TryWrite(buffer, $"é{12,4}|{1.5m:F2}|{"x"u8}|{DayOfWeek.Monday}|{"s",-3}|", out int written) + " "
        + Encoding.UTF8.GetString(buffer[..written]));
Console.WriteLine(Utf8.TryWrite(buffer[..2], $"{123}", out written) + " " + written);
Console.WriteLine(Utf8Formatter.TryFormat(255, buffer, out written, new StandardFormat('X', 4))
    + Encoding.UTF8.GetString(buffer[..written]));
Console.WriteLine(Utf8Parser.TryParse("-12.5e1;x"u8, out double real, out int used)
    + $" {real} {used} {Utf8Parser.TryParse("x"u8, out long none, out used)} {used}");
Console.WriteLine(
    double.Parse("2.5"u8) + " " + Ascii.EqualsIgnoreCase("Host"u8, "hOST") + " " + "  a b "u8.Trim((byte)' ').Length);
foreach (string bad in (string[])["A", "AA=A", "A===", "QQ= ="])
    Console.Write(Convert.TryFromBase64String(bad, buffer, out written) + $"{written} ");
try { Encoding.UTF8.GetBytes("abc", buffer[..2]); } catch (ArgumentException e) { Console.WriteLine(e.ParamName); }
var id = new Guid(Convert.FromHexString("000102030405060708090A0B0C0D0E0F"));
Console.WriteLine(id + " " + Convert.ToHexString(id.ToByteArray()));

static string Units(string text) => string.Join(".", text.Select(c => ((int)c).ToString("x")));
