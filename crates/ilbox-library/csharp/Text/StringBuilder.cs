// Text in a chain of chunks, the newest first. A full chunk is never copied: a new one is added,
// as long as all the text so far, up to 8,000 chars. The builder itself is the newest chunk.
using System.Collections;
using System.Runtime;
using System.Runtime.CompilerServices;

namespace System.Text;

public sealed partial class StringBuilder
{
    private const int DefaultCapacity = 16, LargestChunk = 8000;

    private char[] _chars;
    private StringBuilder _previous;
    // The chars in use in this chunk, and those in all earlier chunks.
    private int _used, _offset;
    private readonly int _maxCapacity;

    public StringBuilder() { _chars = new char[DefaultCapacity]; _maxCapacity = int.MaxValue; }
    public StringBuilder(int capacity) : this(capacity, int.MaxValue) { }
    public StringBuilder(string value) : this(value, DefaultCapacity) { }
    public StringBuilder(string value, int capacity) : this(value, 0, value?.Length ?? 0, capacity) { }

    public StringBuilder(string value, int startIndex, int length, int capacity)
        : this(capacity < 0 ? capacity : Math.Max(length, capacity == 0 ? DefaultCapacity : capacity)) =>
        Append(value, startIndex, length);

    public StringBuilder(int capacity, int maxCapacity)
    {
        if (maxCapacity < 1) throw Faults.OutOfRange("maxCapacity");
        if ((uint)capacity > (uint)maxCapacity) throw Faults.OutOfRange("capacity");
        _chars = new char[capacity == 0 ? Math.Min(DefaultCapacity, maxCapacity) : capacity];
        _maxCapacity = maxCapacity;
    }

    private StringBuilder(char[] chars, int used, StringBuilder previous)
    {
        _chars = chars;
        _used = used;
        _previous = previous;
        if (previous != null) _offset = previous._offset + previous._used;
    }

    public int MaxCapacity => _maxCapacity;

    public int Capacity
    {
        get => _offset + _chars.Length;
        set
        {
            if (value < Length || value > _maxCapacity) throw Faults.OutOfRange("value");
            if (value != Capacity) _chars = Vectors.Copied(_chars, _used, value - _offset);
        }
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (capacity > Capacity) Capacity = capacity;
        return Capacity;
    }

    public int Length
    {
        get => _offset + _used;
        set
        {
            if ((uint)value > (uint)_maxCapacity) throw Faults.OutOfRange("value");
            int length = _offset + _used;
            if (value > length)
            {
                Append('\0', value - length);
                return;
            }
            if (value < _offset)
            {
                // The chunk that now ends the text takes over most of the capacity that is dropped.
                StringBuilder chunk = ChunkAt(value);
                int kept = Math.Min(Capacity, Math.Max(length * 6 / 5, _chars.Length)) - chunk._offset;
                _chars = kept > chunk._chars.Length ? Vectors.Copied(chunk._chars, chunk._used, kept) : chunk._chars;
                _previous = chunk._previous;
                _offset = chunk._offset;
            }
            _used = value - _offset;
        }
    }

    public StringBuilder Clear()
    {
        Length = 0;
        return this;
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get
        {
            if ((uint)index >= (uint)(_offset + _used)) throw new IndexOutOfRangeException();
            StringBuilder chunk = index >= _offset ? this : ChunkAt(index);
            return chunk._chars[index - chunk._offset];
        }
        set
        {
            if ((uint)index >= (uint)(_offset + _used)) throw Faults.Index();
            StringBuilder chunk = index >= _offset ? this : ChunkAt(index);
            chunk._chars[index - chunk._offset] = value;
        }
    }

    private StringBuilder ChunkAt(int index)
    {
        StringBuilder chunk = this;
        while (chunk._offset > index) chunk = chunk._previous;
        return chunk;
    }

    // Moves the full chunk into a new object, and starts one with room for at least `needed` chars.
    private void AddChunk(int needed)
    {
        int length = _offset + _used;
        if (needed > _maxCapacity - length) throw Faults.SmallCapacity("requiredLength");
        char[] chars = new char[Math.Max(needed, Math.Min(length, LargestChunk))];
        _previous = new StringBuilder(_chars, _used, _previous);
        _chars = chars;
        _offset = length;
        _used = 0;
    }

    // The caller has checked that `count` chars, at least one, follow `source`.
    private StringBuilder Append(ref char source, int count)
    {
        int room = _chars.Length - _used;
        if ((uint)_used > (uint)_chars.Length) throw Corrupted();
        if (count > room)
        {
            if (room > 0) Append(ref source, room);
            AddChunk(count -= room);
            source = ref Unchecked.Add(ref source, room);
        }
        if (count > _chars.Length - _used) throw Corrupted();
        Unchecked.Copy(ref source, ref _chars[_used], count);
        _used += count;
        return this;
    }

    // IL can run a constructor again on a live builder, and a finalizer can change one at any allocation.
    // So an unchecked copy trusts no relation between fields that it has not just tested.
    private static Exception Corrupted() =>
        new InvalidOperationException("The StringBuilder was changed while it was in use.");

    public StringBuilder Append(char value)
    {
        if (_used == _chars.Length) AddChunk(1);
        _chars[_used++] = value;
        return this;
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        if (repeatCount < 0) throw Faults.Negative("repeatCount");
        if (repeatCount > _maxCapacity - Length) throw Faults.OutOfRange("repeatCount");
        for (int count; repeatCount > 0; repeatCount -= count, _used += count)
        {
            if (_used == _chars.Length) AddChunk(repeatCount);
            count = Math.Min(repeatCount, _chars.Length - _used);
            Vectors.Fill(_chars, value, _used, count);
        }
        return this;
    }

