// Where an exception has been, and the bytes of the record that says so.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Threading.Tasks;
using static Meter;

static class StackTraces
{
    private const MethodImplOptions AsWritten = MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization;
    private static readonly object s_text = "text";
    private static int s_zero;

    [MethodImpl(AsWritten)]
    private static void Fail(int depth)
    {
        if (depth == 0) throw new InvalidOperationException();
        Fail(depth - 1);
    }

    [MethodImpl(AsWritten)]
    private static Exception Catch(Action work)
    {
        try { work(); }
        catch (Exception thrown) { return thrown; }
        return null;
    }

    [MethodImpl(AsWritten)]
    private static void Rethrow()
    {
        try { Fail(0); }
        catch { throw; }
    }

    [MethodImpl(AsWritten)]
    private static void ThrowAfresh() => throw Catch(() => Fail(3));

    [MethodImpl(AsWritten)]
    private static void Dispatch() => ExceptionDispatchInfo.Throw(Catch(Rethrow));

    [MethodImpl(AsWritten)]
    private static void Decline()
    {
        try { Fail(0); }
        catch when (s_zero > 0) { }
    }

    [MethodImpl(AsWritten)]
    private static void ThrowInFilter()
    {
        try { Fail(0); }
        catch when (1 / s_zero > 0) { }
    }

    private static async Task Await(int depth)
    {
        await Task.Yield();
        if (depth == 0) Fail(0);
        await Await(depth - 1);
    }

    private static async Task AtOnce(int depth)
    {
        if (depth == 0) Fail(0);
        await AtOnce(depth - 1);
    }

    private static class Broken<T>
    {
        static Broken() => Fail(0);

        public static void Touch() { }
    }

    private static void Main()
    {
        foreach (int depth in (int[])[0, 1, 2, 6, 7, 100])
            Show($"depth {depth}", () => Catch(() => Fail(depth)));
        foreach (Action work in (Action[])[Rethrow, ThrowAfresh, Dispatch, Decline, ThrowInFilter])
        {
            Show(work.Method.Name, () => Catch(work));
            Print(Catch(work).TargetSite, Catch(work).Source, Own(Catch(work)));
        }

        Show("null", () => Catch(() => ((object)null).ToString()));
        Show("index", () => Catch(() => s_zero = Array.Empty<int>()[s_zero]));
        Show("overflow", () => Catch(() => s_zero = checked(int.MaxValue - s_zero + 1)));
        Show("cast", () => Catch(() => Escaped = (Exception)s_text));
        Show("unbox", () => Catch(() => s_zero = (int)s_text));
        Show("in the library", () => Catch(() => int.Parse("x")));

        var thrower = new DynamicMethod("Thrower", null, []);
        thrower.GetILGenerator().ThrowException(typeof(Exception));
        Action emitted = thrower.CreateDelegate<Action>();
        Show("dynamic", () => Catch(emitted));
        Print(Catch(emitted).StackTrace);

        Show("await", () => Catch(() => AtOnce(3).GetAwaiter().GetResult()));
        Print(Thrown(Broken<int>.Touch));
        Print(Own(Catch(() => Await(2).GetAwaiter().GetResult())));
        Print(new StackTrace(true).GetFrame(0).GetFileLineNumber(), MethodBase.GetCurrentMethod());
    }

    // Lambdas may be compiled away, and so are left out.
    private static IEnumerable<string> Own(Exception thrown) =>
        Array.FindAll(thrown.StackTrace.Split('\n'), line => !line.Contains("<>c") && !line.Contains("at System."));
}
