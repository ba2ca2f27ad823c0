// A set kept in order. A view between two bounds has no nodes of its own: it reads and writes its owner's.
namespace System.Collections.Generic;

public partial class SortedSet<T> : ISet<T>, IReadOnlySet<T>, ICollection
{
    private TreeNode<T> _root;
    private readonly IComparer<T> _comparer;
    // The set that holds the nodes, which is this one unless this is a view.
    private readonly SortedSet<T> _owner;
    private int _count, _version;

    public SortedSet() : this(comparer: null) { }
    public SortedSet(IComparer<T> comparer) { _comparer = comparer ?? Comparer<T>.Default; _owner = this; }
    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }
    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer) =>
        UnionWith(collection ?? throw Faults.Null("collection"));
    private SortedSet(SortedSet<T> owner, IComparer<T> comparer) { _comparer = comparer; _owner = owner; }

    public IComparer<T> Comparer => _comparer;
    public int Count => _owner == this ? _count : CountInRange();
    public T Min => End(-1);
    public T Max => End(1);

    // Negative below this set's range, positive above it, and 0 within.
    private protected virtual int Side(T item) => 0;
    private protected virtual int CountInRange() => _count;

    public bool Add(T item)
    {
        SortedSet<T> owner = _owner;
        if (owner != this && Side(item) != 0) throw Faults.OutOfRange("item");
        int before = owner._count;
        owner._version++;
        owner._root = TreeNode<T>.Insert(owner._root, item, _comparer, ref owner._count);
        return owner._count != before;
    }

    public bool Remove(T item)
    {
        SortedSet<T> owner = _owner;
        if (owner._root == null || Side(item) != 0) return false;
        int before = owner._count;
        owner._version++;
        owner._root = TreeNode<T>.Remove(owner._root, item, _comparer, ref owner._count);
        return owner._count != before;
    }

    public virtual void Clear()
    {
        if (_owner == this) (_root, _count) = (null, 0);
        else RemoveWhere(_ => true);
        _owner._version++;
    }

    public virtual bool Contains(T item) => Find(item) != null;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        TreeNode<T> node = Find(equalValue);
        actualValue = node == null ? default : node.Item;
        return node != null;
    }

    internal TreeNode<T> Find(T item)
    {
        TreeNode<T> node = _owner == this || Side(item) == 0 ? _owner._root : null;
        while (node != null)
        {
            int order = _comparer.Compare(item, node.Item);
            if (order == 0) break;
            node = order < 0 ? node.Left : node.Right;
        }
        return node;
    }

    internal void Replace(TreeNode<T> node, T item)
    {
        node.Item = item;
        _version++;
    }

    private T End(int direction)
    {
        T found = default;
        for (TreeNode<T> node = _owner._root; node != null;)
        {
            int side = Side(node.Item);
            if (side == 0) found = node.Item;
            node = (side == 0 ? direction < 0 : side > 0) ? node.Left : node.Right;
        }
        return found;
    }

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
    {
        if (Side(lowerValue) < 0) throw Faults.OutOfRange("lowerValue");
        if (Side(upperValue) > 0) throw Faults.OutOfRange("upperValue");
        if (_comparer.Compare(lowerValue, upperValue) > 0)
            throw new ArgumentException("Must be less than or equal to upperValue.", "lowerValue");
        return new View(_owner, lowerValue, upperValue);
    }

    public IEnumerable<T> Reverse()
    {
        for (Enumerator items = new(this, true); items.MoveNext();) yield return items.Current;
    }

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);
    public void CopyTo(T[] array, int index) => CopyTo(array, index, Count);

    public void CopyTo(T[] array, int index, int count)
    {
        if (count < 0) throw Faults.Negative("count");
        Faults.CheckDestination(array, index, count);
        for (Enumerator items = GetEnumerator(); count-- > 0 && items.MoveNext();) array[index++] = items.Current;
    }

    public Enumerator GetEnumerator() => new(this, false);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    void ICollection<T>.Add(T item) => Add(item);
    bool ICollection<T>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

    private sealed class View(SortedSet<T> owner, T lower, T upper) : SortedSet<T>(owner, owner._comparer)
    {
        // The owner's version when _count was last right.
        private int _countedAt = -1;

        private protected override int Side(T item) =>
            _comparer.Compare(item, lower) < 0 ? -1 : _comparer.Compare(item, upper) > 0 ? 1 : 0;

        private protected override int CountInRange()
        {
            if (_countedAt != _owner._version) (_count, _countedAt) = (CountUnder(_owner._root), _owner._version);
            return _count;
        }

        private int CountUnder(TreeNode<T> node) => node == null ? 0 : Side(node.Item) switch
        {
            < 0 => CountUnder(node.Right),
            > 0 => CountUnder(node.Left),
            _ => CountUnder(node.Left) + 1 + CountUnder(node.Right),
        };
    }

    // Even this struct allocates, as on .NET: it keeps the path from the root in a Stack.
    public struct Enumerator : IEnumerator<T>
    {
        private readonly SortedSet<T> _set;
        private readonly Stack<TreeNode<T>> _path;
        private TreeNode<T> _node;
        private readonly int _version;
        private readonly bool _backward;

        internal Enumerator(SortedSet<T> set, bool backward)
        {
            int depth = 0;
            for (int nodes = set._owner._count + 1; nodes > 1; nodes >>= 1) depth += 2;
            (_set, _path, _version, _backward) = (set, new(depth), set._owner._version, backward);
            Descend(set._owner._root);
        }

        private readonly void Descend(TreeNode<T> node)
        {
            while (node != null)
            {
                int side = _set.Side(node.Item);
                if (side == 0) _path.Push(node);
                node = (side == 0 ? _backward : side < 0) ? node.Right : node.Left;
            }
        }

        public bool MoveNext()
        {
            if (_version != _set._owner._version) throw SortedFaults.Modified();
            if (!_path.TryPop(out _node)) return false;
            Descend(_backward ? _node.Left : _node.Right);
            return true;
        }

        public T Current => _node == null ? default : _node.Item;
        internal T CheckedCurrent => _node == null ? throw Faults.NoCurrent() : _node.Item;
        object IEnumerator.Current => CheckedCurrent;
        public void Dispose() { }
        void IEnumerator.Reset() => Restart();

        internal void Restart()
        {
            if (_version != _set._owner._version) throw SortedFaults.Modified();
            _path.Clear();
            _node = null;
            Descend(_set._owner._root);
        }
    }
}

internal static class SortedFaults
{
    internal static Exception Modified() =>
        new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
}
