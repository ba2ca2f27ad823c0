using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[assembly: AssemblyVersion("1.2.3.4")]
[assembly: TypeForwardedTo(typeof(Environment))]

namespace Outer;

public static class Native
{
    [DllImport("libc", EntryPoint = "abs")]
    public static extern int Magnitude(int number);

    public static ReadOnlySpan<byte> Primes => [2, 3, 5, 7, 11];

    // The tests find this body, and the offsets below, by their numbers.
    public static int Marked() => 0x12345678;

    [StructLayout(LayoutKind.Explicit)]
    public struct Inner
    {
        [FieldOffset(0x1234)] public int First;
        [FieldOffset(0x2340)] public int Second;
    }
}
