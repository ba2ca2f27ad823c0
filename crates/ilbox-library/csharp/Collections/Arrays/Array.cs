// The base of every array: its shape, its elements as objects, and the untyped interfaces.
// Every program with an array parses this class, so longer bodies live in the helpers beside it.
using System.Collections;
using System.Runtime;
using System.Runtime.CompilerServices;

namespace System;

public abstract partial class Array : ICloneable, IList, IStructuralComparable, IStructuralEquatable
{
    internal const int LengthLimit = 0x7FFFFFC7;

    private Array() { }

    public extern int Length { [MethodImpl(MethodImplOptions.InternalCall)] get; }
    public long LongLength => Length;
    public int Rank => Vm.Rank(this);
    public static int MaxLength => LengthLimit;
    public int GetLength(int dimension) => Vm.DimensionLength(this, ArrayShape.Dimension(this, dimension));
    public long GetLongLength(int dimension) => GetLength(dimension);
    public int GetLowerBound(int dimension) => Vm.LowerBound(this, ArrayShape.Dimension(this, dimension));
    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    public static Array CreateInstance(Type elementType, int length) => ArrayShape.Create(elementType, length);
    public static Array CreateInstance(Type elementType, int length1, int length2) =>
        ArrayShape.Create(elementType, new[] { length1, length2 }, null);
    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) =>
        ArrayShape.Create(elementType, new[] { length1, length2, length3 }, null);
    public static Array CreateInstance(Type elementType, params int[] lengths) =>
        ArrayShape.Create(elementType, lengths, null);
    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds) =>
        ArrayShape.Create(elementType, lengths, lowerBounds ?? throw Faults.Null("lowerBounds"));

    public object GetValue(int index) => Vm.GetElement(this, ArrayShape.Flatten(this, 1, index, 0, 0));
    public object GetValue(long index) => GetValue(ArrayShape.Narrow(index));
    public object GetValue(int index1, int index2) =>
        Vm.GetElement(this, ArrayShape.Flatten(this, 2, index1, index2, 0));
    public object GetValue(int index1, int index2, int index3) =>
        Vm.GetElement(this, ArrayShape.Flatten(this, 3, index1, index2, index3));
    public object GetValue(params int[] indices) => Vm.GetElement(this, ArrayShape.Flatten(this, indices));
    public void SetValue(object value, int index) =>
        ArrayCopy.Store(this, ArrayShape.Flatten(this, 1, index, 0, 0), value);
    public void SetValue(object value, long index) => SetValue(value, ArrayShape.Narrow(index));
    public void SetValue(object value, int index1, int index2) =>
        ArrayCopy.Store(this, ArrayShape.Flatten(this, 2, index1, index2, 0), value);
    public void SetValue(object value, int index1, int index2, int index3) =>
        ArrayCopy.Store(this, ArrayShape.Flatten(this, 3, index1, index2, index3), value);
    public void SetValue(object value, params int[] indices) =>
        ArrayCopy.Store(this, ArrayShape.Flatten(this, indices), value);

    public object Clone() => Vm.Clone(this);
    public void Initialize() => ((IElementMaker)Vm.ElementMaker(this)?.GetValue(0))?.Fill(this);
    public static void Clear(Array array) => Vm.ClearElements(array, 0, Faults.LengthOf(array));
    public static void Clear(Array array, int index, int length) => ArrayCopy.Clear(array, index, length);

    public static void Copy(Array sourceArray, Array destinationArray, int length) =>
        ArrayCopy.Copy(
            sourceArray, ArrayShape.First(sourceArray), destinationArray, ArrayShape.First(destinationArray), length);

    public static void Copy(Array sourceArray, Array destinationArray, long length) =>
        Copy(sourceArray, destinationArray, ArrayShape.Narrow(length));

    public static void Copy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length) =>
        ArrayCopy.Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);

    public static void Copy(
        Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        ArrayCopy.Copy(
            sourceArray, ArrayShape.Narrow(sourceIndex), destinationArray,
            ArrayShape.Narrow(destinationIndex), ArrayShape.Narrow(length));

    public void CopyTo(Array array, int index) => ArrayCopy.CopyTo(this, array, index);
    public IEnumerator GetEnumerator() => new ArrayEnumerator(this);

    public static int IndexOf(Array array, object value) => IndexOf(array, value, ArrayShape.First(array));
    public static int IndexOf(Array array, object value, int startIndex) =>
        IndexOf(array, value, startIndex, ArrayShape.End(array) - startIndex);
    public static int IndexOf(Array array, object value, int startIndex, int count) =>
        UntypedArrays.IndexOf(array, value, startIndex, count);
    public static int LastIndexOf(Array array, object value) =>
        LastIndexOf(array, value, ArrayShape.End(array) - 1, array.Length);
    public static int LastIndexOf(Array array, object value, int startIndex, int count) =>
        UntypedArrays.LastIndexOf(array, value, startIndex, count);
    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);
    public static int BinarySearch(Array array, object value, IComparer comparer) =>
        BinarySearch(array, ArrayShape.First(array), Faults.LengthOf(array), value, comparer);
    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer) =>
        UntypedArrays.BinarySearch(array, index, length, value, comparer);
    public static void Reverse(Array array) => Reverse(array, ArrayShape.First(array), Faults.LengthOf(array));
    public static void Reverse(Array array, int index, int length) => UntypedArrays.Reverse(array, index, length);
    public static void Sort(Array array) => Sort(array, null, null);
    public static void Sort(Array array, IComparer comparer) => Sort(array, null, comparer);
    public static void Sort(Array keys, Array items) => Sort(keys, items, null);
    public static void Sort(Array keys, Array items, IComparer comparer) =>
        Sort(keys, items, ArrayShape.First(keys), Faults.LengthOf(keys), comparer);
    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);
    public static void Sort(Array array, int index, int length, IComparer comparer) =>
        Sort(array, null, index, length, comparer);
    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer) =>
        UntypedArrays.Sort(keys, items, index, length, comparer);

    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    int ICollection.Count => Length;
    object IList.this[int index] { get => GetValue(index); set => SetValue(value, index); }
    bool IList.Contains(object value) => IndexOf(this, value) >= GetLowerBound(0);
    int IList.IndexOf(object value) => IndexOf(this, value);
    void IList.Clear() => Clear(this);
    int IList.Add(object value) => throw Faults.FixedSize();
    void IList.Insert(int index, object value) => throw Faults.FixedSize();
    void IList.Remove(object value) => throw Faults.FixedSize();
    void IList.RemoveAt(int index) => throw Faults.FixedSize();
    int IStructuralComparable.CompareTo(object other, IComparer comparer) =>
        UntypedArrays.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        UntypedArrays.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => UntypedArrays.Hash(this, comparer);
}
