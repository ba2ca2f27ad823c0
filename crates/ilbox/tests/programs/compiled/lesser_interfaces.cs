// Types other than collections have .NET's interfaces too, and awkward arguments get .NET's answers.
using System;
using System.Buffers;
using System.Buffers.Text;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

Try(() => Sum('a', '\x01') + " " + Create<char>(98) + " " + int.CreateChecked('a') + " " + Bits('\x0C'));
Try(() => Create<char>(-1));
Try(() => Parse<char>("7") + " " + Parse<int>("7"));
Try(() => Convert.GetTypeCode(DateTime.MinValue) + " " + Type.GetTypeCode(typeof(DateTime)));
Try(() => Convert.ToInt32((object)DateTime.MinValue));
Try(() => Convert.ChangeType(DateTime.MinValue, typeof(string)));
Try(() => Convert.ChangeType(DateTime.MinValue, typeof(Guid)));
Try(() => Convert.ChangeType(1, typeof(DateTime)));
Try(() => Convert.ChangeType(null, TypeCode.String) ?? "null");
Try(() => Convert.ChangeType(new object(), TypeCode.Int32));
Try(() => ((IComparable)new Rune('b')).CompareTo(new Rune('a')));
Try(() => FromUtf8<Guid>("00112233-4455-6677-8899-aabbccddeeff"u8) + " " + FromUtf8<char>("é"u8));
Try(() => FromUtf8<Rune>("é"u8));
Try(() => FromUtf8<Rune>("ab"u8));
Try(() => new StandardFormat('X', 2) + " " + new StandardFormat('X'));
Try(() => Utf8Parser.TryParse("12"u8, out int value, out _, 'R') + " " + value);
Try(() => Utf8Parser.TryParse("1e2"u8, out double value, out int used, 'F') + " " + value + " " + used);
Try(() => Utf8Parser.TryParse("-Infinity,"u8, out double value, out int used) + " " + value + " " + used);
Try(() => Utf8Parser.TryParse("NaN"u8, out float value, out int used) + " " + value + " " + used);
Try(() => Utf8Parser.TryParse("NaN"u8, out decimal value, out int used) + " " + value + " " + used);
Try(() => Convert.ToInt32("+0xff", 16) + " " + Convert.ToByte("+11", 2));
Try(() => Convert.ToInt32("-1", 16));
try { Convert.ToInt32("", 16); }
catch (ArgumentOutOfRangeException) { Console.WriteLine("no digits"); }
Try(() => TimeSpan.FromHours(2).ToString(@"%h' o\'clock'\!") + DateTime.MinValue.ToString(@" ""\"""" yyyy"));
Try(() =>
{
    var grid = new short[2, 2] { { 1, 2 }, { 3, 4 } };
    var days = new DayOfWeek[2];
    Buffer.BlockCopy(grid, 0, grid, 2, 6);
    Buffer.SetByte(grid, 1, 1);
    Buffer.BlockCopy(grid, 4, days, 4, 2);
    return $"{grid[0, 0]} {grid[1, 1]} {days[1]} {Buffer.GetByte(grid, 4)} {Buffer.ByteLength(new nint[2])}";
});
Try(() => Buffer.ByteLength(new decimal[1]));
Try(() => Buffer.GetByte(new int[1], 4));
Try(() => int.Parse("1", NumberStyles.HexNumber | NumberStyles.AllowDecimalPoint));
Try(() => int.Parse("1", (NumberStyles)4096));
Try(() => double.TryParse("1", NumberStyles.HexNumber, null, out _));
Try(() => decimal.Parse("1", NumberStyles.BinaryNumber));
Try(() => new AggregateException("three", new Exception("a"), new Exception("b"), new Exception("c")));
var key = new ConsoleKeyInfo('a', ConsoleKey.A, true, false, true);
Try(() => $"{key.Modifiers} {key.GetHashCode()} {key == default}");
Try(() => new ConsoleKeyInfo('a', (ConsoleKey)300, false, false, false));
Func<ReadOnlySpan<char>, int, int, int, int, int> five = (text, a, b, c, d) => text.Length + d;
Try(() => five("ab", 0, 0, 0, 1) + " " + Make<Seek>().Wanted);
Try(() => new[] { 1, 3, 5 }.AsSpan().BinarySearch(new Seek()));
Try(() => new[] { 1, 3, 5 }.AsSpan().BinarySearch(5, new Seek()) + " " + Traced<Span<int>>() + " " + Traced<Seek>());
Try(() => Tested(new Seek(), "a") + " " + Tested(1, 2) + " " + Tested((string)null, "a"));

static string Tested<T>(T value, object other) where T : allows ref struct =>
    $"{value == null} {value is T} {other is T} {other is T same && Keep(same)}";
static bool Keep<T>(T value) where T : allows ref struct => true;
static T Make<T>() where T : new(), allows ref struct => new T();
static bool Traced<T>() where T : allows ref struct => RuntimeHelpers.IsReferenceOrContainsReferences<T>();
static T Sum<T>(T a, T b) where T : INumber<T> => a + b;
static T Create<T>(int value) where T : INumber<T> => T.CreateChecked(value);
static int Bits<T>(T value) where T : IBinaryInteger<T> => int.CreateChecked(T.PopCount(~value << 1));
static T Parse<T>(string text) where T : INumber<T> => T.Parse(text, NumberStyles.Integer, null);
static T FromUtf8<T>(ReadOnlySpan<byte> text) where T : IUtf8SpanParsable<T> => T.Parse(text, null);

static void Try(Func<object> work)
{
    try { Console.WriteLine(work()); }
    catch (Exception failure) { Console.WriteLine(failure.GetType().Name + ": " + failure.Message); }
}

ref struct Seek() : IComparable<int>, System.Collections.Generic.IComparer<int>
{
    public int Wanted = 3;

    public int CompareTo(int other) => Wanted - other;
    public int Compare(int a, int b) => a - b;
}
