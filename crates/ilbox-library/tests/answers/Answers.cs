// Writes the .tsv files beside it. Run it on .NET 10 with DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1.
// A float is given as the bits of a double, and `!Name` is an exception.
using System;
using System.Globalization;
using System.IO;
using System.Linq;

string[] formats = (
    "|G|G0|g3|G1|G20|R|R3|D|d7|X|x12|B|b10|E|e0|E20|F|F0|F1|F25|N|N0|n3|P|P0|C|C0|Q|F1x|"
    + "0|#|000.00|#.##|.00|0.|#,##0.0|0,000,000|#,,|0,.0|0%|0.0‰|0.00E+00|##.#e0|0E-000|(###) ##-##|"
    + "0.0;(0.0)|0;-0;zero|0;;z|;x|'a;0'#\\#\"%\"|abc|#0#.#0#|0.0.0").Split('|');
object[] numbers = {
    0, 7, -1, 25, 299, -1234567, int.MinValue, (sbyte)-128, (byte)200,
    (short)-5, (ushort)65535, uint.MaxValue, long.MinValue, ulong.MaxValue,
    0.0, -0.0, 0.5, 2.5, 0.125, 2.675, -0.004, 999.9996, 1e-5,
    0.0001, -1234567.891, 1e16, 1e17, 1e23, 5e-324, double.NaN,
    0.1f, 16777216f, 1e9f, -1.5e-7f, float.MaxValue, float.NegativeInfinity };
var random = new Random(1);
var scattered = Enumerable.Range(0, 100).SelectMany(_ => new object[] {
    BitConverter.Int64BitsToDouble(random.NextInt64()),
    BitConverter.Int32BitsToSingle(random.Next()),
    random.Next(1 << 24) / 4f });
File.WriteAllLines("format.tsv",
    numbers.Select(number => (number, formats))
        .Concat(scattered.Select(number => (number, formats: new[] { "" })))
        .SelectMany(row => row.formats.Select(format =>
            $"{(int)Convert.GetTypeCode(row.number)}\t{Bits(row.number)}\t{format}\t"
                + $"{Try(() => ((IFormattable)row.number).ToString(format, null))}")));

string[] texts = (
    "|0|-0|007| +12 |1 2|- 1|+|127|128|-129|ff|FFFFFFFF|100000000|101|2147483648|-2147483648|"
    + "18446744073709551615|18446744073709551616|1.0|1.5|.5|5.|.|1,234|,1|1e3|1E-2|1e|"
    + "1e999|1e-99999999999999999999|(5)|(5|5-|¤5|NaN|-infinity|inf|0x10|0.1|9007199254740993|٣").Split('|');
(TypeCode code, Func<string, NumberStyles, object> parse)[] parsers = {
    (TypeCode.SByte, (s, style) => sbyte.Parse(s, style)), (TypeCode.Int32, (s, style) => int.Parse(s, style)),
    (TypeCode.UInt64, (s, style) => ulong.Parse(s, style)), (TypeCode.Single, (s, style) => float.Parse(s, style)),
    (TypeCode.Double, (s, style) => double.Parse(s, style)) };
File.WriteAllLines("parse.tsv",
    from parser in parsers
    from style in new[] {
        NumberStyles.Integer, NumberStyles.Float, NumberStyles.Any, NumberStyles.HexNumber, NumberStyles.BinaryNumber }
    where parser.code < TypeCode.Single || style <= NumberStyles.Any
    from text in texts
    select $"{(int)parser.code}\t{(int)style}\t{text}\t{Try(() => Bits(parser.parse(text, style)))}");

// A checksum over every char.
(string name, Func<char, int> answer)[] questions = {
    ("GetUnicodeCategory", c => (int)char.GetUnicodeCategory(c)), ("IsWhiteSpace", c => char.IsWhiteSpace(c) ? 1 : 0),
    ("ToUpper", c => char.ToUpper(c)), ("ToLower", c => char.ToLower(c)) };
File.WriteAllLines(
    "chars.tsv",
    questions.Select(
        q => $"{q.name}\t{Enumerable.Range(0, 65536).Aggregate(0L, (sum, c) => sum * 31 + q.answer((char)c))}"));

static long Bits(object number) => number switch
{
    float or double => BitConverter.DoubleToInt64Bits(Convert.ToDouble(number)),
    ulong large => (long)large,
    _ => Convert.ToInt64(number),
};

static object Try(Func<object> attempt)
{
    try { return attempt(); }
    catch (Exception e) { return "!" + e.GetType(); }
}
