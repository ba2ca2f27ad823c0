// The operators that copy a sequence into a collection.
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

internal static class Collecting
{
    internal static T[] ToArray<T>(IEnumerable<T> source)
    {
        Need(source);
        if (source is Query<T> query) return query.ToArray();
        if (source is ICollection<T>) return Collections.Sizing.Gather(source, out _);
        Builder<T> builder = default;
        builder.AddAll(source);
        return builder.ToArray();
    }

    internal static List<T> ToList<T>(IEnumerable<T> source)
    {
        Need(source);
        return source is Query<T> query ? query.ToList() : new List<T>(source);
    }

    internal static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        IEnumerable<(TKey, TValue)> pairs, IEqualityComparer<TKey> comparer) =>
        ToDictionary(pairs, pair => pair.Item1, pair => pair.Item2, comparer);

    // A null valueSelector keeps the elements as they are.
    internal static Dictionary<TKey, TValue> ToDictionary<T, TKey, TValue>(
        IEnumerable<T> source,
        Func<T, TKey> keySelector,
        Func<T, TValue> valueSelector,
        IEqualityComparer<TKey> comparer)
    {
        bool known = Folding.TryCount(source, out int count);
        var dictionary = new Dictionary<TKey, TValue>(count, comparer);
        if (known && count == 0) return dictionary;
        foreach (T item in new Cursor<T>(source))
            dictionary.Add(
                keySelector(item), valueSelector == null ? Checks.Same<T, TValue>(item) : valueSelector(item));
        return dictionary;
    }
}
