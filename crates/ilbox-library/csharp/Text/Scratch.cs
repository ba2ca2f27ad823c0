// Text built off the heap, so that formatting allocates nothing but its result.
//
// The buffer is a stack, because a ToString called while formatting may format too:
//
//     int mark = Scratch.Mark();
//     try { Scratch.Append(...); return Scratch.Text(mark); }
//     finally { Scratch.Release(mark); }
//
// The `finally` is needed unless a single append, which adds nothing when it throws, comes between.
namespace System.Text;

internal static class Scratch
{
    // The length of the buffer, which is where the next append goes.
    [MethodImpl(InternalCall)] internal static extern int Mark();
    [MethodImpl(InternalCall)] internal static extern void Release(int mark);
    [MethodImpl(InternalCall)] internal static extern char CharAt(int position);
    // A new string of all that follows the mark.
    [MethodImpl(InternalCall)] internal static extern string Text(int mark);
    // Fills `count` chars from a position on.
    [MethodImpl(InternalCall)] internal static extern void CopyTo(int position, ref char destination, int count);
    // Counts what follows the mark. If there is room for that, moves it out and releases the mark.
    [MethodImpl(InternalCall)] internal static extern int Take(int mark, ref char destination, int room);

    // Null appends nothing.
    [MethodImpl(InternalCall)] internal static extern void Append(string text);
    [MethodImpl(InternalCall)] internal static extern void AppendRange(string text, int start, int count);
    [MethodImpl(InternalCall)] internal static extern void AppendChars(char[] chars, int start, int count);
    [MethodImpl(InternalCall)] internal static extern void AppendSpan(ref char start, int count);
    [MethodImpl(InternalCall)] internal static extern void AppendChar(char value, int repeats = 1);
    // Pads what follows the mark with spaces: on the left, or on the right if the width is negative.
    // Releases the mark if it throws.
    [MethodImpl(InternalCall)] internal static extern void Align(int mark, int width);

    // The format is a string, or the `length` chars at `format`.
    [MethodImpl(InternalCall)]
    internal static extern void AppendInteger(long value, TypeCode type = TypeCode.Int64, string format = null);
    [MethodImpl(InternalCall)]
    internal static extern void AppendFloat(double value, TypeCode type = TypeCode.Double, string format = null);
    [MethodImpl(InternalCall)]
    internal static extern void AppendIntegerAs(long value, TypeCode type, ref char format, int length);
    [MethodImpl(InternalCall)]
    internal static extern void AppendFloatAs(double value, TypeCode type, ref char format, int length);
}
