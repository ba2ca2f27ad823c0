// Lookups and GroupBy. Groups come in the order of their first elements, and null is a key like any other.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement> { TKey Key { get; } }

public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
{
    int Count { get; }
    IEnumerable<TElement> this[TKey key] { get; }
    bool Contains(TKey key);
}

public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    private readonly IEqualityComparer<TKey> _comparer;
    private Grouping<TKey, TElement>[] _buckets = new Grouping<TKey, TElement>[7];
    // The groups form a ring, so the newest also leads to the oldest.
    private Grouping<TKey, TElement> _newest;
    private int _count;

    internal Lookup(IEqualityComparer<TKey> comparer) => _comparer = comparer;

    // A null elementSelector keeps the elements as they are.
    internal static Lookup<TKey, TElement> Of<T>(
        IEnumerable<T> source,
        Func<T, TKey> keySelector,
        Func<T, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        var lookup = new CollectionLookup<TKey, TElement>(comparer);
        foreach (T item in source)
            lookup.Find(keySelector(item), true)
                .Append(elementSelector == null ? Checks.Same<T, TElement>(item) : elementSelector(item));
        return lookup;
    }

    public int Count => _count;
    public IEnumerable<TElement> this[TKey key] => Find(key, false) ?? (IEnumerable<TElement>)Array.Empty<TElement>();
    public bool Contains(TKey key) => Find(key, false) != null;
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (Grouping<TKey, TElement> group = After(null); group != null; group = After(group)) yield return group;
    }

    // The oldest group comes after null, and null after the newest.
    internal Grouping<TKey, TElement> After(Grouping<TKey, TElement> group) =>
        group == _newest ? null : (group ?? _newest).Next;

    internal Grouping<TKey, TElement> Find(TKey key, bool create)
    {
        int hash = key == null
            ? 0
            : (_comparer == null ? key.GetHashCode() : _comparer.GetHashCode(key)) & int.MaxValue;
        Grouping<TKey, TElement> group = _buckets[hash % _buckets.Length];
        for (; group != null; group = group.NextInBucket)
            if (group.Hash == hash
                && (_comparer == null ? Defaults.Equal(group.Key, key) : _comparer.Equals(group.Key, key)))
            {
                return group;
            }
        if (!create) return null;
        if (_count == _buckets.Length)
        {
            _buckets = new Grouping<TKey, TElement>[checked(2 * _count + 1)];
            for (group = After(null); group != null; group = After(group)) File(group);
        }
        File(group = new(key, hash));
        group.Next = _newest == null ? group : _newest.Next;
        if (_newest != null) _newest.Next = group;
        _count++;
        return _newest = group;
    }

    private void File(Grouping<TKey, TElement> group)
    {
        ref Grouping<TKey, TElement> bucket = ref _buckets[group.Hash % _buckets.Length];
        group.NextInBucket = bucket;
        bucket = group;
    }
}

// As on .NET, the class that a program can name is no collection, but its instances are.
internal sealed class CollectionLookup<TKey, TElement>(IEqualityComparer<TKey> comparer)
    : Lookup<TKey, TElement>(comparer), ICollection<IGrouping<TKey, TElement>>,
      IReadOnlyCollection<IGrouping<TKey, TElement>>
{
    public bool IsReadOnly => true;
    public bool Contains(IGrouping<TKey, TElement> item) =>
        Find((item ?? throw Faults.Null("item")).Key, false) == item;
    public void Add(IGrouping<TKey, TElement> item) => throw new NotSupportedException();
    public bool Remove(IGrouping<TKey, TElement> item) => throw new NotSupportedException();
    public void Clear() => throw new NotSupportedException();

    public void CopyTo(IGrouping<TKey, TElement>[] array, int arrayIndex)
    {
        Faults.CheckDestination(array, arrayIndex, Count);
        for (var group = After(null); group != null; group = After(group)) array[arrayIndex++] = group;
    }
}

internal sealed class Grouping<TKey, T>(TKey key, int hash) : IGrouping<TKey, T>, IList<T>
{
    internal readonly int Hash = hash;
    internal Grouping<TKey, T> Next, NextInBucket;
    private T[] _items = new T[1];
    private int _count;

    internal void Append(T item)
    {
        if (_count == _items.Length) Array.Resize(ref _items, checked(2 * _count));
        _items[_count++] = item;
    }

    internal T[] Trimmed()
    {
        if (_count != _items.Length) Array.Resize(ref _items, _count);
        return _items;
    }

    public TKey Key => key;
    public int Count => _count;
    public bool IsReadOnly => true;

    public T this[int index]
    {
        get => (uint)index < (uint)_count ? _items[index] : throw Faults.OutOfRange("index");
        set => throw new NotSupportedException();
    }

