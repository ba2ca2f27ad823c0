// Writing to a StringBuilder and reading from a string, as if each were a console.
using System.Collections;
using System.Text;

namespace System.IO;

public class StringWriter(StringBuilder sb) : TextWriter
{
    private readonly StringBuilder _text = sb ?? throw Faults.Null("sb");

    public StringWriter() : this(new StringBuilder()) { }
    public StringWriter(IFormatProvider formatProvider) : this() { }

    public virtual StringBuilder GetStringBuilder() => _text;
    public override void Write(char value) => _text.Append(value);
    internal override void Emit(int mark) => _text.Take(mark);
    public override string ToString() => _text.ToString();
}

// A subclass need override only Peek and Read.
public abstract class TextReader : IDisposable
{
    public virtual int Peek() => -1;
    public virtual int Read() => -1;
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }
    public virtual string ReadLine() => Peek() < 0 ? null : ReadText(true);
    public virtual string ReadToEnd() => ReadText(false);

    private string ReadText(bool oneLine)
    {
        int mark = Scratch.Mark(), next;
        try
        {
            while ((next = Read()) >= 0 && !(oneLine && next is '\r' or '\n')) Scratch.AppendChar((char)next);
            if (next == '\r' && Peek() == '\n') Read();
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }
}

public class StringReader(string s) : TextReader
{
    private readonly string _text = s ?? throw Faults.Null("s");
    private int _at;

    public override int Peek() => _at < _text.Length ? _text[_at] : -1;
    public override int Read() => _at < _text.Length ? _text[_at++] : -1;
}
