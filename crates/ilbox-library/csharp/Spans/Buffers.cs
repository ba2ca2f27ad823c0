// Arrays that are lent out and reused, and the other helpers in System.Buffers.
using System.Collections;
using System.Collections.Generic;

namespace System.Buffers;

public delegate void SpanAction<T, in TArg>(Span<T> span, TArg arg) where TArg : allows ref struct;
public delegate void ReadOnlySpanAction<T, in TArg>(ReadOnlySpan<T> span, TArg arg) where TArg : allows ref struct;

public abstract class ArrayPool<T>
{
    private static ArrayPool<T> s_shared;

    public static ArrayPool<T> Shared => s_shared ??= new BucketPool<T>(1 << 30, 32);
    public static ArrayPool<T> Create() => Create(1 << 20, 50);

    public static ArrayPool<T> Create(int maxArrayLength, int maxArraysPerBucket)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArrayLength, "maxArrayLength");
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArraysPerBucket, "maxArraysPerBucket");
        return new BucketPool<T>(maxArrayLength, maxArraysPerBucket - 1);
    }

    public abstract T[] Rent(int minimumLength);
    public abstract void Return(T[] array, bool clearArray = false);
}

// Bucket n keeps arrays of 16 << n elements: the one returned last, and up to `spares` more. Nothing is ever trimmed.
internal sealed class BucketPool<T>(int longest, int spares) : ArrayPool<T>
{
    private const int Buckets = 27;

    private readonly T[][] _newest = new T[Buckets][];
    private Stack<T[]>[] _older;

    // The bucket for a length, or -1 if the pool keeps none that long.
    private int BucketOf(int length)
    {
        int bucket = 0;
        for (; 16 << bucket < length; bucket++)
            if (16 << bucket >= longest || bucket == Buckets - 1) return -1;
        return bucket;
    }

    public override T[] Rent(int minimumLength)
    {
        if (minimumLength <= 0)
        {
            Require.NotNegative(minimumLength, "minimumLength");
            return Array.Empty<T>();
        }
        int bucket = BucketOf(minimumLength);
        if (bucket < 0) return new T[minimumLength];
        T[] array = _newest[bucket];
        _newest[bucket] = null;
        return array ?? (_older == null ? null : TakeOlder(bucket)) ?? new T[16 << bucket];
    }

    public override void Return(T[] array, bool clearArray = false)
    {
        if (array == null) throw Faults.Null("array");
        int bucket = BucketOf(array.Length);
        if (bucket < 0 || array.Length == 0) return;
        if (array.Length != 16 << bucket)
            throw new ArgumentException(
                "The buffer is not associated with this pool and may not be returned to it.", "array");
        if (clearArray) Vm.ClearElements(array, 0, array.Length);
        if (_newest[bucket] != null) KeepOlder(bucket, _newest[bucket]);
        _newest[bucket] = array;
    }

    private T[] TakeOlder(int bucket) => _older[bucket]?.Count > 0 ? _older[bucket].Pop() : null;

    private void KeepOlder(int bucket, T[] array)
    {
        Stack<T[]> older = (_older ??= new Stack<T[]>[Buckets])[bucket] ??= new();
        if (older.Count < spares) older.Push(array);
    }
}

// .NET picks one of many vectorised classes. This one is searched in order.
public class SearchValues<T>
{
    private readonly T[] _values;

    internal SearchValues(ReadOnlySpan<T> values) => _values = values.ToArray();
    internal ReadOnlySpan<T> Values => ReadOnlySpan<T>.Borrow(_values);
    public bool Contains(T value) => Holds(value);
    internal virtual bool Holds(T value) => SpanSearch.IndexOf(Values, value) >= 0;
}

internal sealed class TextSearchValues(ReadOnlySpan<string> values, StringComparison comparison)
    : SearchValues<string>(values)
{
    internal override bool Holds(string value) =>
        SpanSearch.IndexOf(Values, value, StringComparer.FromComparison(comparison)) >= 0;

    internal int FindIn(ReadOnlySpan<char> text)
    {
        int first = -1;
        foreach (string value in Values) first = (int)Math.Min((uint)first, (uint)text.IndexOf(value, comparison));
        return first;
    }
}

public static class SearchValues
{
    public static SearchValues<byte> Create(ReadOnlySpan<byte> values) => new(values);
    public static SearchValues<char> Create(ReadOnlySpan<char> values) => new(values);
    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType) =>
        new TextSearchValues(values, comparisonType);
}
