// Skip and Take. However many follow one another, they make one window over the source.
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

// The positions from First to Last, both included. A Last of int.MaxValue leaves the window open.
internal readonly struct Window(int first, int last)
{
    internal readonly int First = first, Last = last;

    internal int Count(int available) => available <= First ? 0 : (available > Last ? Last + 1 : available) - First;
    internal bool Has(int offset) => offset >= 0 && (offset <= Last - First || Last == int.MaxValue);

    internal bool TryNarrow(Window inner, out Window both)
    {
        long from = (long)First + inner.First, to = Math.Min((long)First + inner.Last, Last);
        both = new((int)from, (int)to);
        return from <= to;
    }
}

internal static class Slicing
{
    internal static IEnumerable<T> Skip<T>(IEnumerable<T> source, int count)
    {
        Need(source);
        return count <= 0 && source is Query<T> ? source : Slice(source, new(Math.Max(count, 0), int.MaxValue));
    }

    internal static IEnumerable<T> Take<T>(IEnumerable<T> source, int count)
    {
        Need(source);
        return count <= 0 ? Array.Empty<T>() : Slice(source, new(0, count - 1));
    }

    internal static IEnumerable<T> Take<T>(IEnumerable<T> source, Range range)
    {
        Need(source);
        int start = range.Start.Value, end = range.End.Value;
        if (!range.Start.IsFromEnd && !range.End.IsFromEnd)
            return start < end ? Slice(source, new(start, end - 1)) : Array.Empty<T>();
        return IsEmptyArray(source)
            ? Array.Empty<T>()
            : Trimming.Between(source, range.Start.IsFromEnd ? ~start : start, range.End.IsFromEnd ? ~end : end);
    }

    internal static bool TryAt<T>(IEnumerable<T> source, Index index, out T item)
    {
        Need(source);
        if (!index.IsFromEnd) return Elements.TryAt(source, index.Value, out item);
        if (Folding.TryCount(source, out int count)) return Elements.TryAt(source, count - index.Value, out item);
        var last = new Queue<T>();
        foreach (T next in source)
        {
            last.Enqueue(next);
            if (last.Count > index.Value) last.Dequeue();
        }
        item = default;
        return last.Count == index.Value && last.TryPeek(out item);
    }

    internal static IEnumerable<T> Slice<T>(IEnumerable<T> source, Window window)
    {
        if (IsEmptyArray(source)) return Array.Empty<T>();
        if (source is Query<T> query) return query.Slice(window);
        return source is IList<T> list ? new SliceList<T>(list, window) : new SliceSequence<T>(source, window);
    }
}

internal sealed class SliceList<T>(IList<T> source, Window window) : ListQuery<T>
{
    internal override int KnownCount => window.Count(source.Count);
    internal override int CountAll() => KnownCount;
    protected override T At(int index) => source[window.First + index];
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> selector) =>
        new SelectSlice<T, TResult>(source, selector, window);
    internal override IEnumerable<T> Slice(Window inner) =>
        window.TryNarrow(inner, out Window both) ? new SliceList<T>(source, both) : Array.Empty<T>();
}

internal sealed class SliceSequence<T>(IEnumerable<T> source, Window window) : Reader<T, T>(source)
{
    public override bool MoveNext()
    {
        if (Phase != Phase.Running)
        {
            if (!Start()) return false;
            for (int skipped = 0; skipped < window.First; skipped++)
                if (!_enumerator.MoveNext()) return Finish();
        }
        if (!window.Has(_index) || !_enumerator.MoveNext()) return Finish();
        if (window.Last != int.MaxValue) _index++;
        _current = _enumerator.Current;
        return true;
    }

    internal override IEnumerable<T> Slice(Window inner) =>
        window.TryNarrow(inner, out Window both) ? new SliceSequence<T>(_source, both) : Array.Empty<T>();
    internal override List<T> ToList() => ToGrownList();
}

// The slices that need state of their own.
internal static class Trimming
{
    internal static IEnumerable<T> TakeWhile<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        foreach (T item in source)
        {
            if (!predicate(item)) break;
            yield return item;
        }
    }

    internal static IEnumerable<T> TakeWhile<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = -1;
        foreach (T item in source)
        {
            if (!predicate(item, checked(++index))) break;
            yield return item;
        }
    }

    internal static IEnumerable<T> SkipWhile<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        using IEnumerator<T> items = source.GetEnumerator();
        do { if (!items.MoveNext()) yield break; } while (predicate(items.Current));
        do yield return items.Current; while (items.MoveNext());
    }

    internal static IEnumerable<T> SkipWhile<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        using IEnumerator<T> items = source.GetEnumerator();
        int index = -1;
        do { if (!items.MoveNext()) yield break; } while (predicate(items.Current, checked(++index)));
        do yield return items.Current; while (items.MoveNext());
    }

    // A negative bound counts back from the end, as its complement: ~0 is the end itself.
    internal static IEnumerable<T> Between<T>(IEnumerable<T> source, int start, int end)
    {
        if (Folding.TryCount(source, out int count))
        {
            (start, end) = (Resolve(start, count), Resolve(end, count));
            if (start < end)
                foreach (T item in Slicing.Slice(source, new(start, end - 1))) yield return item;
            yield break;
        }
        // Elements wait here until it is certain on which side of a bound they lie.
        var held = new Queue<T>();
        foreach (T item in source)
        {
            if (checked(count++) < start) continue;
            held.Enqueue(item);
            if (start >= 0 && held.Count > ~end) yield return held.Dequeue();
            else if (start < 0 && held.Count > ~start) held.Dequeue();
        }
        if (start >= 0) yield break;
        for (count = Resolve(end, count) - Resolve(start, count); count > 0 && held.Count > 0; count--)
            yield return held.Dequeue();
    }

    private static int Resolve(int bound, int count) => bound >= 0 ? bound : Math.Max(count - ~bound, 0);

    internal static IEnumerable<T[]> Chunks<T>(T[] source, int size)
    {
        for (int at = 0; at < source.Length;)
        {
            var chunk = new T[Math.Min(size, source.Length - at)];
            Array.Copy(source, at, chunk, 0, chunk.Length);
            at += chunk.Length;
            yield return chunk;
        }
    }

    // The first chunk grows, so that a large size costs nothing on a short sequence.
    internal static IEnumerable<T[]> Chunks<T>(IEnumerable<T> source, int size)
    {
        using IEnumerator<T> items = source.GetEnumerator();
        int room = Math.Min(size, 4), count = size;
        while (count == size && items.MoveNext())
        {
            var chunk = new T[room];
            count = 0;
            do
            {
                if (count == room) Array.Resize(ref chunk, room = (int)Math.Min(size, 2L * room));
                chunk[count++] = items.Current;
            } while (count < size && items.MoveNext());
            if (count != room) Array.Resize(ref chunk, count);
            yield return chunk;
        }
    }
}
