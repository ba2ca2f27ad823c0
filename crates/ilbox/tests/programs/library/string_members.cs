// String's members, their failures and their bytes.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;
using System.Runtime.InteropServices;
static class Check
{
    // Prints a result, or the exception that took its place.
    public static void Show(Func<object> question)
    {
        try
        {
            Console.WriteLine(question() is var answer && answer is Array parts ? Describe(parts) : answer ?? "null");
        }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
    }

    static string Describe(Array parts)
    {
        string all = "";
        foreach (object part in parts) all += "[" + part + "]";
        return all;
    }

    public static object Sink;
    // Prints the bytes that a second call allocates.
    public static void Cost(string what, Func<object> work)
    {
        Sink = work();
        long start = GC.GetAllocatedBytesForCurrentThread();
        Sink = work();
        long bytes = GC.GetAllocatedBytesForCurrentThread() - start;
        Console.WriteLine(what + ": " + bytes);
    }
}

class Nested
{
    public override string ToString()
    {
        try { return string.Format("x{0}{1}", 1); } catch (FormatException) { return string.Format("<{0,3}>", 7); }
    }
}

class Fancy : IFormattable { public string ToString(string f, IFormatProvider p) => "fancy " + (f ?? "none"); }
static class Program
{
    static void Main()
    {
        string s = "  a, b,,c  ", t = "abcabc";
        object one = 1234, half = 0.5;
        var list = new List<int> { 1, 500 };
        var three = new[] { "a", null, "c" };
        var comma = new[] { ',' };
        Check.Show(() => s.Split(','));
        Check.Show(() => s.Split());
        Check.Show(() => s.Split(',', 2));
        Check.Show(() => s.Split(',', 1));
        Check.Show(() => s.Split(',', 0));
        Check.Show(() => s.Split(',', StringSplitOptions.RemoveEmptyEntries));
        Check.Show(() => s.Split(',', 3, (StringSplitOptions)3));
        Check.Show(() => s.Split(", "));
        Check.Show(() => s.Split(new[] { ",,", "," }, 0));
        Check.Show(() => "".Split(','));
        Check.Show(() => ",".Split(','));
        Check.Show(() => "a,,".Split(',', 2, StringSplitOptions.RemoveEmptyEntries));
        Check.Show(() => ",,a,,b,,c".Split(',', 2, StringSplitOptions.RemoveEmptyEntries));
        Check.Show(() => s.Split(""));
        Check.Show(() => s.Trim() + "|");
        Check.Show(() => s.TrimStart() + "|");
        Check.Show(() => s.TrimEnd(' ', 'c') + "|");
        Check.Show(() => t.Trim('a'));
        Check.Show(() => t.Substring(7));
        Check.Show(() => t.Substring(-1));
        Check.Show(() => t.Substring(2, 9));
        Check.Show(() => t.Insert(2, "__"));
        Check.Show(() => t.Insert(9, "x"));
        Check.Show(() => t.Remove(2));
        Check.Show(() => t.Remove(1, 3));
        Check.Show(() => t.Remove(1, 9));
        Check.Show(() => t.Replace("bc", null));
        Check.Show(() => t.Replace('a', 'z'));
        Check.Show(() => t.Replace("", "x"));
        Check.Show(() => t.Replace("B", "-", StringComparison.OrdinalIgnoreCase));
        Check.Show(() => t.PadLeft(8, '*'));
        Check.Show(() => t.PadRight(-1));
        Check.Show(() => t.IndexOf("c", 3));
        Check.Show(() => t.IndexOf('c', 9));
        Check.Show(() => t.IndexOf(""));
        Check.Show(() => t.LastIndexOf('a'));
        Check.Show(() => t.LastIndexOf("bc"));
        Check.Show(() => t.IndexOfAny(new[] { 'c', 'b' }));
        Check.Show(() => t.StartsWith("abcabcd"));
        Check.Show(() => t.EndsWith("BC", StringComparison.OrdinalIgnoreCase));
        Check.Show(() => t.Contains(null));
        Check.Show(() => t.ToCharArray(1, 2));
        Check.Show(() => new string('x', 3));
        Check.Show(() => new string(comma, 0, 1));
        Check.Show(() => "straße é".ToUpper());
        Check.Show(() => string.CompareOrdinal("a", "d"));
        Check.Show(() => string.CompareOrdinal("ab", "abc"));
        Check.Show(() => string.Compare("a", "d"));
        Check.Show(() => "b".CompareTo("B"));
        Check.Show(() => string.Compare("a", "D", true));
        Check.Show(() => string.Compare(null, "a"));
        Check.Show(() => t.Equals("ABCABC", StringComparison.OrdinalIgnoreCase));
        Check.Show(() => string.IsNullOrWhiteSpace(" \t"));
        Check.Show(() => (object)string.Intern(t.Substring(0, 3) + "abc") == (object)t);
        Check.Show(() => ((IComparable)t).CompareTo(1));
        Check.Show(() => string.Join("-", three));
        Check.Show(() => string.Join('-', 1, null, 2.5));
        Check.Show(() => string.Join(", ", list));
        Check.Show(() => string.Concat(list));
        Check.Show(() => string.Concat(three));
        Check.Show(() => string.Format("{0}{1,6}|{2:abc}|{2}", "a", new Nested(), new Fancy()));
        Check.Show(() => string.Format("{{{0:D3}}} {0 ,-4 }|", 5));
        Check.Show(() => string.Format("{0", 1));
        Check.Show(() => string.Format("a}", 1));
        Check.Show(() => string.Format("{1}", 1));
        Check.Show(() => string.Format("{a}", 1));
        Check.Show(() => string.Format(null, one));
        Check.Show(() => string.Format("{0:Q}", 1));
        foreach (char c in (IEnumerable<char>)"hi") Console.Write(c);
        Console.Out.WriteLine("{0} {1}", 1, 2.5f);
        Console.Out.Write(3UL);
        Console.Out.WriteLine('c');
        Console.WriteLine(comma);
        Check.Cost(@"s.Split(comma)", () => s.Split(comma));
        Check.Cost(@"s.Trim()", () => s.Trim());
        Check.Cost(@"t.Trim()", () => t.Trim());
        Check.Cost(@"t.ToLower()", () => t.ToLower());
        Check.Cost(@"t.ToUpper()", () => t.ToUpper());
        Check.Cost(@"t.Substring(0)", () => t.Substring(0));
        Check.Cost(@"t.Replace(""x"", ""y"")", () => t.Replace("x", "y"));
        Check.Cost(@"t.Replace(""a"", ""yy"")", () => t.Replace("a", "yy"));
        Check.Cost(@"t.PadLeft(9)", () => t.PadLeft(9));
        Check.Cost(@""""".ToCharArray()", () => "".ToCharArray());
        Check.Cost(@"string.Concat(t, """", null)", () => string.Concat(t, "", null));
        Check.Cost(@"string.Concat(t, """", null, """")", () => string.Concat(t, "", null, ""));
        Check.Cost(@"string.Concat(three)", () => string.Concat(three));
        Check.Cost(@"string.Concat(one, half)", () => string.Concat(one, half));
        Check.Cost(@"string.Concat(new[] { one, half })", () => string.Concat(new[] { one, half }));
        Check.Cost(@"string.Join(""-"", three)", () => string.Join("-", three));
        Check.Cost(@"string.Join(""-"", list)", () => string.Join("-", list));
        Check.Cost(@"string.Join(""-"", new[] { one, half })", () => string.Join("-", new[] { one, half }));
        Check.Cost(@"string.Format(""{0:X} {1:F2}"", one, half)", () => string.Format("{0:X} {1:F2}", one, half));
        Check.Cost(@"string.Format(""{0}"", t)", () => string.Format("{0}", t));
        Check.Cost(@"string.Format(""{0}"", 'c')", () => string.Format("{0}", 'c'));
        Check.Cost(@"string.Format(""{0}"", true)", () => string.Format("{0}", true));
        var large = new List<int> { 400, 500, 600 };
        var reals = new[] { 1.5, 2.5, 3.5 };
        var days = new[] { TypeCode.Byte, TypeCode.Char, TypeCode.Int32 };
        var words = new List<string> { "a", "b" };
        var letters = t.ToCharArray();
        Check.Cost("Join of numbers", () => string.Join("-", large));
        Check.Cost("Join of floats", () => string.Join("-", reals));
        Check.Cost("Join of enums", () => string.Join("-", days));
        Check.Cost("Join of chars", () => string.Join("-", letters));
        Check.Cost("Join of a list of strings", () => string.Join("-", words));
        Check.Cost("Format of an enum", () => string.Format("{0}", days[0]));
        Check.Show(() => new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "a", "A", "b" }.Count);
        Check.Cost(@"299.ToString()", () => 299.ToString());
        Check.Cost(@"300.ToString()", () => 300.ToString());
        Check.Cost(@"5L.ToString()", () => 5L.ToString());
        Check.Cost(@"((byte)5).ToString()", () => ((byte)5).ToString());
        Check.Cost(@"5.ToString(""D"")", () => 5.ToString("D"));
        Check.Cost(@"5.ToString(""D2"")", () => 5.ToString("D2"));
        Check.Cost(@"55.ToString(""D2"")", () => 55.ToString("D2"));
        Check.Cost(@"5.ToString(""G"")", () => 5.ToString("G"));
        Check.Cost(@"5.0.ToString()", () => 5.0.ToString());
        Check.Cost(@"double.NaN.ToString()", () => double.NaN.ToString());
        Check.Cost(@"'c'.ToString()", () => 'c'.ToString());
        Check.Cost(@"true.ToString()", () => true.ToString());
        Check.Cost(@"Convert.ToString(5, 2)", () => Convert.ToString(5, 2));
    }
}
