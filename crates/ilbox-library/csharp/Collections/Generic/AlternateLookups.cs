// Finding a key by something that stands for it, such as a string by a span of chars.
namespace System.Collections.Generic;

public interface IAlternateEqualityComparer<in TAlternate, T>
    where TAlternate : allows ref struct where T : allows ref struct
{
    bool Equals(TAlternate alternate, T other);
    int GetHashCode(TAlternate alternate);
    T Create(TAlternate alternate);
}

internal static class Alternates
{
    // Null if there is none. A table's null comparer is the default one, which for strings is ordinal.
    internal static IAlternateEqualityComparer<TAlternate, T> Of<TAlternate, T>(IEqualityComparer<T> comparer)
        where TAlternate : allows ref struct =>
        (comparer == null && Vm.IsAssignable<T, string>() ? StringComparer.Ordinal : (object)comparer)
            as IAlternateEqualityComparer<TAlternate, T>;

    internal static Exception Unsupported() =>
        new InvalidOperationException("The collection's comparer does not support the requested operation.");
}

public partial class Dictionary<TKey, TValue>
{
    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup) ? lookup : throw Alternates.Unsupported();

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : allows ref struct
    {
        lookup = Alternates.Of<TAlternateKey, TKey>(_comparer) == null ? default : new(this);
        return lookup.Dictionary != null;
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        internal AlternateLookup(Dictionary<TKey, TValue> dictionary) => Dictionary = dictionary;

        public Dictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get =>
                TryGetValue(key, out TValue value)
                    ? value
                    : throw Faults.MissingKey(Alternates.Of<TAlternateKey, TKey>(Dictionary._comparer).Create(key));
            set => ValueOf(key, true, out _) = value;
        }

        public bool ContainsKey(TAlternateKey key) => Find(key, false) >= 0;
        public bool TryGetValue(TAlternateKey key, out TValue value) => TryGetValue(key, out _, out value);
        public bool Remove(TAlternateKey key) => Remove(key, out _, out _);
        public bool Remove(TAlternateKey key, out TKey actualKey, out TValue value) =>
            TryGetValue(key, out actualKey, out value) && Dictionary.Remove(actualKey);

        public bool TryGetValue(TAlternateKey key, out TKey actualKey, out TValue value)
        {
            int index = Find(key, false);
            Entry entry = index < 0 ? default : Dictionary._entries[index];
            (actualKey, value) = (entry.Key, entry.Value);
            return index >= 0;
        }

        public bool TryAdd(TAlternateKey key, TValue value)
        {
            int index = Find(key, true);
            if (index < 0) Dictionary._entries[~index].Value = value;
            return index < 0;
        }

        internal ref TValue ValueOf(TAlternateKey key, bool add, out bool exists)
        {
            int index = Find(key, add);
            if ((exists = index >= 0) || add) return ref Dictionary._entries[exists ? index : ~index].Value;
            return ref Unsafe.NullRef<TValue>();
        }

        // Answers as the dictionary's own Find does. A key is made only to be added.
        private int Find(TAlternateKey key, bool add)
        {
            Dictionary<TKey, TValue> table = Dictionary;
            var comparer = Alternates.Of<TAlternateKey, TKey>(table._comparer);
            uint hash = (uint)comparer.GetHashCode(key);
            for (int index = table._buckets == null ? -1 : table._buckets[hash % (uint)table._bucketCount] - 1;
                 index >= 0;
                 index = table._entries[index].Next)
            {
                if (table._entries[index].Hash == hash && comparer.Equals(key, table._entries[index].Key)) return index;
            }
            return add ? table.Find(comparer.Create(key), true) : -1;
        }
    }
}

public partial class HashSet<T>
{
    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternate> lookup) ? lookup : throw Alternates.Unsupported();

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup)
        where TAlternate : allows ref struct
    {
        lookup = Alternates.Of<TAlternate, T>(_comparer) == null ? default : new(this);
        return lookup.Set != null;
    }

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        internal AlternateLookup(HashSet<T> set) => Set = set;

        public HashSet<T> Set { get; }
        public bool Contains(TAlternate item) => TryGetValue(item, out _);
        public bool Add(TAlternate item) =>
            !Contains(item) && Set.Add(Alternates.Of<TAlternate, T>(Set._comparer).Create(item));
        public bool Remove(TAlternate item) => TryGetValue(item, out T actual) && Set.Remove(actual);

        public bool TryGetValue(TAlternate equalValue, out T actualValue)
        {
            HashSet<T> table = Set;
            var comparer = Alternates.Of<TAlternate, T>(table._comparer);
            uint hash = (uint)comparer.GetHashCode(equalValue);
            for (int index = table._buckets == null ? -1 : table._buckets[hash % (uint)table._bucketCount] - 1;
                 index >= 0;
                 index = table._entries[index].Next)
            {
                if (table._entries[index].Hash == hash
                    && comparer.Equals(equalValue, actualValue = table._entries[index].Value))
                {
                    return true;
                }
            }
            actualValue = default;
            return false;
        }
    }
}
