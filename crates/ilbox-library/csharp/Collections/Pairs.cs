// The entries that dictionaries hand out, typed and untyped.
namespace System.Collections
{
    public struct DictionaryEntry
    {
        private object _key, _value;

        public DictionaryEntry(object key, object value) { _key = key; _value = value; }
        public object Key { get => _key; set => _key = value; }
        public object Value { get => _value; set => _value = value; }
        public void Deconstruct(out object key, out object value) { key = _key; value = _value; }
        public override string ToString() => Generic.KeyValuePair.Describe(_key, _value);
    }
}

namespace System.Collections.Generic
{
    public static class KeyValuePair
    {
        public static KeyValuePair<TKey, TValue> Create<TKey, TValue>(TKey key, TValue value) => new(key, value);
        internal static string Describe(object key, object value) => string.Format("[{0}, {1}]", key, value);
    }

    public struct KeyValuePair<TKey, TValue>
    {
        // Internal so that an enumerator can fill a pair without a call.
        internal TKey key;
        internal TValue value;

        public KeyValuePair(TKey key, TValue value) { this.key = key; this.value = value; }
        public TKey Key => key;
        public TValue Value => value;
        public void Deconstruct(out TKey key, out TValue value) { key = this.key; value = this.value; }
        // Boxes both halves, as .NET does.
        public override string ToString() => KeyValuePair.Describe(key, value);
    }

    public class KeyNotFoundException : SystemException
    {
        public KeyNotFoundException() : base("The given key was not present in the dictionary.") { }
        public KeyNotFoundException(string message) : base(message) { }
        public KeyNotFoundException(string message, Exception innerException) : base(message, innerException) { }
    }
}
