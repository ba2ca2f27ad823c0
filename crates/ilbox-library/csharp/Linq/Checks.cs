// The operators' argument checks and exceptions, with .NET's messages.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

internal static class Checks
{
    internal static void Need(object argument, string name = "source")
    {
        if (argument == null) throw Faults.Null(name);
    }

    internal static void Need(object source, object argument, string name)
    {
        if (source == null) throw Faults.Null("source");
        if (argument == null) throw Faults.Null(name);
    }

    internal static void NeedBoth(object first, object second)
    {
        Need(first, "first");
        Need(second, "second");
    }

    // Most operators answer an empty array with the shared empty array, and allocate nothing.
    internal static bool IsEmptyArray<T>(IEnumerable<T> source) => source is T[] { Length: 0 };

    // Stands in for a selector that was left out, in which case the two types are one.
    internal static TResult Same<T, TResult>(T item) => item is TResult same ? same : default;

    internal static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");
    internal static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");

    internal static Exception Several(bool matching) =>
        new InvalidOperationException(
            matching ? "Sequence contains more than one matching element" : "Sequence contains more than one element");
}
