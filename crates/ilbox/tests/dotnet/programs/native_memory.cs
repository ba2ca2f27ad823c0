// Memory that is not the heap's: stackalloc across calls and exceptions, NativeMemory and Marshal, and null pointers.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Meter;

unsafe
{
    long total = 0;
    for (int i = 0; i < 1000; i++)
    {
        byte* fresh = stackalloc byte[100];
        total += fresh[99]++ + 1;
    }
    Print(total, Thrown(() => Nested(3, throwsAt: 1)), Nested(50, throwsAt: -1));

    var pairs = (Pair*)NativeMemory.AlignedAlloc(64, 64);
    NativeMemory.Clear(pairs, 64);
    pairs[1].Second = 5;
    pairs[2] = pairs[1];
    pairs[2].Bump();
    Marshal.StructureToPtr(pairs[2], (nint)pairs, false);
    Print((long)pairs % 64, pairs->First, pairs[2].ToString(), Marshal.PtrToStructure<Pair>((nint)pairs).Second);
    Print(Marshal.SizeOf<Pair>(), Marshal.SizeOf<bool>(), Marshal.PtrToStringUTF8(Marshal.StringToCoTaskMemUTF8("é")));
    NativeMemory.AlignedFree(pairs);

    delegate* unmanaged<int, int> twice = &Pair.Twice;
    var table = stackalloc delegate*<int, int>[] { &Math.Abs };
    Print(twice(4), table[0](-7));

    object box = new Pair();
    Unsafe.Unbox<Pair>(box).Second = 9;
    Print(Unsafe.As<Pair, long>(ref Unsafe.Unbox<Pair>(box)), Unsafe.As<StrongBox<long>>(box).Value);

    Print(Thrown(() => Escaped = ((int*)null)[2]), Thrown(() => ((Pair*)null)->Second = 1));
    Print(Thrown(() => Unsafe.NullRef<int>() = 1), Thrown(() => Unsafe.InitBlock((byte*)8, 0, 4)));
    Print(Descend(1000));
}

// What each leaf took is free again for the next, which is deeper.
static int Descend(int depth) => depth == 0 ? 0 : Leaf() + Descend(depth - 1);

[MethodImpl(MethodImplOptions.NoInlining)]
static int Leaf()
{
    Span<byte> large = stackalloc byte[100_000];
    return large[^1] + 1;
}

static int Nested(int depth, int throwsAt)
{
    Span<int> own = stackalloc int[depth];
    own.Fill(depth);
    int sum = depth == throwsAt ? throw new InvalidOperationException() : depth == 0 ? 0 : Nested(depth - 1, throwsAt);
    foreach (int each in own) sum += each;
    return sum;
}

struct Pair
{
    public int First, Second;
    public void Bump() => First++;
    [UnmanagedCallersOnly] public static int Twice(int number) => 2 * number;
}
