// Buffers that are written a piece at a time, and pooled ones that have an owner.
namespace System.Buffers;

public enum OperationStatus { Done, DestinationTooSmall, NeedMoreData, InvalidData }

public interface IBufferWriter<T>
{
    void Advance(int count);
    Memory<T> GetMemory(int sizeHint = 0);
    Span<T> GetSpan(int sizeHint = 0);
}

public sealed class ArrayBufferWriter<T> : IBufferWriter<T>
{
    private const int FirstCapacity = 256;

    private T[] _buffer;
    private int _used;

    public ArrayBufferWriter() => _buffer = Array.Empty<T>();
    public ArrayBufferWriter(int initialCapacity) =>
        _buffer = initialCapacity > 0 ? new T[initialCapacity] : throw new ArgumentException(null, "initialCapacity");

    public int Capacity => _buffer.Length;
    public int FreeCapacity => _buffer.Length - _used;
    public int WrittenCount => _used;
    public ReadOnlyMemory<T> WrittenMemory => new(_buffer, 0, _used);
    public ReadOnlySpan<T> WrittenSpan => new(_buffer, 0, _used);
    public Memory<T> GetMemory(int sizeHint = 0) => Reserve(sizeHint).AsMemory(_used);
    public Span<T> GetSpan(int sizeHint = 0) => Reserve(sizeHint).AsSpan(_used);
    public void ResetWrittenCount() => _used = 0;

    public void Clear()
    {
        Vm.ClearElements(_buffer, 0, _used);
        _used = 0;
    }

    public void Advance(int count)
    {
        if (count < 0) throw new ArgumentException(null, "count");
        if (count > FreeCapacity)
            throw new InvalidOperationException(
                $"Cannot advance past the end of the buffer, which has a size of {Capacity}.");
        _used += count;
    }

    private T[] Reserve(int sizeHint)
    {
        if (sizeHint < 0) throw new ArgumentException(null, "sizeHint");
        if (Math.Max(sizeHint, 1) > FreeCapacity)
            Array.Resize(ref _buffer, checked(Capacity + Math.Max(sizeHint, Capacity == 0 ? FirstCapacity : Capacity)));
        return _buffer;
    }
}

public static class BuffersExtensions
{
    public static void Write<T>(this IBufferWriter<T> writer, ReadOnlySpan<T> value)
    {
        for (Span<T> room = writer.GetSpan(); ; room = writer.GetSpan())
        {
            int count = Math.Min(room.Length, value.Length);
            if (count == 0 && value.Length > 0) throw Spans.OutOfRange("writer");
            value.Slice(0, count).CopyTo(room);
            writer.Advance(count);
            if ((value = value.Slice(count)).IsEmpty) return;
        }
    }
}

public interface IMemoryOwner<T> : IDisposable { Memory<T> Memory { get; } }

public abstract class MemoryPool<T> : IDisposable
{
    private static MemoryPool<T> s_shared;

    public static MemoryPool<T> Shared => s_shared ??= new SharedMemoryPool<T>();
    public abstract int MaxBufferSize { get; }
    public abstract IMemoryOwner<T> Rent(int minBufferSize = -1);
    public void Dispose() => Dispose(true);
    protected abstract void Dispose(bool disposing);
}

internal sealed class SharedMemoryPool<T> : MemoryPool<T>
{
    private const int DefaultBytes = 4096;

    public override int MaxBufferSize => Array.LengthLimit;
    public override IMemoryOwner<T> Rent(int minBufferSize) =>
        new Loan(minBufferSize == -1 ? 1 + (DefaultBytes - 1) / Unsafe.SizeOf<T>() : minBufferSize);
    protected override void Dispose(bool disposing) { }

    private sealed class Loan(int length) : IMemoryOwner<T>
    {
        private T[] _array = ArrayPool<T>.Shared.Rent(length);

        public Memory<T> Memory => _array ?? throw new ObjectDisposedException("ArrayMemoryPoolBuffer");

        public void Dispose()
        {
            if (_array != null) ArrayPool<T>.Shared.Return(_array);
            _array = null;
        }
    }
}
