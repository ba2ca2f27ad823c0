// Sorting and binary search. The sort is not stable, so it makes the same swaps as .NET's
// introsort, and equal keys end in the same order.
using System.Collections;
using System.Collections.Generic;
using System.Runtime;

namespace System;

internal static class Sorting
{
    internal static void Sort<T>(T[] keys, int used, Comparison<T> comparison) =>
        Sort(Span<T>.Borrow(keys).Slice(0, used), comparison);

    internal static void Sort<T>(T[] keys, int index, int count, IComparer<T> comparer) =>
        Sort(Part(keys, index, count), comparer);

    internal static void Sort<TKey, TItem>(
        TKey[] keys, TItem[] items, int index, int count, IComparer<TKey> comparer) =>
        Sort(Part(keys, index, count), items == null ? default : Part(items, index, count), comparer);

    internal static void SortUntyped(object[] keys, object[] items, int index, int count, IComparer comparer) =>
        new IntroSort<object, object>(Part(keys, index, count), items == null ? default : Part(items, index, count))
        {
            UntypedComparer = comparer,
        }.Run();

    internal static void Sort<T>(Span<T> keys, Comparison<T> comparison) =>
        new IntroSort<T, object>(keys, default) { Comparison = comparison ?? throw Faults.Null("comparison") }.Run();

    internal static void Sort<T>(Span<T> keys, IComparer<T> comparer)
    {
        if (keys._length < 2) return;
        var sort = new IntroSort<T, object>(keys, default);
        // Unless T orders itself, .NET pays for one delegate a sort.
        if (!Vm.IsAssignable<T, IComparable<T>>() || !IsDefault(comparer))
            sort.Comparison = (comparer ?? Comparer<T>.Default).Compare;
        sort.Run();
    }

    internal static void Sort<TKey, TItem>(Span<TKey> keys, Span<TItem> items, IComparer<TKey> comparer) =>
        new IntroSort<TKey, TItem>(keys, items) { Comparer = IsDefault(comparer) ? null : comparer }.Run();

    // A sort only swaps, so it may borrow an array that is really of another element type.
    private static Span<T> Part<T>(T[] array, int index, int count)
    {
        Faults.CheckRange(index, count, Faults.LengthOf(array));
        return Span<T>.Borrow(array).Slice(index, count);
    }

    private static bool IsDefault<T>(IComparer<T> comparer) => comparer is null or DefaultComparer<T>;

    internal static int Search<T>(T[] keys, int index, int count, T value, IComparer<T> comparer)
    {
        Faults.CheckRange(index, count, Faults.LengthOf(keys));
        int low = index, high = index + count - 1;
        try
        {
            while (low <= high)
            {
                int middle = low + ((high - low) >> 1);
                int order = comparer == null
                    ? Defaults.Compare(keys[middle], value)
                    : comparer.Compare(keys[middle], value);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1; else high = middle - 1;
            }
        }
        catch (Exception cause) { throw Faults.CompareFailed(cause); }
        return ~low;
    }
}

