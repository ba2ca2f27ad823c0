// An async method starts on its caller's stack, with its variables in a struct. If every `await` finds its task
// finished, they stay there. The first that has to wait moves the struct to the heap, in a box that is also the
// method's Task.
//
//   dotnet build programs/dotnet/await.cs -o out -c Release -p:PublishAot=false
//   ilbox profile --dotnet out/await.dll
using System;
using System.Threading.Tasks;

Measure("an await that does not wait", finishesFirst: true, OnceAsync);
Measure("an await that waits", finishesFirst: false, OnceAsync);
Measure("the same, with 32 bytes of variables", finishesFirst: false, KeepingAsync);

static async Task OnceAsync(Task task) => await task;

// A variable that is used after an `await` is part of the state, so it makes the box larger.
static async Task KeepingAsync(Task task)
{
    (Guid first, Guid second) = (Guid.NewGuid(), Guid.NewGuid());
    await task;
    first.CompareTo(second);
}

static void Measure(string what, bool finishesFirst, Func<Task, Task> method)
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
