// The first argument chooses what it prints, and how it ends.
using System;

static class Program
{
    static int Main(string[] args)
    {
        switch (args[0])
        {
            case "throw": Load(); break;
            case "lines": for (int i = 0; i < 3000; i++) Console.WriteLine("line " + i); break;
            case "flood": Console.Write(new string('x', 10000)); Console.Write("done"); break;
            case "crlf": Console.Write("one\r\ntwo\r"); Console.Write("\nthree"); break;
            case "string": GC.KeepAlive(new object[] { LongLiteral, new string('W', 30000) }); break;
            case "late": for (int i = 0; i < 3000; i++) { } Load(); break;
        }
        return 3;
    }

    static void Load()
    {
        try { Parse(); }
        catch (Exception e) { throw new InvalidOperationException("first line\r\nsecond line\nthird line", e); }
    }

    static void Parse() => throw new FormatException("the inner one");

    const string LongLiteral = "A literal that is far too long for one line of any panel";
}
