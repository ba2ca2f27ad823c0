using System.Text;

namespace System.IO;

// Text is built in Scratch and handed to Emit.
public abstract class TextWriter : IDisposable
{
    public virtual string NewLine => "\n";
    public virtual void Flush() { }
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    // A subclass need override only this.
    public virtual void Write(char value) { }
    public virtual void Write(string value) => Put("{0}", 1, value);
    public virtual void Write(bool value) => Write(value.ToString());
    public virtual void Write(int value) => Put(value, TypeCode.Int64);
    public virtual void Write(uint value) => Put(value, TypeCode.Int64);
    public virtual void Write(long value) => Put(value, TypeCode.Int64);
    public virtual void Write(ulong value) => Put((long)value, TypeCode.UInt64);
    public virtual void Write(float value) => Put(Vm.DoubleBits(value), TypeCode.Single);
    public virtual void Write(double value) => Put(Vm.DoubleBits(value), TypeCode.Double);
    public virtual void Write(decimal value) => Flush(Formatter.Hole(value, 0, null, null));
    public virtual void Write(object value) => Put("{0}", 1, value);
    public virtual void Write(string format, object arg0) => Put(format, 1, arg0);
    public virtual void Write(string format, object arg0, object arg1) => Put(format, 2, arg0, arg1);
    public virtual void Write(string format, object arg0, object arg1, object arg2) => Put(format, 3, arg0, arg1, arg2);
    public virtual void Write(string format, params object[] arg) => Put(format, Composite.Arguments(arg));
    public virtual void Write(string format, ReadOnlySpan<object> arg) => Put(format, arg);
    public virtual void Write(ReadOnlySpan<char> buffer) => Flush(Formatter.Hole(buffer, 0));
    public virtual void Write(char[] buffer, int index, int count) => Write(buffer.AsSpan(index, count));

    public virtual void Write(StringBuilder value)
    {
        if (value == null) return;
        foreach (ReadOnlyMemory<char> chunk in value.GetChunks()) Write(chunk.Span);
    }

    public virtual void Write(char[] buffer)
    {
        for (int i = 0; i < buffer?.Length; i++) Write(buffer[i]);
    }

    public virtual void WriteLine() => Write(NewLine);
    public virtual void WriteLine(char value) { Write(value); WriteLine(); }
    public virtual void WriteLine(char[] buffer) { Write(buffer); WriteLine(); }
    public virtual void WriteLine(string value) { Write(value); WriteLine(); }
    public virtual void WriteLine(bool value) { Write(value); WriteLine(); }
    public virtual void WriteLine(int value) { Write(value); WriteLine(); }
    public virtual void WriteLine(uint value) { Write(value); WriteLine(); }
    public virtual void WriteLine(long value) { Write(value); WriteLine(); }
    public virtual void WriteLine(ulong value) { Write(value); WriteLine(); }
    public virtual void WriteLine(float value) { Write(value); WriteLine(); }
    public virtual void WriteLine(double value) { Write(value); WriteLine(); }
    public virtual void WriteLine(decimal value) { Write(value); WriteLine(); }
    public virtual void WriteLine(StringBuilder value) { Write(value); WriteLine(); }
    public virtual void WriteLine(object value) { Write(value); WriteLine(); }
    public virtual void WriteLine(string format, object arg0) { Write(format, arg0); WriteLine(); }
    public virtual void WriteLine(string format, object arg0, object arg1) { Write(format, arg0, arg1); WriteLine(); }

    public virtual void WriteLine(string format, object arg0, object arg1, object arg2)
    {
        Write(format, arg0, arg1, arg2);
        WriteLine();
    }

    public virtual void WriteLine(string format, params object[] arg) { Write(format, arg); WriteLine(); }
    public virtual void WriteLine(string format, ReadOnlySpan<object> arg) { Write(format, arg); WriteLine(); }
    public virtual void WriteLine(ReadOnlySpan<char> buffer) { Write(buffer); WriteLine(); }

    internal virtual void Emit(int mark)
    {
        for (int i = mark, end = Scratch.Mark(); i < end; i++) Write(Scratch.CharAt(i));
    }

    private void Put(long bits, TypeCode type)
    {
        int mark = Scratch.Mark();
        try
        {
            if (type >= TypeCode.Single) Scratch.AppendFloat(Vm.BitsDouble(bits), type);
            else Scratch.AppendInteger(bits, type);
            Emit(mark);
        }
        finally { Scratch.Release(mark); }
    }

    private void Flush(int mark)
    {
        try { Emit(mark); }
        finally { Scratch.Release(mark); }
    }

    private void Put(string format, ReadOnlySpan<object> args) => Put(format, args._length, null, null, null, args);

    private void Put(
        string format,
        int count,
        object arg0,
        object arg1 = null,
        object arg2 = null,
        ReadOnlySpan<object> args = default)
    {
        int mark = Scratch.Mark();
        try
        {
            Composite.Append(null, format, count, arg0, arg1, arg2, args, true);
            Emit(mark);
        }
        finally { Scratch.Release(mark); }
    }
}

internal sealed class ConsoleWriter(bool error) : TextWriter
{
    internal override void Emit(int mark) => Terminal.PrintScratch(mark, false, error);

    public override void Write(char value)
    {
        int mark = Scratch.Mark();
        Scratch.AppendChar(value);
        Emit(mark);
    }
}