// One sort. Items, if any, move with their keys. At most one source of order is set; none means the default.
// Elements are reached unchecked: whatever the order answers, every index stays between the `low` and `high` given.
internal ref struct IntroSort<TKey, TItem>
{
    private const int InsertionLimit = 16;

    private Span<TKey> _keys;
    private readonly Span<TItem> _items;
    internal Comparison<TKey> Comparison;
    internal IComparer<TKey> Comparer;
    internal IComparer UntypedComparer;
    private bool _byDefault;

    internal IntroSort(Span<TKey> keys, Span<TItem> items)
    {
        _keys = keys;
        if (items._length > 0) _items = items.Slice(0, keys._length);
    }

    // For sorting part of an array that has no items.
    internal TKey[] Keys { init => _keys = Span<TKey>.Borrow(value); }

    internal void Run(int index, int count)
    {
        _keys = _keys.Slice(index, count);
        Run();
    }

    internal void Run()
    {
        int index = 0, end = _keys._length, depth = 0;
        _byDefault = Comparison == null && Comparer == null && UntypedComparer == null;
        if (_byDefault && (Vm.IsAssignable<TKey, double>() || Vm.IsAssignable<TKey, float>()))
            for (int i = index; i < end; i++)
                if (_keys[i] is double.NaN or float.NaN) Swap(index++, i);
        for (int rest = end - index; rest > 0; rest >>= 1) depth += 2;
        try { Sort(index, end - 1, depth); }
        catch (IndexOutOfRangeException)
        {
            throw new ArgumentException(
                "Unable to sort because the IComparer.Compare() method returns inconsistent results.");
        }
        catch (Exception cause) { throw Faults.CompareFailed(cause); }
    }

    private int Compare(TKey x, TKey y)
    {
        if (!_byDefault)
            return Comparison != null ? Comparison(x, y)
                : Comparer != null ? Comparer.Compare(x, y)
                : UntypedComparer.Compare(x, y);
        if (!Vm.IsAssignable<TKey, int>()) return Defaults.Compare(x, y);
        return (int)(object)x < (int)(object)y ? -1 : (int)(object)x > (int)(object)y ? 1 : 0;
    }

    private void Swap(int a, int b)
    {
        ref TKey first = ref Unchecked.Add(ref _keys._reference, a);
        ref TKey second = ref Unchecked.Add(ref _keys._reference, b);
        TKey key = first;
        first = second;
        second = key;
        if (_items._length > 0) (_items[a], _items[b]) = (_items[b], _items[a]);
    }

    private void Order(int a, int b)
    {
        if (Compare(Unchecked.Add(ref _keys._reference, a), Unchecked.Add(ref _keys._reference, b)) > 0) Swap(a, b);
    }

    private void OrderThree(int a, int b, int c)
    {
        Order(a, b);
        Order(a, c);
        Order(b, c);
    }

    private void Sort(int low, int high, int depth)
    {
        while (high - low >= InsertionLimit)
        {
            if (depth-- == 0)
            {
                HeapSort(low, high - low + 1);
                return;
            }
            int pivot = Partition(low, high);
            Sort(pivot + 1, high, depth);
            high = pivot - 1;
        }
        if (high - low == 2) OrderThree(low, low + 1, high);
        else if (high - low == 1) Order(low, high);
        else InsertionSort(low, high);
    }

    // The median of three is the pivot, and the other two stop the scans unless the order is inconsistent.
    private int Partition(int low, int high)
    {
        ref TKey keys = ref _keys._reference;
        int middle = low + ((high - low) >> 1), left = low, right = high - 1;
        OrderThree(low, middle, high);
        TKey pivot = Unchecked.Add(ref keys, middle);
        Swap(middle, right);
        while (left < right)
        {
            while (Compare(Unchecked.Add(ref keys, ++left), pivot) < 0)
                if (left == high) throw new IndexOutOfRangeException();
            while (Compare(pivot, Unchecked.Add(ref keys, --right)) < 0)
                if (right == low) throw new IndexOutOfRangeException();
            if (left < right) Swap(left, right);
        }
        Swap(left, high - 1);
        return left;
    }

    private void InsertionSort(int low, int high)
    {
        ref TKey keys = ref _keys._reference;
        for (int next = low + 1; next <= high; next++)
            for (int i = next; i > low && Compare(Unchecked.Add(ref keys, i), Unchecked.Add(ref keys, i - 1)) < 0; i--)
                Swap(i, i - 1);
    }

    private void HeapSort(int low, int count)
    {
        for (int parent = count / 2 - 1; parent >= 0; parent--) SiftDown(low, parent, count);
        while (--count > 0)
        {
            Swap(low, low + count);
            SiftDown(low, 0, count);
        }
    }

    private void SiftDown(int low, int parent, int count)
    {
        while (parent < count / 2)
        {
            int child = 2 * parent + 1;
            if (child + 1 < count && Compare(_keys[low + child], _keys[low + child + 1]) < 0) child++;
            if (Compare(_keys[low + parent], _keys[low + child]) >= 0) return;
            Swap(low + parent, low + child);
            parent = child;
        }
    }
}
