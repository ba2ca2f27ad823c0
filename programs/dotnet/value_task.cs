// A Task<int> is an object, so a method that has its answer at once must still make one to return it. A ValueTask<int>
// is a struct that holds the answer itself. It saves nothing once the method has to wait: its box is even larger.
//
//   dotnet build programs/dotnet/value_task.cs -o out -c Release -p:PublishAot=false
//   ilbox profile --dotnet out/value_task.dll
using System;
using System.Threading.Tasks;

Measure("Task<int>, at once", finishesFirst: true, task => AsTask(task, 1000));
// .NET keeps a finished Task for each number from -1 to 8.
Measure("Task<int>, at once, for a small number", finishesFirst: true, task => AsTask(task, 1));
Measure("ValueTask<int>, at once", finishesFirst: true, task => AsValueTask(task, 1000));
Measure("Task<int>, after a wait", finishesFirst: false, task => AsTask(task, 1000));
Measure("ValueTask<int>, after a wait", finishesFirst: false, task => AsValueTask(task, 1000));

static async Task<int> AsTask(Task task, int answer)
{
    await task;
    return answer;
}

static async ValueTask<int> AsValueTask(Task task, int answer)
{
    await task;
    return answer;
}

static void Measure<T>(string what, bool finishesFirst, Func<Task, T> method)
{
    long bytes = 0;
    // The first round also pays for what the library makes on first use.
    for (int round = 0; round < 2; round++)
    {
        var source = new TaskCompletionSource();
        if (finishesFirst) source.SetResult();
        long before = GC.GetAllocatedBytesForCurrentThread();
        method(source.Task);
        source.TrySetResult();
        bytes = GC.GetAllocatedBytesForCurrentThread() - before;
    }
    Console.WriteLine($"{what}: {bytes} bytes");
}
