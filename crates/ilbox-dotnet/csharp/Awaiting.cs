// How `bench` waits for what a method returns. It allocates what BenchmarkDotNet's wait does.
using System.Collections.Generic;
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

    public static void WaitFor<TAwaiter>(TAwaiter awaiter) where TAwaiter : ICriticalNotifyCompletion
    {
        s_done.Reset();
        awaiter.UnsafeOnCompleted(s_setDone);
        s_done.Wait();
    }

    public static void WaitInContextFor<TAwaiter>(TAwaiter awaiter) where TAwaiter : INotifyCompletion
    {
        s_done.Reset();
        awaiter.OnCompleted(s_setDone);
        s_done.Wait();
    }

    public static void Drain<T>(IAsyncEnumerable<T> items)
    {
        IAsyncEnumerator<T> enumerator = items.GetAsyncEnumerator();
        ValueTaskAwaiter<bool> moved;
        do
        {
            moved = enumerator.MoveNextAsync().GetAwaiter();
            if (!moved.IsCompleted) WaitFor(moved);
        }
        while (moved.GetResult());
        ValueTaskAwaiter disposed = enumerator.DisposeAsync().GetAwaiter();
        if (!disposed.IsCompleted) WaitFor(disposed);
        disposed.GetResult();
    }
}
