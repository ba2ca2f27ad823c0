// Where Span<T> and ReadOnlySpan<T> differ, and the helpers that keep both short.
namespace System;

public readonly ref partial struct Span<T>
{
    private static Span<T> OverCovariant(T[] array, int start, int length) => throw new ArrayTypeMismatchException();

    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new(ref span._reference, span._length);
    public void Clear() => Fill(default);

    public void Fill(T value)
    {
        int length = _length;
        if (length == 0) return;
        _reference = value;
        // Doubling what is filled takes few calls, where a loop would take a few instructions an element.
        for (int done = 1, step; done < length; done += step)
        {
            step = done < length - done ? done : length - done;
            Unchecked.Copy(ref _reference, ref Unchecked.Add(ref _reference, done), step);
        }
    }
}

public readonly ref partial struct ReadOnlySpan<T>
{
    // .NET points into the array itself. Here that would let IL store any object in a string[].
    private static ReadOnlySpan<T> OverCovariant(T[] array, int start, int length) =>
        Borrow(Spans.ToArray(ref Unchecked.Add(ref Unchecked.VectorData(array), start), length));

    // A copy, for the same reason.
    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) where TDerived : class, T
    {
        T[] copy = items._length == 0 ? Array.Empty<T>() : new T[items._length];
        for (int i = 0; i < copy.Length; i++) copy[i] = items[i];
        return Borrow(copy);
    }
}

internal static class Spans
{
    internal static Exception OutOfRange(string name = null) => new ArgumentOutOfRangeException(name);
    internal static Exception TooShort() => new ArgumentException("Destination is too short.", "destination");

    internal static bool IsCovariant<T>(T[] array) => Vm.TypeOf(array) != HandleOfVector<T>();

    [IL("ldtoken !!0[]", "ldfld native int System.RuntimeTypeHandle::_value", "ret")]
    private static extern IntPtr HandleOfVector<T>();

    // The first of `length` values that lie inside `data`, or inside the `.data` that it starts.
    // The compiler has checked that both types are mere bytes.
    internal static ref T Within<TData, T>(ref TData data, int length)
    {
        if (Unsafe.IsNullRef(ref data)) throw new NullReferenceException();
        long bytes = (long)length * Unsafe.SizeOf<T>();
        if (length < 0) throw OutOfRange();
        if (bytes > Unsafe.SizeOf<TData>() && bytes > Vm.DataLeft(ref data))
            throw Vm.Refuse("spans that reach past the field or variable whose address they are given");
        return ref Unchecked.InlineFirst<TData, T>(ref data);
    }

    internal static T[] ToArray<T>(ref T start, int length)
    {
        if (length == 0) return Array.Empty<T>();
        var copy = new T[length];
        Unchecked.Copy(ref start, ref Unchecked.VectorData(copy), length);
        return copy;
    }

    internal static string Describe<T>(string kind, ref T start, int length) =>
        Vm.IsAssignable<T, char>()
            ? NewText(ref AsChar(ref start), length)
            : "System." + kind + "<" + typeof(T).Name + ">[" + length + "]";

    internal static string NewText(ref char start, int length)
    {
        if (length == 0) return "";
        string text = Vm.NewString(length);
        Unchecked.Copy(ref start, ref Unchecked.StringData(text), length);
        return text;
    }

    // A new string, and its chars for the caller to fill.
    internal static string BlankText(int length, out Span<char> chars)
    {
        string text = length == 0 ? "" : Vm.NewString(length);
        chars = new(ref Unchecked.StringData(text), length);
        return text;
    }

    [IL("ldarg.0", "ldarg.1", "clt.un", "ret")]
    internal static extern bool IsBefore<T>(ref T left, ref T right);

    // The verifier accepts this only when T is char.
    [IL("ldarg.0", "ret")]
    internal static extern ref char AsChar<T>(ref T value);
}