    public StringBuilder Append(string value) =>
        value == null || value.Length == 0 ? this : Append(ref Unchecked.StringData(value), value.Length);
    public StringBuilder Append(char[] value) =>
        value == null || value.Length == 0 ? this : Append(ref value[0], value.Length);
    public StringBuilder Append(ReadOnlySpan<char> value) =>
        value._length == 0 ? this : Append(ref value._reference, value._length);
    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);
    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder Append(bool value) => Append(value ? "True" : "False");
    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');

    public StringBuilder Append(string value, int startIndex, int count) =>
        HasPart(value?.Length ?? -1, startIndex, count)
            ? Append(ref Unchecked.Add(ref Unchecked.StringData(value), startIndex), count)
            : this;

    public StringBuilder Append(char[] value, int startIndex, int charCount) =>
        HasPart(value?.Length ?? -1, startIndex, charCount) ? Append(ref value[startIndex], charCount) : this;

    public StringBuilder Append(StringBuilder value) => value == null ? this : Append(value, 0, value.Length);

    public StringBuilder Append(StringBuilder value, int startIndex, int count)
    {
        if (!HasPart(value?.Length ?? -1, startIndex, count)) return this;
        if (value == this) return Append(ToString(startIndex, count));
        for (int part; count > 0; count -= part, startIndex += part, _used += part)
        {
            if (_used == _chars.Length) AddChunk(count);
            part = Math.Min(count, _chars.Length - _used);
            value.Transfer(startIndex, part, ref _chars[_used], false);
        }
        return this;
    }

    // Checks a part of a text whose length is -1 if it is null, and says whether it has any chars.
    private static bool HasPart(int length, int start, int count)
    {
        if (start < 0) throw Faults.Negative("startIndex");
        if (count < 0) throw Faults.Negative("count");
        if (length < 0 && (start | count) != 0) throw Faults.Null("value");
        if (count > 0 && count > length - start) throw Faults.Position("startIndex");
        return count > 0;
    }

    // Copies a checked range of the text to `outside`, or from it when `inwards`.
    private void Transfer(int start, int count, ref char outside, bool inwards)
    {
        StringBuilder chunk = this;
        for (int end = start + count; end > start; chunk = chunk._previous)
        {
            int from = chunk._offset > start ? chunk._offset : start;
            if (from >= end) continue;
            if ((uint)(end - chunk._offset) > (uint)chunk._chars.Length) throw Corrupted();
            ref char near = ref chunk._chars[from - chunk._offset], far = ref Unchecked.Add(ref outside, from - start);
            if (inwards) Unchecked.Copy(ref far, ref near, end - from);
            else Unchecked.Copy(ref near, ref far, end - from);
            end = from;
        }
    }

    private void CheckRange(int start, int length)
    {
        if ((uint)start > (uint)Length) throw Faults.Position("startIndex");
        if ((uint)length > (uint)(Length - start)) throw Faults.Position("length");
    }

    public override string ToString() => ToString(0, _offset + _used);

    public string ToString(int startIndex, int length)
    {
        CheckRange(startIndex, length);
        if (length == 0) return "";
        string text = Vm.NewString(length);
        Transfer(startIndex, length, ref Unchecked.StringData(text), false);
        return text;
    }

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        Faults.CheckRange(destinationIndex, count, Faults.LengthOf(destination));
        CheckRange(sourceIndex, count);
        if (count > 0) Transfer(sourceIndex, count, ref destination[destinationIndex], false);
    }

    public void CopyTo(int sourceIndex, Span<char> destination, int count)
    {
        CheckRange(sourceIndex, count);
        if (count > destination._length) throw Spans.TooShort();
        if (count > 0) Transfer(sourceIndex, count, ref destination._reference, false);
    }

    public bool Equals(ReadOnlySpan<char> span)
    {
        if (span._length != Length) return false;
        Cursor mine = new(this);
        for (int i = Length - 1; i >= 0; i--)
            if (mine.At(i) != span[i]) return false;
        return true;
    }

    public bool Equals(StringBuilder sb)
    {
        if (sb == null || sb.Length != Length) return false;
        Cursor mine = new(this), theirs = new(sb);
        for (int i = Length - 1; i >= 0; i--)
            if (mine.At(i) != theirs.At(i)) return false;
        return true;
    }

    public ChunkEnumerator GetChunks() => new(this);

    public struct ChunkEnumerator
    {
        private readonly StringBuilder _last;
        private StringBuilder _chunk;

        internal ChunkEnumerator(StringBuilder last) => _last = last;

        public ChunkEnumerator GetEnumerator() => this;
        public ReadOnlyMemory<char> Current =>
            _chunk == null ? throw Faults.NoCurrent() : new(_chunk._chars, 0, _chunk._used);

        // Chunks link backwards, so each step searches from the last.
        public bool MoveNext()
        {
            if (_chunk == _last) return false;
            StringBuilder next = _last;
            while (next._previous != _chunk) next = next._previous;
            _chunk = next;
            return true;
        }
    }

    // Reaches chars by index, and remembers the chunk so that a run of them needs one search.
    private struct Cursor(StringBuilder text)
    {
        private StringBuilder _chunk;

        internal ref char At(int index)
        {
            if (_chunk == null || (uint)(index - _chunk._offset) >= (uint)_chunk._used) _chunk = text.ChunkAt(index);
            return ref _chunk._chars[index - _chunk._offset];
        }
    }
}