    public IEnumerator<T> GetEnumerator() => new Enumerator(_items, _count);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Array.IndexOf(_items, item, 0, _count);
    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(_items, 0, array, arrayIndex, _count);
    public void Add(T item) => throw new NotSupportedException();
    public void Clear() => throw new NotSupportedException();
    public void Insert(int index, T item) => throw new NotSupportedException();
    public bool Remove(T item) => throw new NotSupportedException();
    public void RemoveAt(int index) => throw new NotSupportedException();

    private sealed class Enumerator(T[] items, int count) : IEnumerator<T>
    {
        private int _index = -1;

        public bool MoveNext() => _index < count && ++_index < count;
        public T Current => items[_index];
        object IEnumerator.Current => Current;
        public void Reset() => _index = -1;
        public void Dispose() { }
    }
}

// The four forms of GroupBy differ in which selectors they hold.
internal abstract class GroupQuery<T, TKey, TElement, TResult>(
    IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) : Query<TResult>
{
    private Lookup<TKey, TElement> _lookup;
    private Grouping<TKey, TElement> _group;

    protected virtual Func<T, TElement> ElementSelector => null;
    protected abstract TResult Result(Grouping<TKey, TElement> group);

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting)
            (_lookup, _group, Phase) =
                (Lookup<TKey, TElement>.Of(source, keySelector, ElementSelector, comparer), null, Phase.Running);
        if (Phase != Phase.Running || (_group = _lookup.After(_group)) == null) return Finish();
        _current = Result(_group);
        return true;
    }

    protected override void Release() => (_lookup, _group) = (null, null);
    internal override int CountAll() => Lookup<TKey, TElement>.Of(source, keySelector, ElementSelector, comparer).Count;
}

internal class Groups<T, TKey, TElement>(
    IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    : GroupQuery<T, TKey, TElement, IGrouping<TKey, TElement>>(source, keySelector, comparer)
{
    protected override IGrouping<TKey, TElement> Result(Grouping<TKey, TElement> group) => group;
}

internal sealed class SelectedGroups<T, TKey, TElement>(
    IEnumerable<T> source,
    Func<T, TKey> keySelector,
    Func<T, TElement> elementSelector,
    IEqualityComparer<TKey> comparer)
    : Groups<T, TKey, TElement>(source, keySelector, comparer)
{
    protected override Func<T, TElement> ElementSelector => elementSelector;
}

internal class GroupResults<T, TKey, TElement, TResult>(
    IEnumerable<T> source,
    Func<T, TKey> keySelector,
    Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
    IEqualityComparer<TKey> comparer)
    : GroupQuery<T, TKey, TElement, TResult>(source, keySelector, comparer)
{
    protected override TResult Result(Grouping<TKey, TElement> group) => resultSelector(group.Key, group.Trimmed());
}

internal sealed class SelectedGroupResults<T, TKey, TElement, TResult>(
    IEnumerable<T> source,
    Func<T, TKey> keySelector,
    Func<T, TElement> elementSelector,
    Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
    IEqualityComparer<TKey> comparer)
    : GroupResults<T, TKey, TElement, TResult>(source, keySelector, resultSelector, comparer)
{
    protected override Func<T, TElement> ElementSelector => elementSelector;
}

// CountBy and AggregateBy, which keep one value for each key instead of its elements.
internal static class Tallying
{
    internal static IEnumerable<KeyValuePair<TKey, int>> CountBy<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        Dictionary<TKey, int> counts = null;
        foreach (T item in source)
        {
            TKey key = keySelector(item);
            (counts ??= new(comparer)).TryGetValue(key, out int count);
            counts[key] = checked(count + 1);
        }
        if (counts == null) yield break;
        foreach (KeyValuePair<TKey, int> pair in counts) yield return pair;
    }

    // A null seedSelector starts each key from `seed`.
    internal static IEnumerable<KeyValuePair<TKey, TValue>> AggregateBy<T, TKey, TValue>(
        IEnumerable<T> source,
        Func<T, TKey> keySelector,
        TValue seed,
        Func<TKey, TValue> seedSelector,
        Func<TValue, T, TValue> func,
        IEqualityComparer<TKey> comparer)
    {
        Dictionary<TKey, TValue> values = null;
        foreach (T item in source)
        {
            TKey key = keySelector(item);
            if (!(values ??= new(comparer)).TryGetValue(key, out TValue value))
                value = seedSelector == null ? seed : seedSelector(key);
            values[key] = func(value, item);
        }
        if (values == null) yield break;
        foreach (KeyValuePair<TKey, TValue> pair in values) yield return pair;
    }
}
