// An array that nothing changes. Each edit makes a new one of exactly the right length.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

// An ImmutableArray of any element type.
internal interface IImmutableArray
{
    // Null for the default one.
    Array Elements { get; }
}

public readonly struct ImmutableArray<T>
    : IReadOnlyList<T>, IList<T>, IEquatable<ImmutableArray<T>>, IUntypedList<T>, IStructuralEquatable,
      IStructuralComparable, IImmutableArray
{
    public static readonly ImmutableArray<T> Empty = new(Array.Empty<T>());

    internal readonly T[] array;

    internal ImmutableArray(T[] items) => array = items;

    public T this[int index] => array[index];
    public ref readonly T ItemRef(int index) => ref AsSpan()[index];
    public int Length => array.Length;
    public bool IsEmpty => array.Length == 0;
    public bool IsDefault => array == null;
    public bool IsDefaultOrEmpty => array == null || array.Length == 0;
    public ReadOnlySpan<T> AsSpan() => array;
    public ReadOnlySpan<T> AsSpan(int start, int length) => new(array, start, length);
    public ReadOnlySpan<T> AsSpan(Range range) => AsSpan(range.Resolve(Length, out int count), count);
    public ReadOnlyMemory<T> AsMemory() => array;
    public ImmutableArray<T> Slice(int start, int length) =>
        length == Length && start == 0 ? this : new(AsSpan(start, length).ToArray());
    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Vectors.IndexOf(array, item, 0, Length);
    public int LastIndexOf(T item) => Array.LastIndexOf(array, item);
    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) =>
        ArrayCopy.Copy(array, 0, destination, destinationIndex, Length);
    public void CopyTo(Span<T> destination) => AsSpan().CopyTo(destination);

    public ImmutableArray<T> Add(T item) => Insert(Length, item);
    public ImmutableArray<T> AddRange(ReadOnlySpan<T> items) => Splice(Length, 0, items);
    public ImmutableArray<T> AddRange(params T[] items) => Splice(Length, 0, items);
    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => IsEmpty ? items : Splice(Length, 0, items.array);
    public ImmutableArray<T> AddRange(IEnumerable<T> items) => AddRange(items.ToImmutableArray());
    public ImmutableArray<T> Insert(int index, T item) => Splice(index, 0, new(ref item));
    public ImmutableArray<T> SetItem(int index, T item) => Splice(index, 1, new(ref item));
    public ImmutableArray<T> Remove(T item) => IndexOf(item) is >= 0 and int index ? RemoveAt(index) : this;
    public ImmutableArray<T> RemoveAt(int index) => Splice(index, 1, default);
    public ImmutableArray<T> RemoveRange(int index, int length) => Splice(index, length, default);
    public ImmutableArray<T> Clear() => Empty;
    public ImmutableArray<T> Sort() => Sort((IComparer<T>)null);
    public ImmutableArray<T> Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));

    public ImmutableArray<T> Sort(IComparer<T> comparer)
    {
        int ordered = 1;
        while (ordered < Length && (comparer ?? Comparer<T>.Default).Compare(array[ordered - 1], array[ordered]) <= 0)
            ordered++;
        if (ordered >= Length) return this;
        T[] sorted = AsSpan().ToArray();
        Array.Sort(sorted, comparer);
        return new(sorted);
    }

    public ImmutableArray<T> RemoveAll(Predicate<T> match)
    {
        if (match == null) throw Faults.Null("match");
        Linq.Builder<T> kept = default;
        foreach (T item in array)
            if (!match(item)) kept.Add(item);
        return new(kept.ToArray());
    }

    private ImmutableArray<T> Splice(int index, int removed, ReadOnlySpan<T> added)
    {
        if ((uint)index > (uint)Length || (uint)removed > (uint)(Length - index)) throw Faults.OutOfRange("index");
        if (removed == 0 && added.IsEmpty) return this;
        var items = new T[checked(Length - removed + added.Length)];
        ArrayCopy.Copy(array, 0, items, 0, index);
        added.CopyTo(new(items, index, added.Length));
        ArrayCopy.Copy(array, index + removed, items, index + added.Length, Length - index - removed);
        return new(items);
    }

    public Builder ToBuilder()
    {
        var builder = new Builder(Length == 0 ? Builder.DefaultCapacity : Length);
        builder.AddRange(AsSpan());
        return builder;
    }

    public bool Equals(ImmutableArray<T> other) => array == other.array;
    public override bool Equals(object obj) => obj is ImmutableArray<T> other && array == other.array;
    public override int GetHashCode() => array?.GetHashCode() ?? 0;
    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.array == right.array;
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => left.array != right.array;

    internal T[] Items =>
        array ?? throw new InvalidOperationException(
            "This operation cannot be performed on a default instance of ImmutableArray<T>.  "
                + "Consider initializing the array, or checking the ImmutableArray<T>.IsDefault property.");

    public Enumerator GetEnumerator() => new(array ?? throw new NullReferenceException());
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => ((IEnumerable<T>)Items).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)Items).GetEnumerator();
    int IReadOnlyCollection<T>.Count => Items.Length;
    int ICollection<T>.Count => Items.Length;
    bool ICollection<T>.IsReadOnly => true;
    T IList<T>.this[int index] { get => Items[index]; set => throw new NotSupportedException(); }
    void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
    void IList<T>.RemoveAt(int index) => throw new NotSupportedException();
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    bool ICollection.IsSynchronized => true;
    object ICollection.SyncRoot => throw new NotSupportedException();

    Array IImmutableArray.Elements => array;
    private static object Unwrapped(object other) => other is IImmutableArray wrapper ? wrapper.Elements : other;
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) =>
        array == null ? 0 : UntypedArrays.Hash(array, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        array == null ? other is IImmutableArray { Elements: null }
            : UntypedArrays.Equal(array, Unwrapped(other), comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        array == null && other is IImmutableArray { Elements: null } ? 0
            : array != null && Unwrapped(other) is Array items ? UntypedArrays.Compare(array, items, comparer)
            : throw new ArgumentException(
                "Object is not an array with the same number of elements as the array to compare it to.", "other");

    public struct Enumerator
    {
        private readonly T[] _items;
        private int _index;

        internal Enumerator(T[] items) { _items = items; _index = -1; }

        public T Current => _items[_index];
        public bool MoveNext() => ++_index < _items.Length;
    }

    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        internal const int DefaultCapacity = 8;

        private T[] _items;
        private int _count;

        internal Builder(int capacity) =>
            _items = capacity >= 0 ? new T[capacity] : throw Faults.OutOfRange("capacity");

        private Span<T> Used => new(_items, 0, _count);
        public T this[int index] { get => Used[index]; set => Used[index] = value; }

        public int Capacity
        {
            get => _items.Length;
            set =>
                Array.Resize(
                    ref _items,
                    value >= _count
                        ? value
                        : throw new ArgumentException(
                            "Capacity was less than the current Count of elements.", "value"));
        }

        public int Count
        {
            get => _count;
            set
            {
                if (value < 0) throw Faults.OutOfRange("value");
                if (value > _items.Length) Capacity = Math.Max(2 * _items.Length, value);
                if (value < _count) Vm.ClearElements(_items, value, _count - value);
                _count = value;
            }
        }

        public void Add(T item) => Insert(_count, item);
        public void AddRange(params T[] items) => AddRange((ReadOnlySpan<T>)(items ?? throw Faults.Null("items")));
        public void AddRange(ImmutableArray<T> items) => AddRange(items.AsSpan());

        public void AddRange(ReadOnlySpan<T> items)
        {
            Count += items.Length;
            items.CopyTo(Used.Slice(_count - items.Length));
        }

        public void AddRange(IEnumerable<T> items)
        {
            if (Folding.TryCount(items ?? throw Faults.Null("items"), out int count) && _count + count > _items.Length)
                Capacity = Math.Max(2 * _items.Length, _count + count);
            foreach (T item in new Cursor<T>(items)) Add(item);
        }

        public void Insert(int index, T item)
        {
            if ((uint)index > (uint)_count) throw Faults.OutOfRange("index");
            Count++;
            if (index < _count - 1) Vm.CopyElements(_items, index, _items, index + 1, _count - 1 - index);
            _items[index] = item;
        }

        public void RemoveAt(int index)
        {
            if ((uint)index >= (uint)_count) throw Faults.OutOfRange("index");
            Vm.CopyElements(_items, index + 1, _items, index, _count - 1 - index);
            Count--;
        }

        public bool Remove(T item)
        {
            int index = IndexOf(item);
            if (index >= 0) RemoveAt(index);
            return index >= 0;
        }

        public void Clear() => Count = 0;
        public bool Contains(T item) => IndexOf(item) >= 0;
        public int IndexOf(T item) => Vectors.IndexOf(_items, item, 0, _count);
        public void CopyTo(T[] array, int index) => ArrayCopy.Copy(_items, 0, array, index, _count);
        public void Reverse() => Vectors.Reverse(_items, 0, _count);
        public void Sort() => Sorting.Sort(_items, 0, _count, null);
        public void Sort(IComparer<T> comparer) => Sorting.Sort(_items, 0, _count, comparer);
        public void Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));
        public T[] ToArray() => Used.ToArray();
        public ImmutableArray<T> ToImmutable() => new(ToArray());

        public ImmutableArray<T> MoveToImmutable() =>
            _count == _items.Length
                ? DrainToImmutable()
                : throw new InvalidOperationException(
                    "MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            T[] items = _count == _items.Length ? _items : ToArray();
            (_items, _count) = (Array.Empty<T>(), 0);
            return new(items);
        }

        public IEnumerator<T> GetEnumerator()
        {
            for (int i = 0; i < _count; i++) yield return _items[i];
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<T>.IsReadOnly => false;
    }
}

public static class ImmutableArray
{
    public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;
    public static ImmutableArray<T> Create<T>(T item) => new([item]);
    public static ImmutableArray<T> Create<T>(T item1, T item2) => new([item1, item2]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => new([item1, item2, item3]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) => new([item1, item2, item3, item4]);
    public static ImmutableArray<T> Create<T>(params T[] items) => Create((ReadOnlySpan<T>)items);
    public static ImmutableArray<T> Create<T>(Span<T> items) => new(items.ToArray());
    public static ImmutableArray<T> Create<T>(ReadOnlySpan<T> items) => new(items.ToArray());
    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) =>
        items is ImmutableArray<T> same ? same : new(Collecting.ToArray(items));
    public static ImmutableArray<T>.Builder CreateBuilder<T>() => new(ImmutableArray<T>.Builder.DefaultCapacity);
    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) => new(initialCapacity);
    public static ImmutableArray<T> ToImmutableArray<T>(this IEnumerable<T> items) => CreateRange(items);
    public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create(items);
    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);
    public static ImmutableArray<T> ToImmutableArray<T>(this ImmutableArray<T>.Builder builder) =>
        builder.ToImmutable();
    public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array.array, value);
}
