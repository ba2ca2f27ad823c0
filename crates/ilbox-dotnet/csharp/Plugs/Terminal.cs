// The console's three streams, which are those that the run was given.
using System.IO;
using System.Text;

namespace Plugs;

internal static class Terminal
{
    public static Stream OpenStandardInput() => new ConsoleStream(isInput: true, isError: false);
    public static Stream OpenStandardOutput() => new ConsoleStream(isInput: false, isError: false);
    public static Stream OpenStandardError() => new ConsoleStream(isInput: false, isError: true);
    public static Encoding GetConsoleEncoding() => Encoding.Default;
}

internal sealed class ConsoleStream(bool isInput, bool isError) : Stream
{
    public override bool CanRead => isInput;
    public override bool CanWrite => !isInput;
    public override bool CanSeek => false;
    public override long Length => throw Unseekable();
    public override long Position { get => throw Unseekable(); set => throw Unseekable(); }
    public override long Seek(long offset, SeekOrigin origin) => throw Unseekable();
    public override void SetLength(long value) => throw Unseekable();
    private static NotSupportedException Unseekable() => new(SR.NotSupported_UnseekableStream);

    public override void Flush() { }

    public override int Read(Span<byte> buffer) =>
        isInput
            ? Clr.Read(ref MemoryMarshal.GetReference(buffer), buffer.Length)
            : throw new NotSupportedException(SR.NotSupported_UnreadableStream);

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (isInput) throw new NotSupportedException(SR.NotSupported_UnwritableStream);
        Clr.Write(ref MemoryMarshal.GetReference(buffer), buffer.Length, isError);
    }

    public override int Read(byte[] buffer, int offset, int count) => Read(Checked(buffer, offset, count));
    public override void Write(byte[] buffer, int offset, int count) => Write(Checked(buffer, offset, count));
    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(in value));

    public override int ReadByte()
    {
        byte value = 0;
        return Read(new Span<byte>(ref value)) == 0 ? -1 : value;
    }

    private static Span<byte> Checked(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        return buffer.AsSpan(offset, count);
    }
}
