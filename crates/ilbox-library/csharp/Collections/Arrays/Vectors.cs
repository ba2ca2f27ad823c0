// Loops over a T[], shared by Array and List<T>. `used` is how much of the array holds items.
using System.Collections;
using System.Collections.Generic;
using System.Runtime;

namespace System;

internal static class Vectors
{
    internal static T AtOrDefault<T>(T[] array, int index) => index < 0 ? default : array[index];

    // The first `count` items in a new array of `length`.
    internal static T[] Copied<T>(T[] array, int count, int length)
    {
        T[] copy = new T[length];
        // The array may really be of another element type, through covariance.
        if (!Vm.CopyElements(array, 0, copy, 0, count)) ArrayCopy.Copy(array, 0, copy, 0, count);
        return copy;
    }

    internal static void Resize<T>(ref T[] array, int length)
    {
        if (length < 0) throw Faults.Negative("newSize");
        if (array == null) array = new T[length];
        else if (array.Length != length) array = Copied(array, array.Length < length ? array.Length : length, length);
    }

    internal static void Fill<T>(T[] array, T value, int start, int count)
    {
        Faults.CheckSearch(start, count, Faults.LengthOf(array));
        if (count == 0) return;
        array[start] = value;
        // Doubling what is filled takes few calls, where a loop would take a few instructions an element.
        for (int done = 1, step; done < count; done += step)
        {
            step = done < count - done ? done : count - done;
            Vm.CopyElements(array, start, array, start + done, step);
        }
    }

    internal static void Reverse<T>(T[] array, int index, int count)
    {
        Faults.CheckRange(index, count, Faults.LengthOf(array));
        for (int low = index, high = index + count - 1; low < high; low++, high--)
        {
            T held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    internal static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        if (converter == null) throw Faults.Null("converter");
        var converted = new TOutput[Faults.LengthOf(array)];
        for (int i = 0; i < array.Length; i++) converted[i] = converter(array[i]);
        return converted;
    }

    internal static void ForEach<T>(T[] array, Action<T> action)
    {
        if (action == null) throw Faults.Null("action");
        foreach (T item in array ?? throw Faults.Null("array")) action(item);
    }

    internal static int IndexOf<T>(T[] array, T value, int start, int count)
    {
        for (int i = start, end = start + count; i < end; i++)
            if (Vm.IsAssignable<T, int>()
                ? (int)(object)array[i] == (int)(object)value
                : Defaults.Equal(array[i], value))
            {
                return i;
            }
        return -1;
    }

    internal static int LastIndexOf<T>(T[] array, int used, T value, int start, int count)
    {
        Faults.CheckBackwardSearch(start, count, used);
        for (int i = start; i > start - count; i--)
            if (Defaults.Equal(array[i], value)) return i;
        return -1;
    }

    internal static int FindIndex<T>(T[] array, int used, int start, int count, Predicate<T> match)
    {
        Faults.CheckSearch(start, count, used);
        if (match == null) throw Faults.Null("match");
        for (int i = start, end = start + count; i < end; i++)
            if (match(array[i])) return i;
        return -1;
    }

    internal static int FindLastIndex<T>(T[] array, int used, int start, int count, Predicate<T> match)
    {
        if (match == null) throw Faults.Null("match");
        Faults.CheckBackwardSearch(start, count, used);
        for (int i = start; i > start - count; i--)
            if (match(array[i])) return i;
        return -1;
    }

    internal static List<T> FindAll<T>(T[] array, int used, Predicate<T> match)
    {
        if (match == null) throw Faults.Null("match");
        var found = new List<T>();
        for (int i = 0; i < used; i++)
            if (match(array[i])) found.Add(array[i]);
        return found;
    }

    internal static bool TrueForAll<T>(T[] array, int used, Predicate<T> match)
    {
        if (match == null) throw Faults.Null("match");
        for (int i = 0; i < used; i++)
            if (!match(array[i])) return false;
        return true;
    }
}
