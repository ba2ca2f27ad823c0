// OrderBy and ThenBy. Each key is computed once, and positions are sorted; ties keep their order.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(
        Func<TElement, TKey> keySelector, IComparer<TKey> comparer, bool descending);
}

internal static class Ordering
{
    internal static IEnumerable<T> Shuffled<T>(IEnumerable<T> source)
    {
        T[] items = Collecting.ToArray(source);
        Random.Shared.Shuffle(items);
        foreach (T item in items) yield return item;
    }

    internal static IOrderedEnumerable<T> By<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    {
        Checks.Need(source, keySelector, "keySelector");
        return new OrderedByKey<T, TKey>(source, null, keySelector, comparer, descending);
    }

    internal static IOrderedEnumerable<T> BySelf<T>(IEnumerable<T> source, IComparer<T> comparer, bool descending)
    {
        Checks.Need(source);
        if (comparer is null or DefaultComparer<T> && IsInteger<T>()) return new OrderedIntegers<T>(source, descending);
        return new OrderedByKey<T, T>(source, null, null, comparer, descending);
    }

    internal static bool IsInteger<T>() =>
        (typeof(T).IsPrimitive || Vm.IsEnum<T>()) && typeof(T) != typeof(float) && typeof(T) != typeof(double);

    internal static int Compare<T>(IComparer<T> comparer, T x, T y) =>
        comparer == null ? Defaults.Compare(x, y) : comparer.Compare(x, y);
}

internal abstract class Ordered<T>(IEnumerable<T> source) : Query<T>, IOrderedEnumerable<T>
{
    protected readonly IEnumerable<T> _source = source;

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
        Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    {
        Checks.Need(keySelector, "keySelector");
        return new OrderedByKey<T, TKey>(_source, this, keySelector, comparer, descending);
    }

    // The keys of this level and of those before it, which `next` follows.
    internal abstract SortKeys<T> Keys(SortKeys<T> next);
    internal abstract Leader<T> Leader(Leader<T> next);

    // Gives the positions of the items in order. .NET's sort of a whole sequence costs a delegate.
    internal int[] Sort(out T[] items, bool whole) => Sort(items = Collecting.ToArray(_source), whole);

    protected int[] Sort(T[] items, bool whole)
    {
        if (items.Length == 0) return Array.Empty<int>();
        SortKeys<T> keys = Keys(null);
        keys.Compute(items);
        var order = new int[items.Length];
        for (int i = 0; i < order.Length; i++) order[i] = i;
        if (whole) Sorting.Sort(order, order.Length, keys.Compare);
        else new IntroSort<int, object> { Keys = order, Comparer = keys }.Run(0, order.Length);
        return order;
    }

    internal override int KnownCount =>
        _source is Query<T> or ICollection<T> or ICollection && Folding.TryCount(_source, out int count) ? count : -1;
    internal override int CountAll() => Folding.Count(_source);
    internal override IEnumerable<T> Slice(Window window) => new OrderedSlice<T>(this, window);
}

// A null selector makes each element its own key.
internal sealed class OrderedByKey<T, TKey>(
    IEnumerable<T> source, Ordered<T> before, Func<T, TKey> selector, IComparer<TKey> comparer, bool descending)
    : Ordered<T>(source)
{
    private T[] _items;
    private int[] _order;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_order, Phase) = (Sort(out _items, true), Phase.Running);
        if (Phase != Phase.Running || _index == _order.Length) return Finish();
        _current = _items[_order[_index++]];
        return true;
    }

    protected override void Release() => (_items, _order) = (null, null);

    internal override SortKeys<T> Keys(SortKeys<T> next)
    {
        var keys = new SortKeys<T, TKey>(selector, comparer, descending, next);
        return before == null ? keys : before.Keys(keys);
    }

    internal override Leader<T> Leader(Leader<T> next)
    {
        Leader<T> leader = next == null
            ? new Leader<T, TKey>(selector, comparer, descending)
            : new TiedLeader<T, TKey>(selector, comparer, descending, next);
        return before == null ? leader : before.Leader(leader);
    }

    internal override T[] ToArray()
    {
        T[] items = Collecting.ToArray(_source);
        if (items.Length <= 1) return items;
        int[] order = Sort(items, true);
        var sorted = new T[items.Length];
        for (int i = 0; i < sorted.Length; i++) sorted[i] = items[order[i]];
        return sorted;
    }

    internal override List<T> ToList()
    {
        T[] items = Collecting.ToArray(_source);
        if (items.Length <= 1) return new(items);
        var sorted = new List<T>(items.Length);
        foreach (int position in Sort(items, true)) sorted.Add(items[position]);
        return sorted;
    }

    internal override bool TryAt(int index, out T item) =>
        index == 0 ? TryEnd(false, out item) : base.TryAt(index, out item);
    internal override bool TryLast(out T item) => TryEnd(true, out item);

    // Either end is found in one pass, with no sort.
    private bool TryEnd(bool last, out T best)
    {
        if (before != null && !(last && KnownCount == 0)) return Leader(null).TryFind(_source, last, out best);
        bool found = false;
        (best, TKey bestKey) = (default(T), default(TKey));
        foreach (T item in _source)
        {
            TKey key = selector == null ? Checks.Same<T, TKey>(item) : selector(item);
            int order = found ? Ordering.Compare(comparer, key, bestKey) : 0;
            if (!found || (descending ? order > 0 : order < 0) != last) (best, bestKey, found) = (item, key, true);
        }
        return found;
    }
}

