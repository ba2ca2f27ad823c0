// How `bench` waits for a method that returns a task. It allocates what BenchmarkDotNet's wait does.
using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime;

public static class Awaiting
{
    private static readonly ManualResetEventSlim s_done = new();
    private static readonly Action s_setDone = s_done.Set;

    // With more processors, a short task would end while its waiter still spins, which allocates nothing.
    public static void Finish(Task task)
    {
        while (!task.IsCompleted && Thread.Yield()) { }
        task.GetAwaiter().GetResult();
    }

    public static void Finish(ValueTask task)
    {
        if (!task.IsCompleted) WaitFor(task.GetAwaiter());
        task.GetAwaiter().GetResult();
    }

    public static void Finish<T>(ValueTask<T> task)
    {
        if (!task.IsCompleted) WaitFor(task.GetAwaiter());
        task.GetAwaiter().GetResult();
    }

    private static void WaitFor<TAwaiter>(TAwaiter awaiter) where TAwaiter : ICriticalNotifyCompletion
    {
        s_done.Reset();
        awaiter.UnsafeOnCompleted(s_setDone);
        s_done.Wait();
    }
}
