// Changing the middle of a StringBuilder. Only the chunks at the edit are touched, and new ones
// have the sizes that .NET gives them.
using System.Collections;
using System.Runtime;

namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Insert(int index, string value) => Insert(index, value, 1);
    public StringBuilder Insert(int index, object value) => value == null ? this : Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, bool value) => Insert(index, value ? "True" : "False", 1);
    public StringBuilder Insert(int index, char value) => Insert(index, ref value, 1, 1);
    public StringBuilder Insert(int index, char[] value) => Insert(index, value, 0, value?.Length ?? 0);
    public StringBuilder Insert(int index, ReadOnlySpan<char> value) =>
        Insert(index, ref value._reference, value._length, 1);

    public StringBuilder Insert(int index, string value, int count) =>
        count < 0
            ? throw Faults.Negative("count")
            : Insert(index, ref Unchecked.StringData(value ??= ""), value.Length, count);

    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount) =>
        HasPart(value?.Length ?? -1, startIndex, charCount)
            ? Insert(index, ref value[startIndex], charCount, 1)
            : Insert(index, "", 0);

    private StringBuilder Insert(int index, ref char source, int length, int repeats)
    {
        if ((uint)index > (uint)Length) throw Faults.Position();
        if (length == 0 || repeats == 0) return this;
        if ((long)length * repeats > _maxCapacity - Length) throw new OutOfMemoryException();
        OpenGap(index, length * repeats, true);
        for (; repeats > 0; repeats--, index += length) Transfer(index, length, ref source, true);
        return this;
    }

    // A short chunk with room shifts its tail. Otherwise the gap costs a new chunk in front of it.
    private void OpenGap(int index, int count, bool mayShift)
    {
        if (count > _maxCapacity - Length) throw Faults.SmallCapacity("requiredLength");
        StringBuilder chunk = ChunkAt(index);
        int at = index - chunk._offset;
        if (mayShift && chunk._used <= 2 * DefaultCapacity && chunk._chars.Length - chunk._used >= count)
        {
            Vm.CopyElements(chunk._chars, at, chunk._chars, at + count, chunk._used - at);
            chunk._used += count;
        }
        else
        {
            int moved = Math.Min(count, at);
            chunk._previous = new StringBuilder(
                Vectors.Copied(chunk._chars, moved, Math.Max(count, DefaultCapacity)), count, chunk._previous);
            Vm.CopyElements(chunk._chars, moved, chunk._chars, 0, at - moved);
            chunk._offset += count;
        }
        for (StringBuilder later = this; later != chunk; later = later._previous) later._offset += count;
    }

    public StringBuilder Remove(int startIndex, int length)
    {
        CheckRange(startIndex, length);
        if (length == Length) return Clear();
        if (length == 0) return this;
        StringBuilder first = ChunkAt(startIndex), last = ChunkAt(startIndex + length);
        int keptHead = startIndex - first._offset, tail = startIndex + length - last._offset;
        for (StringBuilder later = this; later != last; later = later._previous) later._offset -= length;
        if (first != last)
        {
            first._used = keptHead;
            last._previous = keptHead == 0 ? first._previous : first;
            last._offset = startIndex;
            keptHead = 0;
        }
        Vm.CopyElements(last._chars, tail, last._chars, keptHead, last._used - tail);
        last._used -= tail - keptHead;
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, Length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        CheckRange(startIndex, count);
        var text = new Cursor(this);
        for (int i = startIndex; i < startIndex + count; i++)
        {
            ref char unit = ref text.At(i);
            if (unit == oldChar) unit = newChar;
        }
        return this;
    }

    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, Length);

    // All the matches that start in one chunk share one gap, or one removal.
    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count)
    {
        if (oldValue == null) throw Faults.Null("oldValue");
        if (oldValue.Length == 0) throw new ArgumentException("The value cannot be an empty string.", "oldValue");
        CheckRange(startIndex, count);
        newValue ??= "";
        int end = startIndex + count;
        for (int first = startIndex; (first = Search(oldValue, first, end, end)) >= 0;)
        {
            StringBuilder chunk = ChunkAt(first);
            int matches = 0, chunkEnd = chunk._offset + chunk._used;
            for (int at = first; at >= 0; at = Search(oldValue, at + oldValue.Length, chunkEnd, end)) matches++;
            int growth = checked((newValue.Length - oldValue.Length) * matches), gap = Math.Max(growth, 0);
            if (growth > 0) OpenGap(first, growth, false);
            first = Rewrite(oldValue, newValue, matches, first + gap, first, end + gap);
            if (growth < 0) Remove(first, -growth);
            end += growth;
        }
        return this;
    }

    // Copies text from `read` down to `write` until it has replaced `matches`, and returns where it stopped writing.
    private int Rewrite(string oldValue, string newValue, int matches, int read, int write, int end)
    {
        Cursor from = new(this), to = new(this);
        for (; matches > 0; matches--, read += oldValue.Length)
        {
            for (int match = Search(oldValue, read, end, end); read < match;) to.At(write++) = from.At(read++);
            foreach (char unit in newValue) to.At(write++) = unit;
        }
        return write;
    }

    // The first match that starts from `start` and before `startLimit`, and does not pass `end`; or -1.
    private int Search(string value, int start, int startLimit, int end)
    {
        var text = new Cursor(this);
        for (; start < startLimit && value.Length <= end - start; start++)
        {
            int same = 0;
            while (same < value.Length && text.At(start + same) == value[same]) same++;
            if (same == value.Length) return start;
        }
        return -1;
    }
}
