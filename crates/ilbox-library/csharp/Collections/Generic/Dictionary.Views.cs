// A dictionary's enumerators and its views of keys and values. Each enumerator has its own loop,
// as a shared one would cost a call for every item. `_index` is -1 after the last item.
namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
{
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private readonly Dictionary<TKey, TValue> _owner;
        private readonly int _version;
        private int _index;
        private KeyValuePair<TKey, TValue> _current;
        // Whether the untyped Current is a DictionaryEntry.
        private readonly bool _givesEntries;

        internal Enumerator(Dictionary<TKey, TValue> owner, bool givesEntries)
        {
            _owner = owner;
            _version = owner._version;
            _givesEntries = givesEntries;
        }

        public bool MoveNext()
        {
            Dictionary<TKey, TValue> owner = _owner;
            if (_version != owner._version) throw Faults.Modified();
            while ((uint)_index < (uint)owner._used)
            {
                ref Entry entry = ref owner._entries[_index++];
                if (entry.Next < -1) continue;
                _current.key = entry.Key;
                _current.value = entry.Value;
                return true;
            }
            _current = default;
            _index = -1;
            return false;
        }

        public KeyValuePair<TKey, TValue> Current => _current;
        public void Dispose() { }
        private KeyValuePair<TKey, TValue> Checked => _index > 0 ? _current : throw Faults.NoCurrent();
        object IEnumerator.Current => _givesEntries ? new DictionaryEntry(Checked.key, _current.value) : Checked;
        DictionaryEntry IDictionaryEnumerator.Entry => new(Checked.key, _current.value);
        object IDictionaryEnumerator.Key => Checked.key;
        object IDictionaryEnumerator.Value => Checked.value;
        void IEnumerator.Reset() =>
            this = _version == _owner._version ? new(_owner, _givesEntries) : throw Faults.Modified();
    }

    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyCollection<TKey>, ICollection
    {
        private readonly Dictionary<TKey, TValue> _owner;

        public KeyCollection(Dictionary<TKey, TValue> dictionary) =>
            _owner = dictionary ?? throw Faults.Null("dictionary");
        public int Count => _owner.Count;
        public bool Contains(TKey item) => _owner.ContainsKey(item);

        public void CopyTo(TKey[] array, int index)
        {
            Faults.CheckDestination(array, index, Count);
            foreach (TKey item in this) array[index++] = item;
        }

        public Enumerator GetEnumerator() => new(_owner);
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() =>
            Count == 0 ? VectorEnumerator<TKey>.Empty : GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TKey>)this).GetEnumerator();
        bool ICollection<TKey>.IsReadOnly => true;
        void ICollection<TKey>.Add(TKey item) => throw Faults.ReadOnly();
        void ICollection<TKey>.Clear() => throw Faults.ReadOnly();
        bool ICollection<TKey>.Remove(TKey item) => throw Faults.ReadOnly();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => _owner;
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

        public struct Enumerator : IEnumerator<TKey>
        {
            private readonly Dictionary<TKey, TValue> _owner;
            private readonly int _version;
            private int _index;
            private TKey _current;

            internal Enumerator(Dictionary<TKey, TValue> owner) { _owner = owner; _version = owner._version; }

            public bool MoveNext()
            {
                Dictionary<TKey, TValue> owner = _owner;
                if (_version != owner._version) throw Faults.Modified();
                while ((uint)_index < (uint)owner._used)
                {
                    ref Entry entry = ref owner._entries[_index++];
                    if (entry.Next < -1) continue;
                    _current = entry.Key;
                    return true;
                }
                _current = default;
                _index = -1;
                return false;
            }

            public TKey Current => _current;
            public void Dispose() { }
            object IEnumerator.Current => _index > 0 ? _current : throw Faults.NoCurrent();
            void IEnumerator.Reset() => this = _version == _owner._version ? new(_owner) : throw Faults.Modified();
        }
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyCollection<TValue>, ICollection
    {
        private readonly Dictionary<TKey, TValue> _owner;

        public ValueCollection(Dictionary<TKey, TValue> dictionary) =>
            _owner = dictionary ?? throw Faults.Null("dictionary");
        public int Count => _owner.Count;
        bool ICollection<TValue>.Contains(TValue item) => _owner.ContainsValue(item);

        public void CopyTo(TValue[] array, int index)
        {
            Faults.CheckDestination(array, index, Count);
            foreach (TValue item in this) array[index++] = item;
        }

        public Enumerator GetEnumerator() => new(_owner);
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() =>
            Count == 0 ? VectorEnumerator<TValue>.Empty : GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TValue>)this).GetEnumerator();
        bool ICollection<TValue>.IsReadOnly => true;
        void ICollection<TValue>.Add(TValue item) => throw Faults.ReadOnly();
        void ICollection<TValue>.Clear() => throw Faults.ReadOnly();
        bool ICollection<TValue>.Remove(TValue item) => throw Faults.ReadOnly();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => _owner;
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

        public struct Enumerator : IEnumerator<TValue>
        {
            private readonly Dictionary<TKey, TValue> _owner;
            private readonly int _version;
            private int _index;
            private TValue _current;

            internal Enumerator(Dictionary<TKey, TValue> owner) { _owner = owner; _version = owner._version; }

            public bool MoveNext()
            {
                Dictionary<TKey, TValue> owner = _owner;
                if (_version != owner._version) throw Faults.Modified();
                while ((uint)_index < (uint)owner._used)
                {
                    ref Entry entry = ref owner._entries[_index++];
                    if (entry.Next < -1) continue;
                    _current = entry.Value;
                    return true;
                }
                _current = default;
                _index = -1;
                return false;
            }

            public TValue Current => _current;
            public void Dispose() { }
            object IEnumerator.Current => _index > 0 ? _current : throw Faults.NoCurrent();
            void IEnumerator.Reset() => this = _version == _owner._version ? new(_owner) : throw Faults.Modified();
        }
    }
}
