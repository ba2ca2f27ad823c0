// What the lazy operators return. A query is its own first enumerator, so one pass costs one object.
// Each kind of query has fields of the same sizes as its counterpart on .NET, and so the same bytes.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

internal enum Phase { Unclaimed, Starting, Running, Finished }

internal abstract class Query<T> : IEnumerable<T>, IEnumerator<T>
{
    internal Phase Phase;
    protected int _index;
    protected T _current;

    // A copy inherits the fields of a pass under way, so MoveNext sets them all while Starting.
    public IEnumerator<T> GetEnumerator()
    {
        Query<T> pass = Phase == Phase.Unclaimed ? this : (Query<T>)Vm.Clone(this);
        pass.Phase = Phase.Starting;
        pass._index = 0;
        pass.ClearCurrent();
        return pass;
    }

    public abstract bool MoveNext();
    public T Current => _current;
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    object IEnumerator.Current => _current;
    void IEnumerator.Reset() => throw new NotSupportedException();
    public void Dispose() => Finish();

    protected virtual void ClearCurrent() => _current = default;

    // Lets go of what a Running pass holds.
    protected virtual void Release() { }

    // Always false, for MoveNext to return.
    protected bool Finish()
    {
        bool running = Phase == Phase.Running;
        Phase = Phase.Finished;
        ClearCurrent();
        if (running) Release();
        return false;
    }

    // A query overrides those of the rest that it can answer without a whole pass.
    internal virtual IEnumerable<T> Where(Func<T, bool> predicate) => new WhereSequence<T>(this, predicate);
    internal virtual IEnumerable<TResult> Select<TResult>(Func<T, TResult> selector) =>
        new SelectQuery<T, TResult>(this, selector);
    internal virtual IEnumerable<T> Slice(Window window) => new SliceSequence<T>(this, window);

    // The count if it takes no enumeration, or else -1.
    internal virtual int KnownCount => -1;

    internal virtual int CountAll()
    {
        int count = 0;
        using Cursor<T> cursor = new(this);
        while (cursor.MoveNext()) count = checked(count + 1);
        return count;
    }

    internal virtual bool TryAt(int index, out T item) => Elements.TryAt(new Cursor<T>(this), index, out item);
    internal virtual bool TryLast(out T item) => Elements.TryLast(new Cursor<T>(this), null, out item);

    internal virtual void AddTo(ref Builder<T> builder)
    {
        foreach (T item in new Cursor<T>(this)) builder.Add(item);
    }

    internal virtual T[] ToArray()
    {
        Builder<T> builder = default;
        AddTo(ref builder);
        return builder.ToArray();
    }

    internal virtual List<T> ToList()
    {
        Builder<T> builder = default;
        AddTo(ref builder);
        return builder.ToList();
    }

    // ToList, for the queries whose list grows by doubling on .NET unless the count is known.
    protected List<T> ToGrownList()
    {
        var list = new List<T>(Math.Max(KnownCount, 0));
        foreach (T item in new Cursor<T>(this)) list.Add(item);
        return list;
    }
}

// A query that reads one sequence through its enumerator.
internal abstract class Reader<TSource, T>(IEnumerable<TSource> source) : Query<T>
{
    protected readonly IEnumerable<TSource> _source = source;
    protected IEnumerator<TSource> _enumerator;

    // For a pass that is not Running: starts it, unless it is over.
    protected bool Start()
    {
        if (Phase != Phase.Starting) return false;
        _enumerator = _source.GetEnumerator();
        Phase = Phase.Running;
        return true;
    }

    protected override void Release()
    {
        _enumerator.Dispose();
        _enumerator = null;
    }
}

// A query that can make any one element alone, so that skipping calls no selector.
internal abstract class Indexed<T> : Query<T>
{
    protected abstract T At(int index);

    public override bool MoveNext()
    {
        if (Phase != Phase.Starting || _index >= KnownCount) return Finish();
        _current = At(_index++);
        return true;
    }

    internal override bool TryAt(int index, out T item)
    {
        bool found = (uint)index < (uint)KnownCount;
        item = found ? At(index) : default;
        return found;
    }

    internal override bool TryLast(out T item) => TryAt(KnownCount - 1, out item);

    // Selectors run even so, for their effects.
    internal override int CountAll()
    {
        int count = KnownCount;
        for (int i = 0; i < count; i++) At(i);
        return count;
    }

    internal override T[] ToArray()
    {
        int count = KnownCount;
        T[] items = count == 0 ? Array.Empty<T>() : new T[count];
        for (int i = 0; i < count; i++) items[i] = At(i);
        return items;
    }

    internal override List<T> ToList()
    {
        int count = KnownCount;
        var list = new List<T>(count);
        for (int i = 0; i < count; i++) list.Add(At(i));
        return list;
    }
}

// An indexed query with no selector. It is a list, so collections made from it are sized at once.
internal abstract class ListQuery<T> : Indexed<T>, IList<T>, IReadOnlyList<T>
{
    public int Count => KnownCount;
    public bool IsReadOnly => true;

    public T this[int index]
    {
        get => (uint)index < (uint)KnownCount ? At(index) : throw Faults.OutOfRange("index");
        set => throw new NotSupportedException();
    }

    public bool Contains(T item) => IndexOf(item) >= 0;

    public int IndexOf(T item)
    {
        for (int i = 0, count = KnownCount; i < count; i++)
            if (Defaults.Equal(At(i), item)) return i;
        return -1;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        int count = KnownCount;
        Faults.CheckDestination(array, arrayIndex, count);
        for (int i = 0; i < count; i++) array[arrayIndex + i] = At(i);
    }

    public void Add(T item) => throw new NotSupportedException();
    public void Clear() => throw new NotSupportedException();
    public void Insert(int index, T item) => throw new NotSupportedException();
    public bool Remove(T item) => throw new NotSupportedException();
    public void RemoveAt(int index) => throw new NotSupportedException();
}
