// Searching, ordering and comparing arrays whose element type is known only at run time.
using System.Collections;
using System.Runtime;

namespace System;

internal static class UntypedArrays
{
    private static int LowerBoundOfRow(Array array) =>
        array == null ? throw Faults.Null("array")
            : array.Rank != 1 ? throw Faults.NotVector()
            : Vm.LowerBound(array, 0);

    private static bool Matches(object element, object value) =>
        element == null ? value == null : value != null && element.Equals(value);

    internal static int IndexOf(Array array, object value, int start, int count)
    {
        int lower = LowerBoundOfRow(array);
        Faults.CheckSearch(start -= lower, count, array.Length);
        for (int i = start; i < start + count; i++)
            if (Matches(Vm.GetElement(array, i), value)) return lower + i;
        return lower - 1;
    }

    internal static int LastIndexOf(Array array, object value, int start, int count)
    {
        int lower = LowerBoundOfRow(array);
        Faults.CheckBackwardSearch(start -= lower, count, array.Length);
        for (int i = start; i > start - count; i--)
            if (Matches(Vm.GetElement(array, i), value)) return lower + i;
        return lower - 1;
    }

    internal static int BinarySearch(Array array, int index, int length, object value, IComparer comparer)
    {
        int lower = LowerBoundOfRow(array), low = index, high = index + length - 1;
        Faults.CheckRange(index - lower, length, array.Length);
        while (low <= high)
        {
            int middle = low + ((high - low) >> 1), order;
            object element = Vm.GetElement(array, middle - lower);
            try { order = comparer == null ? Boxed.Compare(element, value) : comparer.Compare(element, value); }
            catch (Exception cause) { throw Faults.CompareFailed(cause); }
            if (order == 0) return middle;
            if (order < 0) low = middle + 1; else high = middle - 1;
        }
        return ~low;
    }

    internal static void Reverse(Array array, int index, int length)
    {
        Faults.CheckRange(index -= LowerBoundOfRow(array), length, array.Length);
        if (array is object[] objects) Vectors.Reverse(objects, index, length);
        else if (array is int[] ints) Vectors.Reverse(ints, index, length);
        else if (array is long[] longs) Vectors.Reverse(longs, index, length);
        else if (array is byte[] bytes) Vectors.Reverse(bytes, index, length);
        else if (array is char[] chars) Vectors.Reverse(chars, index, length);
        else if (array is double[] doubles) Vectors.Reverse(doubles, index, length);
        else
            for (int low = index, high = index + length - 1; low < high; low++, high--)
            {
                object held = Vm.GetElement(array, low);
                Vm.CopyElements(array, high, array, low, 1);
                ArrayCopy.Store(array, high, held);
            }
    }

    internal static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        int lower = LowerBoundOfRow(keys);
        Faults.CheckRange(index -= lower, length, keys.Length);
        if (items != null)
        {
            if (LowerBoundOfRow(items) != lower)
                throw new ArgumentException("The arrays' lower bounds must be identical.");
            Faults.CheckRange(index, length, items.Length);
        }
        if (length < 2) return;
        if (items == null
            && comparer == null
            && (SortAs<int>(keys, index, length) || SortAs<long>(keys, index, length)
                || SortAs<double>(keys, index, length) || SortAs<byte>(keys, index, length)
                || SortAs<char>(keys, index, length)))
        {
            return;
        }
        object[] boxedKeys = AsObjects(keys), boxedItems = items == null ? null : AsObjects(items);
        Sorting.SortUntyped(boxedKeys, boxedItems, index, length, comparer);
        WriteBack(boxedKeys, keys);
        WriteBack(boxedItems, items);
    }

    private static bool SortAs<T>(Array keys, int index, int length)
    {
        if (keys.GetType() != typeof(T[])) return false;
        Sorting.Sort((T[])keys, index, length, null);
        return true;
    }

    private static object[] AsObjects(Array array)
    {
        if (array is object[] objects) return objects;
        objects = new object[array.Length];
        for (int i = 0; i < objects.Length; i++) objects[i] = Vm.GetElement(array, i);
        return objects;
    }

    private static void WriteBack(object[] objects, Array array)
    {
        if (objects == array) return;
        for (int i = 0; i < objects.Length; i++) ArrayCopy.Store(array, i, objects[i]);
    }

    internal static int Compare(Array array, object other, IComparer comparer)
    {
        if (other == null) return 1;
        if (other is not Array second || second.Length != array.Length)
            throw new ArgumentException(
                "The object is not an array with the same number of elements as the array to compare it to.", "other");
        int order = 0;
        for (int i = 0; i < array.Length && order == 0; i++)
            order = comparer.Compare(array.GetValue(i), second.GetValue(i));
        return order;
    }

    internal static bool Equal(Array array, object other, IEqualityComparer comparer)
    {
        if (other == array) return true;
        if (other is not Array second || second.Length != array.Length) return false;
        for (int i = 0; i < array.Length; i++)
            if (!comparer.Equals(array.GetValue(i), second.GetValue(i))) return false;
        return true;
    }

    internal static int Hash(Array array, IEqualityComparer comparer)
    {
        if (comparer == null) throw Faults.Null("comparer");
        HashCode hash = default;
        for (int i = Math.Max(array.Length - 8, 0); i < array.Length; i++)
            hash.Add(comparer.GetHashCode(array.GetValue(i)));
        return hash.ToHashCode();
    }
}
