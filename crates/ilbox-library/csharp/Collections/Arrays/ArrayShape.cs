// Ranks and bounds: making arrays, and turning indices into a position among the elements.
using System.Collections;
using System.Runtime;

namespace System;

internal static class ArrayShape
{
    internal static int First(Array array) => array == null ? 0 : Vm.LowerBound(array, 0);
    internal static int End(Array array) => Faults.LengthOf(array) + Vm.LowerBound(array, 0);

    internal static int Dimension(Array array, int dimension) =>
        (uint)dimension < (uint)Vm.Rank(array)
            ? dimension
            : throw new IndexOutOfRangeException("Array does not have that many dimensions.");

    internal static int Narrow(long index) =>
        index == (int)index
            ? (int)index
            : throw new ArgumentOutOfRangeException("index", "Arrays larger than 2GB are not supported.");

    internal static int Flatten(Array array, int rank, int first, int second, int third)
    {
        if (Vm.Rank(array) != rank)
            throw new ArgumentException(string.Format(
                "Array was not a {0}-dimensional array.", rank == 1 ? "one" : rank == 2 ? "two" : "three"));
        int flat = Descend(array, 0, 0, first);
        if (rank > 1) flat = Descend(array, 1, flat, second);
        return rank > 2 ? Descend(array, 2, flat, third) : flat;
    }

    internal static int Flatten(Array array, int[] indices)
    {
        if (indices == null) throw Faults.Null("indices");
        if (indices.Length != Vm.Rank(array))
            throw new ArgumentException("Indices length does not match the array rank.");
        int flat = 0;
        for (int dimension = 0; dimension < indices.Length; dimension++)
            flat = Descend(array, dimension, flat, indices[dimension]);
        return flat;
    }

    private static int Descend(Array array, int dimension, int flat, int index)
    {
        int length = Vm.DimensionLength(array, dimension), offset = index - Vm.LowerBound(array, dimension);
        return (uint)offset < (uint)length ? flat * length + offset : throw new IndexOutOfRangeException();
    }

    internal static Array Create(Type element, int length) =>
        Vm.NewVector(HandleOf(element), length >= 0 ? length : throw Faults.Negative("length"));

    internal static Array Create(Type element, int[] lengths, int[] lowerBounds)
    {
        if (lengths == null) throw Faults.Null("lengths");
        if (lengths.Length == 0) throw new ArgumentException("Must provide at least one rank.");
        if (lowerBounds != null && lowerBounds.Length != lengths.Length)
            throw new ArgumentException("Number of lengths and lowerBounds must match.");
        foreach (int length in lengths)
            if (length < 0) throw Faults.Negative("lengths");
        bool isVector = lengths.Length == 1 && (lowerBounds == null || lowerBounds[0] == 0);
        return isVector ? Create(element, lengths[0]) : Vm.NewArray(HandleOf(element), lengths, lowerBounds);
    }

    private static IntPtr HandleOf(Type element) =>
        (object)element == null ? throw Faults.Null("elementType") : element.TypeHandle.Value;
}

internal interface IElementMaker { void Fill(Array array); }

// Runs the constructor of each element, for Array.Initialize, which knows their type only when it runs.
internal struct ElementMaker<T> : IElementMaker
{
    public void Fill(Array array)
    {
        for (int i = 0; i < array.Length; i++)
            if (array is T[] vector) vector[i] = Activator.Construct<T>();
            else Vm.SetElement(array, i, Activator.Construct<T>());
    }
}
