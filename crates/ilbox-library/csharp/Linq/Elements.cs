// Picking one element out of a sequence.
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

internal static class Elements
{
    internal static bool TryAt<T>(IEnumerable<T> source, int index, out T item)
    {
        Need(source);
        item = default;
        if (index < 0) return false;
        if (source is Query<T> query) return query.TryAt(index, out item);
        if (source is not IList<T> list) return TryAt(new Cursor<T>(source, false), index, out item);
        if (index >= list.Count) return false;
        item = list[index];
        return true;
    }

    internal static bool TryAt<T>(Cursor<T> cursor, int index, out T item)
    {
        try
        {
            bool found;
            do found = cursor.MoveNext(); while (found && index-- > 0);
            item = found ? cursor.Current : default;
            return found;
        }
        finally { cursor.Dispose(); }
    }

    // A list's own exception names the index.
    internal static T At<T>(IEnumerable<T> source, int index) =>
        source is IList<T> list ? list[index]
            : TryAt(source, index, out T item) ? item
            : throw Collections.Faults.OutOfRange("index");

    // The last element is 1 from the end.
    internal static bool TryFromEnd<T>(IEnumerable<T> source, int distance, out T item)
    {
        if (Folding.TryCount(source, out int count)) return TryAt(source, count - distance, out item);
        item = default;
        if (distance == 0) return false;
        var latest = new Queue<T>();
        foreach (T next in source)
        {
            if (latest.Count == distance) latest.Dequeue();
            latest.Enqueue(next);
        }
        return latest.Count == distance && latest.TryDequeue(out item);
    }

    internal static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T item)
    {
        Need(source, predicate, "predicate");
        return TryMatch(new(source), predicate, 0, out item);
    }

    internal static bool TryMatch<T>(Cursor<T> cursor, Func<T, bool> predicate, int skip, out T match)
    {
        foreach (T item in cursor)
        {
            if (!predicate(item) || skip-- > 0) continue;
            match = item;
            return true;
        }
        match = default;
        return false;
    }

    internal static bool TryLast<T>(IEnumerable<T> source, out T item)
    {
        Need(source);
        if (source is Query<T> query) return query.TryLast(out item);
        return source is IList<T> list
            ? TryAt(list, list.Count - 1, out item)
            : TryLast(new Cursor<T>(source, false), null, out item);
    }

    internal static bool TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T item)
    {
        Need(source, predicate, "predicate");
        return source is IList<T> list
            ? TryLastIn(list, predicate, out item)
            : TryLast(new Cursor<T>(source, false), predicate, out item);
    }

    internal static bool TryLastIn<T>(IList<T> list, Func<T, bool> predicate, out T match)
    {
        for (int i = list.Count - 1; i >= 0; i--)
            if (predicate(match = list[i])) return true;
        match = default;
        return false;
    }

    // A null predicate matches everything.
    internal static bool TryLast<T>(Cursor<T> cursor, Func<T, bool> predicate, out T match)
    {
        bool found = false;
        match = default;
        foreach (T item in cursor)
            if (predicate == null || predicate(item)) (match, found) = (item, true);
        return found;
    }

    internal static bool TrySingle<T>(IEnumerable<T> source, out T item)
    {
        Need(source);
        if (source is IList<T> list) return list.Count > 1 ? throw Several(false) : TryAt(list, 0, out item);
        using IEnumerator<T> items = source.GetEnumerator();
        bool found = items.MoveNext();
        item = found ? items.Current : default;
        return found && items.MoveNext() ? throw Several(false) : found;
    }

    internal static bool TrySingle<T>(IEnumerable<T> source, Func<T, bool> predicate, out T match)
    {
        Need(source, predicate, "predicate");
        bool found = false;
        match = default;
        foreach (T item in new Cursor<T>(source))
            if (predicate(item)) (match, found) = found ? throw Several(true) : (item, true);
        return found;
    }
}
