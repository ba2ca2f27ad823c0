// Marshal, on structs and classes whose fields need converting.
using System;
using System.Linq;
using System.Runtime.InteropServices;
using static Meter;

Type[] types = [typeof(Flags), typeof(Wide), typeof(Table), typeof(Base), typeof(Derived), typeof(Union)];
Print(types.Select(Marshal.SizeOf));
Print(Marshal.OffsetOf<Flags>("Small"), Marshal.OffsetOf<Table>("Inner"), Marshal.OffsetOf<Derived>("Extra"));
Print(Thrown(() => Marshal.OffsetOf<Flags>("None")), Thrown(() => RoundTrip(new object())));
Print(new[] { typeof(Unfit), typeof(string) }.Select(type => Thrown(() => Marshal.SizeOf(type)).Split(':')[0]));

var flags = new Flags { Tag = 7, Large = true, Small = true, Letter = 'x', Day = DayOfWeek.Friday };
var table = new Table { Code = "abcdef", Rows = [flags, default], Numbers = [1, 2, 3, 4], Inner = new() { Id = 9 } };
Check("flags", flags, it => (it.Large, it.Small, it.Letter, it.Day));
Check("wide", new Wide { Letter = 'é', Name = "too long" }, it => (it.Letter, it.Name));
Check("union", new Union { Number = 256 }, it => (it.IsSet, it.Number));
Check("class", new Derived { Id = 1, Extra = true }, it => (it.Id, it.Extra));
Check("table", table, it => (it.Code, it.Numbers, it.Rows[0].Letter, it.Inner.Id));
Check("empty table", new Table(), it => (it.Code, it.Numbers, it.Inner?.Id));
Print(Thrown(() => RoundTrip(table with { Numbers = [1] })));
Texts texts = RoundTrip(new Texts { Narrow = "né", Wide = "wé" }).Copy;
Print(texts.Narrow, texts.Wide, texts.None);

static void Check<T>(string name, T value, Func<T, object> parts)
{
    Print(name, RoundTrip(value).Bytes, parts(RoundTrip(value).Copy));
    Show(name, () => RoundTrip(value).Bytes);
}

static unsafe (string Bytes, T Copy) RoundTrip<T>(T value)
{
    byte* native = stackalloc byte[200];
    Marshal.StructureToPtr(value, (nint)native, false);
    Marshal.StructureToPtr(value, (nint)native, true);
    var bytes = new Span<byte>(native, Marshal.SizeOf<T>());
    var result = (Convert.ToHexString(bytes), Marshal.PtrToStructure<T>((nint)native));
    Marshal.DestroyStructure<T>((nint)native);
    return result;
}

struct Flags
{
    public byte Tag;
    public bool Large;
    [MarshalAs(UnmanagedType.U1)] public bool Small;
    public char Letter;
    public DayOfWeek Day;
}

[StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode, Pack = 1)]
struct Wide
{
    public byte Tag;
    public char Letter;
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string Name;
}

struct Table
{
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 5)] public string Code;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public Flags[] Rows;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public short[] Numbers;
    public Base Inner;
}

struct Texts
{
    public string Narrow, None;
    [MarshalAs(UnmanagedType.LPWStr)] public string Wide;
}

[StructLayout(LayoutKind.Explicit, Size = 12)]
struct Union
{
    [FieldOffset(4)] public bool IsSet;
    [FieldOffset(4)] public int Number;
}

[StructLayout(LayoutKind.Sequential)]
class Base
{
    public long Id;
    public byte Tag;
}

[StructLayout(LayoutKind.Sequential)]
class Derived : Base
{
    public bool Extra;
}

struct Unfit
{
    public int[] Numbers;
}