// Equal integers cannot be told apart, so they are sorted in place.
internal sealed class OrderedIntegers<T>(IEnumerable<T> source, bool descending) : Ordered<T>(source)
{
    private T[] _items;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_items, Phase) = (ToArray(), Phase.Running);
        if (Phase != Phase.Running || _index == _items.Length) return Finish();
        _current = _items[_index++];
        return true;
    }

    protected override void Release() => _items = null;
    internal override SortKeys<T> Keys(SortKeys<T> next) => new SortKeys<T, T>(null, null, descending, next);
    internal override Leader<T> Leader(Leader<T> next) => new TiedLeader<T, T>(null, null, descending, next);

    internal override T[] ToArray()
    {
        T[] items = Collecting.ToArray(_source);
        new IntroSort<T, object> { Keys = items }.Run(0, items.Length);
        if (descending) Array.Reverse(items);
        return items;
    }

    internal override List<T> ToList()
    {
        List<T> list = Collecting.ToList(_source);
        list.Sort();
        if (descending) list.Reverse();
        return list;
    }
}

internal sealed class OrderedSlice<T>(Ordered<T> source, Window window) : Query<T>
{
    private T[] _items;
    private int[] _order;
    private int _count;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting)
        {
            _order = source.Sort(out _items, false);
            (_count, Phase) = (window.Count(_order.Length), Phase.Running);
        }
        if (Phase != Phase.Running || _index == _count) return Finish();
        _current = _items[_order[window.First + _index++]];
        return true;
    }

    protected override void Release() => (_items, _order) = (null, null);
    internal override int KnownCount => source.KnownCount is >= 0 and int count ? window.Count(count) : -1;
    internal override int CountAll() => window.Count(source.CountAll());
    internal override IEnumerable<T> Slice(Window inner) =>
        window.TryNarrow(inner, out Window both) ? new OrderedSlice<T>(source, both) : Array.Empty<T>();
}

// One level of keys. It compares two positions, and leaves ties to the next level.
internal abstract class SortKeys<T> : IComparer<int>
{
    internal abstract void Compute(T[] items);
    public abstract int Compare(int x, int y);
}

internal sealed class SortKeys<T, TKey>(
    Func<T, TKey> selector, IComparer<TKey> comparer, bool descending, SortKeys<T> next) : SortKeys<T>
{
    private TKey[] _keys;

    internal override void Compute(T[] items)
    {
        _keys = selector == null ? (TKey[])(object)items : new TKey[items.Length];
        if (selector != null)
            for (int i = 0; i < items.Length; i++) _keys[i] = selector(items[i]);
        next?.Compute(items);
    }

    public override int Compare(int x, int y)
    {
        int order = comparer == null ? Defaults.Compare(_keys[x], _keys[y]) : comparer.Compare(_keys[x], _keys[y]);
        if (order == 0) return next == null ? x - y : next.Compare(x, y);
        return order > 0 != descending ? 1 : -1;
    }
}

// One level of the keys of the best element so far, for finding either end of an order with several levels.
internal abstract class Leader<T>
{
    internal abstract void Take(T item);
    // Negative if the item comes before the leader. If it is nearer to the end that is sought, it becomes the leader.
    internal abstract int Challenge(T item, bool last);

    internal bool TryFind(IEnumerable<T> source, bool last, out T best)
    {
        (best, bool found) = (default(T), false);
        foreach (T item in source)
        {
            if (!found) Take(item);
            if (!found || Challenge(item, last) < 0 != last) (best, found) = (item, true);
        }
        return found;
    }
}

internal class Leader<T, TKey>(Func<T, TKey> selector, IComparer<TKey> comparer, bool descending) : Leader<T>
{
    private TKey _key;

    protected virtual Leader<T> Next => null;
    private TKey KeyOf(T item) => selector == null ? Checks.Same<T, TKey>(item) : selector(item);

    internal override void Take(T item)
    {
        _key = KeyOf(item);
        Next?.Take(item);
    }

    internal override int Challenge(T item, bool last)
    {
        TKey key = KeyOf(item);
        int order = descending ? Ordering.Compare(comparer, _key, key) : Ordering.Compare(comparer, key, _key);
        if (order == 0) return Next?.Challenge(item, last) ?? 0;
        if (order < 0 == last) return order;
        _key = key;
        Next?.Take(item);
        return order;
    }
}

// A level that leaves ties to another.
internal sealed class TiedLeader<T, TKey>(
    Func<T, TKey> selector, IComparer<TKey> comparer, bool descending, Leader<T> next)
    : Leader<T, TKey>(selector, comparer, descending)
{
    protected override Leader<T> Next => next;
}
