// The exceptions that collections throw, with .NET's messages, and the checks they share.
// Building them here keeps the hot methods short.
using System.Collections.Generic;

namespace System.Collections;

internal static class Faults
{
    internal static Exception Null(string name) => new ArgumentNullException(name);
    internal static Exception OutOfRange(string name) => new ArgumentOutOfRangeException(name);
    internal static Exception Negative(string name) =>
        new ArgumentOutOfRangeException(name, "Non-negative number required.");

    internal static Exception Index(string name = "index") =>
        new ArgumentOutOfRangeException(
            name, "Index was out of range. Must be non-negative and less than the size of the collection.");

    internal static Exception Position(string name = "index") =>
        new ArgumentOutOfRangeException(
            name, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    internal static Exception Count() =>
        new ArgumentOutOfRangeException(
            "count", "Count must be positive and count must refer to a location within the string/array/collection.");

    internal static Exception SmallCapacity(string name) =>
        new ArgumentOutOfRangeException(name, "capacity was less than the current size.");
    internal static Exception Modified() =>
        new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
    internal static Exception NoCurrent() =>
        new InvalidOperationException("Enumeration has either not started or has already finished.");

    internal static Exception NoCurrent(bool started) =>
        new InvalidOperationException(
            started ? "Enumeration already finished." : "Enumeration has not started. Call MoveNext.");

    internal static Exception EmptyStack() => new InvalidOperationException("Stack empty.");
    internal static Exception EmptyQueue() => new InvalidOperationException("Queue empty.");
    internal static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");
    internal static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");
    internal static Exception MissingKey(object key) =>
        new KeyNotFoundException(string.Format("The given key '{0}' was not present in the dictionary.", key));
    internal static Exception DuplicateKey(object key) =>
        new ArgumentException(string.Format("An item with the same key has already been added. Key: {0}", key));
    internal static Exception CompareFailed(Exception cause) =>
        new InvalidOperationException("Failed to compare two elements in the array.", cause);
    internal static Exception NotVector() => new RankException("Only single dimension arrays are supported here.");

    internal static void CheckRange(int index, int count, int length)
    {
        if (index < 0) throw Negative("index");
        if (count < 0) throw Negative("count");
        if (length - index < count)
            throw new ArgumentException(
                "Offset and length were out of bounds for the array or count is greater than the number "
                    + "of elements from index to the end of the source collection.");
    }

    internal static void CheckSearch(int start, int count, int length)
    {
        if ((uint)start > (uint)length) throw Position("startIndex");
        if ((uint)count > (uint)(length - start)) throw Count();
    }

    internal static void CheckBackwardSearch(int start, int count, int length)
    {
        if (length == 0 ? start != -1 && start != 0 : (uint)start >= (uint)length) throw Index("startIndex");
        if ((uint)count > (uint)(length == 0 ? 0 : start + 1)) throw Count();
    }

    internal static void CheckDestination(Array array, int index, int count)
    {
        if (array == null) throw Null("array");
        if (array.Rank != 1)
            throw new ArgumentException(
                "Only single dimensional arrays are supported for the requested action.", "array");
        if ((uint)index > (uint)array.Length) throw Position();
        if (array.Length - index < count)
            throw new ArgumentException(
                "Destination array is not long enough to copy all the items in the collection. "
                    + "Check array index and length.");
    }

    internal static int LengthOf(Array array) => array == null ? throw Null("array") : array.Length;
}
