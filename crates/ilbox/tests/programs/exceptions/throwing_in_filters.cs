// An exception that escapes a filter is dropped, and the filter says no. One that escapes a finally takes over.
using System;

static class Program
{
    static bool Say(string text, bool answer = true)
    {
        Console.WriteLine("  " + text);
        return answer;
    }

    static bool Escapes()
    {
        try { throw new FormatException("from the filter"); }
        catch (Exception e) when (Say("nested filter sees " + e.Message, false)) { return true; }
        finally { Say("the filter's own finally"); }
    }

    static bool Recovers(int depth)
    {
        try { throw new FormatException("depth " + depth); }
        catch (Exception e) when (depth == 0 || Recovers(depth - 1)) { return Say("recovered from " + e.Message); }
    }

    static void Throw(string message)
    {
        string held = "local of " + message;
        try { throw new InvalidOperationException(message); }
        finally { Say("unwound with " + held); }
    }

    static bool Collect()
    {
        for (int i = 0; i < 3; i++) { GC.KeepAlive(new byte[100]); GC.Collect(); }
        return true;
    }

    static void Main()
    {
        Console.WriteLine("escaping a filter");
        try
        {
            try { Throw("first"); }
            catch (Exception) when (Escapes()) { Say("wrong handler"); }
            catch (FormatException) { Say("wrong exception"); }
        }
        catch (Exception e) when (Say("outer filter sees " + e.Message)) { Say("caught " + e.Message); }

        Console.WriteLine("faults in the filter itself");
        int zero = 0;
        int[] none = null;
        try { Throw("second"); }
        catch when (1 / zero == 0) { Say("wrong handler"); }
        catch when (none[0] == 0) { Say("wrong handler"); }
        catch (Exception e) { Say("caught " + e.Message); }

        Console.WriteLine("handled inside a filter");
        try { Throw("third"); }
        catch (Exception e) when (Recovers(2)) { Say("caught " + e.Message); }

        Console.WriteLine("collecting inside a filter");
        string mine = "made " + zero, made = null;
        try { Throw("fourth " + zero); }
        catch (Exception e) when ((made = mine + " again") != null && Collect())
        {
            Say(e.Message + ", " + mine + ", " + made);
        }

        Console.WriteLine("replaced in a finally");
        try
        {
            try
            {
                try { Throw("old"); }
                finally { Throw("new"); }
            }
            catch (Exception e) when (Say("inner filter sees " + e.Message, e.Message == "old"))
            {
                Say("wrong handler");
            }
        }
        catch (Exception e) { Say("caught " + e.Message); }

        Console.WriteLine("handled inside a finally, and rethrown after a nested catch");
        try
        {
            try
            {
                try { Throw("kept"); }
                finally { try { Throw("brief"); } catch (Exception e) { Say("caught " + e.Message); } }
            }
            catch
            {
                try { Throw("aside"); } catch { Collect(); }
                throw;
            }
        }
        catch (Exception e) { Say("caught " + e.Message); }
    }
}
