// Booleans packed into words. The bits past the length are always zero.
using System.Numerics;

namespace System.Collections;

public sealed class BitArray : ICollection, ICloneable
{
    private int[] _words;
    private int _length, _version;

    public BitArray(int length) : this(length, false) { }
    public BitArray(BitArray bits) : this((bits ?? throw Faults.Null("bits"))._length) => Or(bits);

    public BitArray(int length, bool defaultValue)
    {
        Require.NotNegative(length, "length");
        _words = new int[WordsFor(_length = length)];
        if (defaultValue) SetAll(true);
    }

    public BitArray(bool[] values) : this(Faults.LengthOf(values))
    {
        for (int i = 0; i < values.Length; i++) Set(i, values[i]);
    }

    public BitArray(byte[] bytes) : this(checked(8 * Faults.LengthOf(bytes))) =>
        Buffer.BlockCopy(bytes, 0, _words, 0, bytes.Length);
    public BitArray(int[] values) : this(checked(32 * Faults.LengthOf(values))) => values.CopyTo(_words, 0);

    private static int WordsFor(int length) => (int)((length + 31L) / 32);

    public bool this[int index] { get => Get(index); set => Set(index, value); }
    public int Count => _length;
    public bool Get(int index) =>
        (uint)index < (uint)_length ? (_words[index >> 5] & 1 << index) != 0 : throw Faults.Index();

    public void Set(int index, bool value)
    {
        if ((uint)index >= (uint)_length) throw Faults.Index();
        if (value) _words[index >> 5] |= 1 << index; else _words[index >> 5] &= ~(1 << index);
        _version++;
    }

    public int Length
    {
        get => _length;
        set
        {
            Require.NotNegative(value, "value");
            if (WordsFor(value) > _words.Length) Array.Resize(ref _words, WordsFor(value));
            _length = value;
            Changed();
        }
    }

    private BitArray Changed()
    {
        int used = WordsFor(_length);
        Vm.ClearElements(_words, used, _words.Length - used);
        if (_length % 32 != 0) _words[used - 1] &= (1 << _length) - 1;
        _version++;
        return this;
    }

    public void SetAll(bool value)
    {
        Array.Fill(_words, value ? -1 : 0);
        Changed();
    }

    public BitArray Not()
    {
        for (int i = 0; i < _words.Length; i++) _words[i] = ~_words[i];
        return Changed();
    }

    public BitArray And(BitArray value) => Combine(value, '&');
    public BitArray Or(BitArray value) => Combine(value, '|');
    public BitArray Xor(BitArray value) => Combine(value, '^');

    private BitArray Combine(BitArray other, char operation)
    {
        if ((other ?? throw Faults.Null("value"))._length != _length)
            throw new ArgumentException("Array lengths must be the same.");
        for (int i = WordsFor(_length) - 1; i >= 0; i--)
            _words[i] = operation == '&' ? _words[i] & other._words[i]
                : operation == '|' ? _words[i] | other._words[i]
                : _words[i] ^ other._words[i];
        return Changed();
    }

    public bool HasAnySet() => CountSet() > 0;
    public bool HasAllSet() => CountSet() == _length;

    private int CountSet()
    {
        int count = 0;
        foreach (int word in _words) count += BitOperations.PopCount((uint)word);
        return count;
    }

    public void CopyTo(Array array, int index)
    {
        Faults.CheckDestination(
            array, index, array is bool[] ? _length : array is byte[] ? (_length + 7) / 8 : WordsFor(_length));
        if (array is bool[] flags)
            for (int i = 0; i < _length; i++) flags[index + i] = Get(i);
        else if (array is byte[])
            Buffer.BlockCopy(_words, 0, array, index, (_length + 7) / 8);
        else if (array is int[])
            Array.Copy(_words, 0, array, index, WordsFor(_length));
        else
            throw new ArgumentException(
                "Only supported array types for CopyTo on BitArrays are Boolean[], Int32[] and Byte[].", "array");
    }

    public object Clone() => new BitArray(this);
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public IEnumerator GetEnumerator() => new Enumerator(this);

    // As on .NET, the two boxes are shared.
    private sealed class Enumerator(BitArray bits) : IEnumerator
    {
        private static readonly object s_true = true, s_false = false;

        private readonly int _version = bits._version;
        private int _index = -1;
        private object _current;

        public object Current => _current ?? throw Faults.NoCurrent(_index >= 0);
        public void Reset() => (_index, _current) = (-1, null);

        public bool MoveNext()
        {
            if (_version != bits._version) throw Faults.Modified();
            _current = _index < bits._length && ++_index < bits._length ? bits[_index] ? s_true : s_false : null;
            return _current != null;
        }
    }
}
