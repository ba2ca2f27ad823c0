// Joins. The inner sequence is read into a lookup once the outer one proves to have an element.
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

internal static class Joining
{
    internal static void NeedAll(
        object outer, object inner, object outerKeySelector, object innerKeySelector, object resultSelector)
    {
        Need(outer, "outer");
        Need(inner, "inner");
        Need(outerKeySelector, "outerKeySelector");
        Need(innerKeySelector, "innerKeySelector");
        Need(resultSelector, "resultSelector");
    }

    // A null key matches nothing.
    private static Lookup<TKey, T> ByKey<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        var lookup = new Lookup<TKey, T>(comparer);
        foreach (T item in source)
        {
            TKey key = keySelector(item);
            if (key != null) lookup.Find(key, true).Append(item);
        }
        return lookup;
    }

    internal static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKey,
        Func<TInner, TKey> innerKey,
        Func<TOuter, TInner, TResult> combine,
        IEqualityComparer<TKey> comparer,
        bool keepUnmatched)
    {
        using IEnumerator<TOuter> items = outer.GetEnumerator();
        if (!items.MoveNext()) yield break;
        Lookup<TKey, TInner> lookup = ByKey(inner, innerKey, comparer);
        if (lookup.Count == 0 && !keepUnmatched) yield break;
        do
        {
            TOuter item = items.Current;
            Grouping<TKey, TInner> matches = lookup.Find(outerKey(item), false);
            if (matches != null)
                for (int i = 0; i < matches.Count; i++) yield return combine(item, matches[i]);
            else if (keepUnmatched) yield return combine(item, default);
        } while (items.MoveNext());
    }

    internal static Func<TSecond, TFirst, TResult> Swapped<TFirst, TSecond, TResult>(
        Func<TFirst, TSecond, TResult> combine) =>
        (second, first) => combine(first, second);

    internal static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKey,
        Func<TInner, TKey> innerKey,
        Func<TOuter, IEnumerable<TInner>, TResult> combine,
        IEqualityComparer<TKey> comparer)
    {
        Lookup<TKey, TInner> lookup = null;
        using IEnumerator<TOuter> items = outer.GetEnumerator();
        while (items.MoveNext())
        {
            lookup ??= ByKey(inner, innerKey, comparer);
            TOuter item = items.Current;
            yield return combine(item, lookup[outerKey(item)]);
        }
    }
}
