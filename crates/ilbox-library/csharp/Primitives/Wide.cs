// The bindings for numbers of 128 bits. Each number is passed as its high and low halves. The low half
// of a result is returned, or after Parse is in Number.Parsed, and the high half waits in Wide.High.
using System.Globalization;

namespace System.Numerics;

internal static class Wide
{
    [MethodImpl(InternalCall)] internal static extern ulong High();
    [MethodImpl(InternalCall)] internal static extern ulong Multiply(ulong highA, ulong lowA, ulong highB, ulong lowB);
    // Both are unsigned.
    [MethodImpl(InternalCall)] internal static extern ulong Divide(ulong highA, ulong lowA, ulong highB, ulong lowB);
    // Saturates.
    [MethodImpl(InternalCall)] internal static extern ulong FromFloat(double value, bool isSigned);
    [MethodImpl(InternalCall)] internal static extern double ToFloat(ulong high, ulong low, bool isSigned);
    [MethodImpl(InternalCall)]
    internal static extern void Append(ulong high, ulong low, ref char format, int length, bool isSigned);
    [MethodImpl(InternalCall)]
    internal static extern bool Parse(ref char text, int length, NumberStyles style, bool throws, bool isSigned);
}

internal static class Decimals
{
    [MethodImpl(InternalCall)] internal static extern ulong Add(ulong highA, ulong lowA, ulong highB, ulong lowB);
    [MethodImpl(InternalCall)] internal static extern ulong Multiply(ulong highA, ulong lowA, ulong highB, ulong lowB);
    [MethodImpl(InternalCall)] internal static extern ulong Divide(ulong highA, ulong lowA, ulong highB, ulong lowB);
    [MethodImpl(InternalCall)] internal static extern ulong Remainder(ulong highA, ulong lowA, ulong highB, ulong lowB);
    [MethodImpl(InternalCall)] internal static extern int Compare(ulong highA, ulong lowA, ulong highB, ulong lowB);
    [MethodImpl(InternalCall)]
    internal static extern ulong Round(ulong high, ulong low, int places, MidpointRounding mode);
    // Drops trailing zeros.
    [MethodImpl(InternalCall)] internal static extern ulong Trim(ulong high, ulong low);
    [MethodImpl(InternalCall)] internal static extern ulong FromFloat(double value, int significantDigits);
    [MethodImpl(InternalCall)] internal static extern double ToFloat(ulong high, ulong low);
    [MethodImpl(InternalCall)] internal static extern void Append(ulong high, ulong low, ref char format, int length);
    [MethodImpl(InternalCall)]
    internal static extern bool Parse(ref char text, int length, NumberStyles style, bool throws);
}
