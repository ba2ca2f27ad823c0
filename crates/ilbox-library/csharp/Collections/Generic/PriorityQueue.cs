// A min-heap with four children to a node, as on .NET, so equal priorities leave in the same order.
using System.Runtime;

namespace System.Collections.Generic;

public class PriorityQueue<TElement, TPriority>
{
    private const int Arity = 4;

    private ValueTuple<TElement, TPriority>[] _nodes;
    // Null for the default.
    private readonly IComparer<TPriority> _comparer;
    private UnorderedItemsCollection _unordered;
    private int _size, _version;

    public PriorityQueue() : this((IComparer<TPriority>)null) { }
    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }
    public PriorityQueue(IEnumerable<ValueTuple<TElement, TPriority>> items) : this(items, null) { }

    public PriorityQueue(IComparer<TPriority> comparer)
    {
        _nodes = Array.Empty<ValueTuple<TElement, TPriority>>();
        _comparer = comparer;
    }

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer)
    {
        _nodes = initialCapacity >= 0
            ? new ValueTuple<TElement, TPriority>[initialCapacity]
            : throw Faults.Negative("initialCapacity");
        _comparer = comparer;
    }

    public PriorityQueue(IEnumerable<ValueTuple<TElement, TPriority>> items, IComparer<TPriority> comparer)
    {
        _nodes = Sizing.Gather(items, out _size);
        _comparer = comparer;
        Heapify();
    }

    public int Count => _size;
    public int Capacity => _nodes.Length;
    public IComparer<TPriority> Comparer => _comparer ?? Comparer<TPriority>.Default;
    public UnorderedItemsCollection UnorderedItems => _unordered ??= new UnorderedItemsCollection(this);

    public void Enqueue(TElement element, TPriority priority)
    {
        if (_size == _nodes.Length) EnsureCapacity(_size + 1);
        SiftUp(element, priority, _size++);
        _version++;
    }

    // Into an empty queue, the items are heaped all at once.
    public void EnqueueRange(IEnumerable<ValueTuple<TElement, TPriority>> items)
    {
        if (items == null) throw Faults.Null("items");
        var known = items as ICollection<ValueTuple<TElement, TPriority>>;
        if (known != null) EnsureCapacity(_size + known.Count);
        if (_size > 0)
        {
            foreach (var item in items) Enqueue(item.Item1, item.Item2);
            return;
        }
        if (known != null)
        {
            known.CopyTo(_nodes, 0);
            _size = known.Count;
        }
        else
            foreach (var item in items)
            {
                EnsureCapacity(_size + 1);
                _nodes[_size++] = item;
            }
        Heapify();
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        if (elements is ICollection<TElement> known) EnsureCapacity(_size + known.Count);
        foreach (TElement element in elements ?? throw Faults.Null("elements")) Enqueue(element, priority);
    }

    public bool Remove(
        TElement element,
        out TElement removedElement,
        out TPriority priority,
        IEqualityComparer<TElement> equalityComparer = null)
    {
        int index = 0;
        while (index < _size
            && !(equalityComparer?.Equals(_nodes[index].Item1, element)
                ?? Defaults.Equal(_nodes[index].Item1, element)))
        {
            index++;
        }
        (removedElement, priority) = index < _size ? _nodes[index] : default;
        if (index == _size) return false;
        var last = _nodes[--_size];
        if (Precedes(last.Item2, priority)) SiftUp(last.Item1, last.Item2, index); else SiftDown(last, index);
        _nodes[_size] = default;
        _version++;
        return true;
    }

    public TElement Peek() => _size > 0 ? _nodes[0].Item1 : throw Faults.EmptyQueue();

    public TElement Dequeue()
    {
        TElement element = Peek();
        if (--_size > 0) SiftDown(_nodes[_size], 0);
        _nodes[_size] = default;
        _version++;
        return element;
    }

    public bool TryPeek(out TElement element, out TPriority priority)
    {
        var least = _size > 0 ? _nodes[0] : default;
        element = least.Item1;
        priority = least.Item2;
        return _size > 0;
    }

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority)) return false;
        Dequeue();
        return true;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        _size > 0 && Precedes(_nodes[0].Item2, priority) ? DequeueEnqueue(element, priority) : element;

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement least = Peek();
        SiftDown(new(element, priority), 0);
        _version++;
        return least;
    }

    public void Clear()
    {
        Vm.ClearElements(_nodes, 0, _size);
        _size = 0;
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (capacity > _nodes.Length)
            _nodes =
                Vectors.Copied(_nodes, _size, Sizing.Doubled(_nodes.Length, Math.Max(capacity, _nodes.Length + 4)));
        return _nodes.Length;
    }

    public void TrimExcess()
    {
        if (_size < (int)(_nodes.Length * 0.9)) _nodes = Vectors.Copied(_nodes, _size, _size);
    }

    private bool Precedes(TPriority x, TPriority y) =>
        (_comparer == null ? Defaults.Compare(x, y) : _comparer.Compare(x, y)) < 0;

    private void Heapify()
    {
        if (_size > 1)
            for (int index = (_size - 2) / Arity; index >= 0; index--) SiftDown(_nodes[index], index);
        _version++;
    }

    private void SiftUp(TElement element, TPriority priority, int index)
    {
        for (int parent; index > 0 && Precedes(priority, _nodes[parent = (index - 1) / Arity].Item2); index = parent)
            _nodes[index] = _nodes[parent];
        _nodes[index] = new(element, priority);
    }

    private void SiftDown(ValueTuple<TElement, TPriority> node, int index)
    {
        var nodes = _nodes;
        for (int first; (uint)(first = index * Arity + 1) < (uint)_size;)
        {
            int least = first;
            for (int child = first + 1; child < first + Arity && child < _size; child++)
                if (Precedes(nodes[child].Item2, nodes[least].Item2)) least = child;
            if (!Precedes(nodes[least].Item2, node.Item2)) break;
            nodes[index] = nodes[least];
            index = least;
        }
        nodes[index] = node;
    }

    public sealed class UnorderedItemsCollection : IReadOnlyCollection<ValueTuple<TElement, TPriority>>, ICollection
    {
        private readonly PriorityQueue<TElement, TPriority> _queue;

        internal UnorderedItemsCollection(PriorityQueue<TElement, TPriority> queue) => _queue = queue;
        public int Count => _queue._size;
        public Enumerator GetEnumerator() => new(_queue);
        IEnumerator<ValueTuple<TElement, TPriority>> IEnumerable<ValueTuple<TElement, TPriority>>.GetEnumerator() =>
            Count == 0 ? VectorEnumerator<ValueTuple<TElement, TPriority>>.Empty : GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<ValueTuple<TElement, TPriority>>)this).GetEnumerator();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index)
        {
            Faults.CheckDestination(array, index, Count);
            Untyped.CopyEach(this, array, index);
        }

        public struct Enumerator : IEnumerator<ValueTuple<TElement, TPriority>>
        {
            private readonly PriorityQueue<TElement, TPriority> _queue;
            private readonly int _version;
            private int _index;
            private ValueTuple<TElement, TPriority> _current;

            internal Enumerator(PriorityQueue<TElement, TPriority> queue) { _queue = queue; _version = queue._version; }

            public bool MoveNext()
            {
                if (_version != _queue._version) throw Faults.Modified();
                bool more = _index < _queue._size;
                _current = more ? _queue._nodes[_index++] : default;
                return more;
            }

            public ValueTuple<TElement, TPriority> Current => _current;
            public void Dispose() { }
            object IEnumerator.Current => _current;
            void IEnumerator.Reset() => this = _version == _queue._version ? new(_queue) : throw Faults.Modified();
        }
    }
}
