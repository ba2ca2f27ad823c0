// In explicit layout a managed pointer may share its bytes with another one, and the collector moves it once.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Try("two names for a span", Spans);
Try("two names for a ref field", Pointers);
Try("a span beside a reference", Beside);
Try("a ref field that a constructor leaves", () => Unsafe.IsNullRef(ref new Cursor(true).At) ? 1 : 0);

static void Try(string label, Func<int> work) => Console.WriteLine($"{label}: {work()}");

static int Spans()
{
    var twins = new TwinSpans { A = new[] { 1, 2, 3 }.AsSpan(1) };
    GC.Collect();
    return twins.B[1] * twins.B.Length;
}

static int Pointers()
{
    var twins = new TwinPointers { Inner = new Cursor(ref new[] { 4, 5 }[1]) };
    GC.Collect();
    return twins.At;
}

static int Beside()
{
    var both = new Both { Name = new string('a', 3), Items = new[] { 7 } };
    GC.Collect();
    return both.Name.Length + both.Items[0] + Unsafe.SizeOf<Both>();
}

ref struct Cursor
{
    public ref int At;
    public Cursor(ref int at) => At = ref at;
    public Cursor(bool unused) { }
}

[StructLayout(LayoutKind.Explicit)]
ref struct TwinSpans { [FieldOffset(0)] public Span<int> A; [FieldOffset(0)] public Span<int> B; }
[StructLayout(LayoutKind.Explicit)]
ref struct TwinPointers { [FieldOffset(0)] public Cursor Inner; [FieldOffset(0)] public ref int At; }
[StructLayout(LayoutKind.Explicit)]
ref struct Both
{
    [FieldOffset(16)] public string Name;
    [FieldOffset(0)] public Span<int> Items;
    [FieldOffset(24)] public byte Tag;
}
