// Exceptions take two passes: every filter up to the handler runs before any finally does.
using System;

static class Program
{
    static bool Say(string text, bool answer = true)
    {
        Console.WriteLine("  " + text);
        return answer;
    }

    static void Throw(Exception exception)
    {
        try { throw exception; }
        finally { Say("thrower's finally"); }
    }

    static void SharedTry(Exception exception)
    {
        Console.WriteLine(exception.GetType().Name + " " + exception.Message);
        try
        {
            try { Throw(exception); }
            catch (ArgumentException e) when (Say("first filter", e.Message == "one")) { Say("first handler"); }
            catch (FormatException) { Say("typed handler"); throw new ArgumentException("one"); }
            catch (Exception e) when (Say("second filter", e.Message == "two")) { Say("second handler"); throw; }
            catch (ArgumentException) { Say("last handler"); }
            finally { Say("shared finally"); }
        }
        catch (Exception e) when (Say("outer filter")) { Say("outer handler: " + e.Message); }
    }

    static void Descend(int depth)
    {
        int seen = depth * 10;
        try
        {
            try { if (depth == 0) throw new FormatException(); Descend(depth - 1); }
            finally { Say("inner finally " + depth + " sees " + seen); }
        }
        catch (Exception) when (Say("filter " + depth, ++seen == 21)) { Say("handler " + depth); }
        finally { Say("outer finally " + depth); }
    }

    static int Leave()
    {
        int result = 0;
        for (int i = 0; ; i++)
            try
            {
                try
                {
                    if (i == 0) continue;
                    if (i == 1) throw new FormatException();
                    return result;
                }
                catch when (Say("filter in round " + i)) { continue; }
                finally { result += 1; }
            }
            finally { Say("round " + i + " leaves " + (result *= 2)); }
    }

    static string Generic<T>(Exception exception) where T : Exception
    {
        try { throw exception; }
        catch (T e) when (e.Message != "skip") { return "filtered"; }
        catch (T) { return "typed"; }
        catch { return "other"; }
    }

    static void Main()
    {
        SharedTry(new ArgumentException("one"));
        SharedTry(new ArgumentException("two"));
        SharedTry(new ArgumentException("three"));
        SharedTry(new FormatException("two"));
        SharedTry(new InvalidOperationException("one"));
        Console.WriteLine("across frames");
        Descend(3);
        Console.WriteLine("leaving");
        Console.WriteLine(Leave());
        Console.WriteLine(
            "{0} {1} {2}",
            Generic<SystemException>(new FormatException()), Generic<FormatException>(new FormatException("skip")),
            Generic<FormatException>(new Exception()));
    }
}
