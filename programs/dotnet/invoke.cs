// MethodInfo.Invoke takes and gives objects. So each call boxes its arguments, makes an array to hold them, and boxes
// the result. A MethodInvoker needs no array, and a delegate of the right type needs nothing at all.
//
//   dotnet build programs/dotnet/invoke.cs -o out -c Release -p:PublishAot=false
//   ilbox profile --dotnet out/invoke.dll
using System;
using System.Reflection;

MethodInfo max = typeof(Math).GetMethod("Max", [typeof(int), typeof(int)])!;
MethodInvoker invoker = MethodInvoker.Create(max);
Func<int, int, int> typed = max.CreateDelegate<Func<int, int, int>>();
object[] arguments = [2, 3];

// Three boxes of 24 bytes, and an array of 40.
Measure("MethodInfo.Invoke", () => (int)max.Invoke(null, [2, 3])!);
Measure("the same, with arguments that are kept", () => (int)max.Invoke(null, arguments)!);
Measure("MethodInvoker.Invoke", () => (int)invoker.Invoke(null, 2, 3)!);
Measure("a delegate", () => typed(2, 3));

static void Measure(string what, Func<int> call)
{
    long bytes = 0;
    // The first rounds also pay for the code that the library makes for this method.
    for (int round = 0; round < 3; round++)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        call();
        bytes = GC.GetAllocatedBytesForCurrentThread() - before;
    }
    Console.WriteLine($"{what}: {bytes} bytes");
}
