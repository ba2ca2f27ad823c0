// Reading a sequence, and gathering one, without garbage.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

// One pass over a sequence, for `foreach`.
internal struct Cursor<T> : IDisposable
{
    private readonly T[] _array;
    private readonly List<T> _list;
    private readonly IEnumerator<T> _enumerator;
    private readonly Query<T> _borrowed;
    private readonly int _end;
    private int _index;
    private T _current;

    // With `direct`, an array or a list is read by index, and no enumerator is made.
    internal Cursor(IEnumerable<T> source, bool direct = true)
    {
        if (direct && source.GetType() == typeof(T[])) _end = (_array = (T[])source).Length;
        else if (direct && source.GetType() == typeof(List<T>)) _end = (_list = (List<T>)source).Count;
        else _enumerator = source.GetEnumerator();
    }

    // Hands the query back afterwards, so that its next pass needs no copy of it.
    internal Cursor(Query<T> query)
    {
        _enumerator = query.GetEnumerator();
        if (_enumerator == query) _borrowed = query;
    }

    public readonly Cursor<T> GetEnumerator() => this;
    public readonly T Current => _enumerator == null ? _current : _enumerator.Current;

    public bool MoveNext()
    {
        if (_enumerator != null) return _enumerator.MoveNext();
        if (_index >= _end) return false;
        _current = _array != null ? _array[_index] : _index < _list.Count ? _list[_index] : default;
        _index++;
        return true;
    }

    public readonly void Dispose()
    {
        _enumerator?.Dispose();
        if (_borrowed != null) _borrowed.Phase = Phase.Unclaimed;
    }
}

// Gathers elements whose number is unknown, so that only the exact result is allocated. The first few
// stay in the frame. The rest go to one spare array for each T, which plays the part of .NET's array pool.
internal struct Builder<T>
{
    private const int InFrame = 8;
    private static T[] s_spare;

    private struct Head { internal T A, B, C, D, E, F, G, H; }

    private Head _head;
    private T[] _rest;
    private int _count;

    internal void Add(T item)
    {
        int index = _count++;
        if (index < InFrame)
        {
            Unchecked.Add(ref _head.A, index) = item;
            return;
        }
        index -= InFrame;
        if (_rest == null)
        {
            _rest = s_spare ?? new T[2 * InFrame];
            s_spare = null;
        }
        if (index == _rest.Length) Array.Resize(ref _rest, Sizing.Doubled(index, index + 1));
        _rest[index] = item;
    }

    internal void AddAll(IEnumerable<T> source)
    {
        foreach (T item in new Cursor<T>(source)) Add(item);
    }

    internal T[] ToArray()
    {
        T[] items = _count == 0 ? Array.Empty<T>() : new T[_count];
        for (int i = 0; i < _count && i < InFrame; i++) items[i] = Unchecked.Add(ref _head.A, i);
        if (_rest != null) Vm.CopyElements(_rest, 0, items, InFrame, _count - InFrame);
        ReturnSpare();
        return items;
    }

    internal List<T> ToList()
    {
        var list = new List<T>(_count);
        for (int i = 0; i < _count; i++) list.Add(i < InFrame ? Unchecked.Add(ref _head.A, i) : _rest[i - InFrame]);
        ReturnSpare();
        return list;
    }

    private void ReturnSpare()
    {
        if (_rest == null) return;
        if (Vm.ContainsReferences<T>()) Vm.ClearElements(_rest, 0, _count - InFrame);
        s_spare = _rest;
    }
}
