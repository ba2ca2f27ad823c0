// The operators that read their source at once, and give an element, a value or a collection.
using System.Collections;
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

public static partial class Enumerable
{
    public static TSource First<TSource>(this IEnumerable<TSource> source) =>
        Elements.TryAt(source, 0, out TSource item) ? item : throw NoElements();
    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Elements.TryFirst(source, predicate, out TSource item) ? item : throw NoMatch();
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) =>
        Elements.TryAt(source, 0, out TSource item) ? item : default;
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Elements.TryAt(source, 0, out TSource item) ? item : defaultValue;
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Elements.TryFirst(source, predicate, out TSource item) ? item : default;

    public static TSource FirstOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Elements.TryFirst(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource Last<TSource>(this IEnumerable<TSource> source) =>
        Elements.TryLast(source, out TSource item) ? item : throw NoElements();
    public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Elements.TryLast(source, predicate, out TSource item) ? item : throw NoMatch();
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source) =>
        Elements.TryLast(source, out TSource item) ? item : default;
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Elements.TryLast(source, out TSource item) ? item : defaultValue;
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Elements.TryLast(source, predicate, out TSource item) ? item : default;

    public static TSource LastOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Elements.TryLast(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource Single<TSource>(this IEnumerable<TSource> source) =>
        Elements.TrySingle(source, out TSource item) ? item : throw NoElements();
    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Elements.TrySingle(source, predicate, out TSource item) ? item : throw NoMatch();
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source) =>
        Elements.TrySingle(source, out TSource item) ? item : default;
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Elements.TrySingle(source, out TSource item) ? item : defaultValue;
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Elements.TrySingle(source, predicate, out TSource item) ? item : default;

    public static TSource SingleOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Elements.TrySingle(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) => Elements.At(source, index);
    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) =>
        Elements.TryAt(source, index, out TSource item) ? item : default;

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, Index index) =>
        !index.IsFromEnd ? Elements.At(source, index.Value)
            : Slicing.TryAt(source, index, out TSource item) ? item
            : throw Collections.Faults.OutOfRange("index");

    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, Index index) =>
        Slicing.TryAt(source, index, out TSource item) ? item : default;

    public static bool Any<TSource>(this IEnumerable<TSource> source) => Folding.Any(source);
    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Elements.TryFirst(source, predicate, out _);
    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Folding.All(source, predicate);
    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) =>
        source is ICollection<TSource> collection ? collection.Contains(value) : Folding.Contains(source, value, null);

    public static bool Contains<TSource>(
        this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
        Folding.Contains(source, value, comparer);

    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        SequenceEqual(first, second, comparer: null);

    public static bool SequenceEqual<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
        Folding.SequenceEqual(first, second, comparer);

    public static int Count<TSource>(this IEnumerable<TSource> source) => Folding.Count(source);
    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        checked((int)Folding.Count(source, predicate, true));
    public static long LongCount<TSource>(this IEnumerable<TSource> source) => Folding.LongCount(source);
    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Folding.Count(source, predicate, false);
    public static bool TryGetNonEnumeratedCount<TSource>(this IEnumerable<TSource> source, out int count) =>
        Folding.TryCount(source, out count);
    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func) =>
        Folding.Aggregate(source, func);

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func) =>
        Folding.Aggregate(source, seed, func);

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this IEnumerable<TSource> source,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector)
    {
        Need(source, func, "func");
        Need(resultSelector, "resultSelector");
        return resultSelector(Folding.Aggregate(source, seed, func));
    }

    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Min(source, comparer: null);
    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extremes.Of(source, comparer, -1);
    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extremes.Of(source, selector, -1);
    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        MinBy(source, keySelector, comparer: null);

    public static TSource MinBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Extremes.By(source, keySelector, comparer, -1);

    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Max(source, comparer: null);
    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extremes.Of(source, comparer, 1);
    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extremes.Of(source, selector, 1);
    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        MaxBy(source, keySelector, comparer: null);

    public static TSource MaxBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Extremes.By(source, keySelector, comparer, 1);

    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source) => Collecting.ToArray(source);
    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) => Collecting.ToList(source);
    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) =>
        ToHashSet(source, comparer: null);

    public static HashSet<TSource> ToHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
        new(source ?? throw Faults.Null("source"), comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        ToDictionary(source, comparer: null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer) =>
        new(source ?? throw Faults.Null("source"), comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<(TKey, TValue)> source) =>
        ToDictionary(source, comparer: null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey, TValue)> source, IEqualityComparer<TKey> comparer) =>
        Collecting.ToDictionary(source, comparer);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ToDictionary(source, keySelector, comparer: null);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        Need(source, keySelector, "keySelector");
        return Collecting.ToDictionary<TSource, TKey, TSource>(source, keySelector, null, comparer);
    }

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        ToDictionary(source, keySelector, elementSelector, comparer: null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        Need(source, keySelector, "keySelector");
        Need(elementSelector, "elementSelector");
        return Collecting.ToDictionary(source, keySelector, elementSelector, comparer);
    }

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ToLookup(source, keySelector, comparer: null);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        Need(source, keySelector, "keySelector");
        return Lookup<TKey, TSource>.Of(source, keySelector, null, comparer);
    }

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        ToLookup(source, keySelector, elementSelector, comparer: null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        Need(source, keySelector, "keySelector");
        Need(elementSelector, "elementSelector");
        return Lookup<TKey, TElement>.Of(source, keySelector, elementSelector, comparer);
    }
}
