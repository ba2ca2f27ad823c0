// Where Memory<T> and ReadOnlyMemory<T> differ, and their older kin.
using System.Collections;
using System.Collections.Generic;

namespace System;

public readonly partial struct Memory<T>
{
    static partial void Admit(T[] array)
    {
        if (!Vm.IsValueType<T>() && array != null && Spans.IsCovariant(array)) throw new ArrayTypeMismatchException();
    }

    public Span<T> Span => new((T[])_object, _index, _length);
    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) =>
        new(memory._object, memory._index, memory._length);
}

public readonly partial struct ReadOnlyMemory<T>
{
    public ReadOnlySpan<T> Span =>
        Vm.IsAssignable<T, char>() && _object is string text
            ? FromChars(text.AsSpan(_index, _length))
            : new((T[])_object, _index, _length);

    // The verifier accepts this only when T is char.
    [IL("ldarg.0", "ret")]
    private static extern ReadOnlySpan<T> FromChars(ReadOnlySpan<char> chars);
}

public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
{
    public ArraySegment(T[] array) : this(array, 0, Faults.LengthOf(array)) { }

    public ArraySegment(T[] array, int offset, int count)
    {
        Faults.CheckRange(offset, count, Faults.LengthOf(array));
        (Array, Offset, Count) = (array, offset, count);
    }

    public T[] Array { get; }
    public int Offset { get; }
    public int Count { get; }
    public static ArraySegment<T> Empty => new(System.Array.Empty<T>());

    public T this[int index]
    {
        get => (uint)index < (uint)Count ? Array[Offset + index] : throw Faults.Index();
        set => Array[(uint)index < (uint)Count ? Offset + index : throw Faults.Index()] = value;
    }

    private T[] Items => Array ?? throw new InvalidOperationException("The underlying array is null.");
    public ArraySegment<T> Slice(int index) => Slice(index, Count - index);

    public ArraySegment<T> Slice(int index, int count) =>
        (uint)index > (uint)Count || (uint)count > (uint)(Count - index)
            ? throw Faults.Position()
            : new(Items, Offset + index, count);

    public T[] ToArray() => ReadOnlySpan<T>.Borrow(Items).Slice(Offset, Count).ToArray();
    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) =>
        ArrayCopy.Copy(Items, Offset, destination, destinationIndex, Count);

    public bool Equals(ArraySegment<T> obj) => Array == obj.Array && Offset == obj.Offset && Count == obj.Count;
    public override bool Equals(object obj) => obj is ArraySegment<T> other && Equals(other);
    public override int GetHashCode() => Array == null ? 0 : HashCode.Combine(Offset, Count, Array);
    public static bool operator ==(ArraySegment<T> a, ArraySegment<T> b) => a.Equals(b);
    public static bool operator !=(ArraySegment<T> a, ArraySegment<T> b) => !a.Equals(b);
    public static implicit operator ArraySegment<T>(T[] array) => array == null ? default : new(array);

    public Enumerator GetEnumerator() => new(Items, Offset, Offset + Count);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Count == 0 ? VectorEnumerator<T>.Empty : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    int IList<T>.IndexOf(T item) => Vectors.IndexOf(Items, item, Offset, Count) is >= 0 and int at ? at - Offset : -1;
    bool ICollection<T>.Contains(T item) => Vectors.IndexOf(Items, item, Offset, Count) >= 0;
    bool ICollection<T>.IsReadOnly => true;
    void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
    void IList<T>.RemoveAt(int index) => throw new NotSupportedException();
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly T[] _array;
        private readonly int _start, _end;
        private int _at;

        internal Enumerator(T[] array, int start, int end)
        {
            _array = array;
            _start = start;
            _end = end;
            _at = start - 1;
        }

        public bool MoveNext() => _at < _end && ++_at < _end;
        public T Current => _at >= _start && _at < _end ? _array[_at] : throw Faults.NoCurrent(_at >= _end);
        public void Dispose() { }
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => _at = _start - 1;
    }
}
