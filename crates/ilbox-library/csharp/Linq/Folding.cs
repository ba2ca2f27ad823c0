// The operators that reduce a sequence to one value. Those that read it through a Cursor are the ones
// for which .NET makes no enumerator over an array or a list.
using System.Collections;
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

internal enum Fold { Sum, Average, Min, Max }

internal static class Folding
{
    internal static bool TryCount<T>(IEnumerable<T> source, out int count)
    {
        Need(source);
        int known = source is ICollection<T> typed ? typed.Count
            : source is Query<T> query ? query.KnownCount
            : source is ICollection untyped ? untyped.Count
            : -1;
        count = known < 0 ? 0 : known;
        return known >= 0;
    }

    internal static int Count<T>(IEnumerable<T> source) =>
        source is Query<T> query ? query.CountAll()
            : TryCount(source, out int count) ? count
            : checked((int)LongCount(source));

    internal static long LongCount<T>(IEnumerable<T> source)
    {
        Need(source);
        long count = 0;
        using IEnumerator<T> items = source.GetEnumerator();
        while (items.MoveNext()) count++;
        return count;
    }

    internal static long Count<T>(IEnumerable<T> source, Func<T, bool> predicate, bool direct)
    {
        Need(source, predicate, "predicate");
        long count = 0;
        foreach (T item in new Cursor<T>(source, direct))
            if (predicate(item)) count++;
        return count;
    }

    internal static bool Any<T>(IEnumerable<T> source)
    {
        if (TryCount(source, out int count)) return count > 0;
        if (source is Query<T> query) return query.TryAt(0, out _);
        using IEnumerator<T> items = source.GetEnumerator();
        return items.MoveNext();
    }

    internal static bool All<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        Need(source, predicate, "predicate");
        foreach (T item in new Cursor<T>(source))
            if (!predicate(item)) return false;
        return true;
    }

    internal static bool Contains<T>(IEnumerable<T> source, T value, IEqualityComparer<T> comparer)
    {
        Need(source);
        foreach (T item in new Cursor<T>(source))
            if (comparer == null ? Defaults.Equal(item, value) : comparer.Equals(item, value)) return true;
        return false;
    }

    internal static bool SequenceEqual<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        NeedBoth(first, second);
        if (first is ICollection<T> some && second is ICollection<T> others && some.Count != others.Count) return false;
        bool direct = first is IList<T> && second is IList<T>;
        using Cursor<T> a = new(first, direct), b = new(second, direct);
        while (a.MoveNext())
            if (!b.MoveNext()
                || !(comparer == null ? Defaults.Equal(a.Current, b.Current) : comparer.Equals(a.Current, b.Current)))
            {
                return false;
            }
        return !b.MoveNext();
    }

    internal static T Aggregate<T>(IEnumerable<T> source, Func<T, T, T> func)
    {
        Need(source, func, "func");
        using Cursor<T> cursor = new(source);
        T value = cursor.MoveNext() ? cursor.Current : throw NoElements();
        while (cursor.MoveNext()) value = func(value, cursor.Current);
        return value;
    }

    internal static TValue Aggregate<T, TValue>(IEnumerable<T> source, TValue value, Func<TValue, T, TValue> func)
    {
        Need(source, func, "func");
        foreach (T item in new Cursor<T>(source)) value = func(value, item);
        return value;
    }
}

// Min and Max of any type: the first of the best, with nulls passed over. `sign` is -1 for Min and 1 for Max.
internal static class Extremes
{
    private static bool Beats<T>(T x, T y, IComparer<T> comparer, int sign) =>
        Math.Sign(Ordering.Compare(comparer, x, y)) == sign;

    private static T OfNothing<T>() => default(T) == null ? default : throw NoElements();

    internal static T Of<T>(IEnumerable<T> source, IComparer<T> comparer, int sign)
    {
        Need(source);
        (T best, bool found) = (default(T), false);
        foreach (T item in new Cursor<T>(source, comparer == null && !Vm.IsEnum<T>() && Ordering.IsInteger<T>()))
            if (item != null && (!found || Beats(item, best, comparer, sign))) (best, found) = (item, true);
        return found ? best : OfNothing<T>();
    }

    internal static TResult Of<T, TResult>(IEnumerable<T> source, Func<T, TResult> selector, int sign)
    {
        Need(source, selector, "selector");
        (TResult best, bool found) = (default(TResult), false);
        foreach (T item in source)
        {
            TResult value = selector(item);
            if (value != null && (!found || Beats(value, best, null, sign))) (best, found) = (value, true);
        }
        return found ? best : OfNothing<TResult>();
    }

    // If every key is null, the first element wins.
    internal static T By<T, TKey>(IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer, int sign)
    {
        Need(source, keySelector, "keySelector");
        (T best, TKey bestKey, bool found) = (default(T), default(TKey), false);
        foreach (T item in source)
        {
            TKey key = keySelector(item);
            if (!found || (key != null && (bestKey == null || Beats(key, bestKey, comparer, sign))))
                (best, bestKey, found) = (item, key, true);
        }
        return found ? best : OfNothing<T>();
    }
}
