// The set operators. Each keeps the first of equal elements, in the order that they came.
using System.Collections.Generic;

namespace System.Linq;

internal abstract class SetQuery<T>(IEnumerable<T> source, IEqualityComparer<T> comparer) : Reader<T, T>(source)
{
    protected readonly IEqualityComparer<T> _comparer = comparer;
    private HashSet<T> _seen;

    // Moves _enumerator on to a further sequence, if there is one.
    protected virtual bool NextSequence() => false;
    protected abstract HashSet<T> ToSet();

    public override bool MoveNext()
    {
        if (Phase != Phase.Running)
        {
            _seen = null;
            if (!Start()) return false;
        }
        do
        {
            while (_enumerator.MoveNext())
            {
                T item = _enumerator.Current;
                if (!(_seen ??= new(Sets.FirstCapacity, _comparer)).Add(item)) continue;
                _current = item;
                return true;
            }
        } while (NextSequence());
        return Finish();
    }

    protected override void Release()
    {
        _seen = null;
        base.Release();
    }

    internal override int CountAll() => ToSet().Count;
    internal override T[] ToArray() => Collecting.ToArray(ToSet());
    internal override List<T> ToList() => new(ToSet());
    internal override bool TryAt(int index, out T item) =>
        index == 0 && Elements.TryAt(_source, 0, out item) || base.TryAt(index, out item);
}

internal sealed class DistinctQuery<T>(IEnumerable<T> source, IEqualityComparer<T> comparer)
    : SetQuery<T>(source, comparer)
{
    protected override HashSet<T> ToSet() => new(_source, _comparer);
}

internal sealed class UnionQuery<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    : SetQuery<T>(first, comparer)
{
    private readonly IEnumerable<T> _second = second;

    // A chain of unions shares one set.
    internal static UnionQuery<T> Of(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        new(
            first is UnionQuery<T> chain && chain._comparer == comparer
                ? ConcatQuery<T>.Of(chain._source, chain._second)
                : first,
            second,
            comparer);

    protected override bool NextSequence()
    {
        if (_index++ != 0) return false;
        IEnumerator<T> next = _second.GetEnumerator();
        _enumerator.Dispose();
        _enumerator = next;
        return true;
    }

    protected override HashSet<T> ToSet()
    {
        var set = new HashSet<T>(_comparer);
        set.UnionWith(_source);
        set.UnionWith(_second);
        return set;
    }
}

internal static class Sets
{
    internal const int FirstCapacity = 7;

    internal static IEnumerable<T> DistinctBy<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        HashSet<TKey> seen = null;
        foreach (T item in source)
            if ((seen ??= new(FirstCapacity, comparer)).Add(keySelector(item))) yield return item;
    }

    internal static IEnumerable<T> UnionBy<T, TKey>(
        IEnumerable<T> first, IEnumerable<T> second, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        var seen = new HashSet<TKey>(FirstCapacity, comparer);
        foreach (T item in first)
            if (seen.Add(keySelector(item))) yield return item;
        foreach (T item in second)
            if (seen.Add(keySelector(item))) yield return item;
    }

    internal static IEnumerable<T> Except<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        var barred = new HashSet<T>(second, comparer);
        foreach (T item in first)
            if (barred.Add(item)) yield return item;
    }

    internal static IEnumerable<T> ExceptBy<T, TKey>(
        IEnumerable<T> first, IEnumerable<TKey> second, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        var barred = new HashSet<TKey>(second, comparer);
        foreach (T item in first)
            if (barred.Add(keySelector(item))) yield return item;
    }

    internal static IEnumerable<T> Intersect<T>(
        IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        var wanted = new HashSet<T>(second, comparer);
        foreach (T item in first)
            if (wanted.Remove(item)) yield return item;
    }

    internal static IEnumerable<T> IntersectBy<T, TKey>(
        IEnumerable<T> first, IEnumerable<TKey> second, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        var wanted = new HashSet<TKey>(second, comparer);
        foreach (T item in first)
            if (wanted.Remove(keySelector(item))) yield return item;
    }
}
