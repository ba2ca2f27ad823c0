// How collections grow. These numbers are .NET's, and they decide every collection's allocated bytes.
using System.Collections.Generic;

namespace System.Collections;

internal static class Sizing
{
    // Hashtable multiplies by this to find its probe step, so no table size may be one more than a multiple of it.
    internal const int StepPrime = 101;
    private const int LargestPrime = 0x7FFFFFC3;

    internal static int Doubled(int capacity, int needed)
    {
        int doubled = capacity == 0 ? 4 : capacity * 2;
        if ((uint)doubled > Array.LengthLimit) doubled = Array.LengthLimit;
        return doubled < needed ? needed : doubled;
    }

    internal static int NextPrime(int size) => size > LargestPrime / 2 ? LargestPrime : PrimeFrom(size * 2);

    // A switch, because a table would be an allocation that the program sees.
    internal static int PrimeFrom(int least) => least switch
    {
        <= 3 => 3, <= 7 => 7, <= 11 => 11, <= 17 => 17, <= 23 => 23, <= 29 => 29, <= 37 => 37, <= 47 => 47, <= 59 => 59,
        <= 71 => 71, <= 89 => 89, <= 107 => 107, <= 131 => 131, <= 163 => 163, <= 197 => 197, <= 239 => 239,
        <= 293 => 293, <= 353 => 353, <= 431 => 431, <= 521 => 521, <= 631 => 631, <= 761 => 761, <= 919 => 919,
        <= 1103 => 1103, <= 1327 => 1327, <= 1597 => 1597, <= 1931 => 1931, <= 2333 => 2333, <= 2801 => 2801,
        <= 3371 => 3371, <= 4049 => 4049, <= 4861 => 4861, <= 5839 => 5839, <= 7013 => 7013, <= 8419 => 8419,
        <= 10103 => 10103, <= 12143 => 12143, <= 14591 => 14591, <= 17519 => 17519, <= 21023 => 21023,
        <= 25229 => 25229, <= 30293 => 30293, <= 36353 => 36353, <= 43627 => 43627, <= 52361 => 52361,
        <= 62851 => 62851, <= 75431 => 75431, <= 90523 => 90523, <= 108631 => 108631, <= 130363 => 130363,
        <= 156437 => 156437, <= 187751 => 187751, <= 225307 => 225307, <= 270371 => 270371, <= 324449 => 324449,
        <= 389357 => 389357, <= 467237 => 467237, <= 560689 => 560689, <= 672827 => 672827, <= 807403 => 807403,
        <= 968897 => 968897, <= 1162687 => 1162687, <= 1395263 => 1395263, <= 1674319 => 1674319, <= 2009191 => 2009191,
        <= 2411033 => 2411033, <= 2893249 => 2893249, <= 3471899 => 3471899, <= 4166287 => 4166287,
        <= 4999559 => 4999559, <= 5999471 => 5999471, <= 7199369 => 7199369,
        _ => SearchPrime(least),
    };

    private static int SearchPrime(int least)
    {
        for (int candidate = least | 1; candidate < int.MaxValue; candidate += 2)
        {
            int divisor = 3;
            while (divisor <= candidate / divisor && candidate % divisor != 0) divisor += 2;
            if (divisor > candidate / divisor && (candidate - 1) % StepPrime != 0) return candidate;
        }
        return least;
    }

    // Reads a sequence into an array, which may have room left after `count`.
    internal static T[] Gather<T>(IEnumerable<T> source, out int count)
    {
        if (source == null) throw Faults.Null("collection");
        T[] items = Array.Empty<T>();
        if (source is ICollection<T> known)
        {
            count = known.Count;
            if (count != 0) known.CopyTo(items = new T[count], 0);
            return items;
        }
        count = 0;
        foreach (T item in source)
        {
            if (count == items.Length) Array.Resize(ref items, Doubled(count, count + 1));
            items[count++] = item;
        }
        return items;
    }
}
