// The upcalls: what the VM calls in the library. The built-in library's Runtime/Shared/Entry.cs has the rest.
using System.Runtime.ExceptionServices;
using System.Threading;

namespace System.Runtime;

// What starts a search for a handler, or takes it up again.
internal enum Onset { Throw, Rethrow, Declined }

internal static partial class Entry
{
    // Throws an exception that an instruction or a binding raised.
    internal static void Raise<T>() where T : Exception
    {
        string message = Vm.PendingMessage();
        var exception = Unsafe.As<Exception>(Plugs.Activation.Construct(Plugs.Types.Of(typeof(T))));
        if (message != null) exception._message = message;
        Plugs.Traces.BeginInHelpers(exception, Reflect.HelperFrames(Math.Max(Reflect.Depth() - 2, 0), exception));
        throw exception;
    }

    // Runs before each search for a handler, which will pass the frames from `level` down to `last`. It never returns.
    internal static void RecordFrames(object thrown, int level, int clause, Onset onset, int last)
    {
        if (thrown is Exception exception) Plugs.Traces.Record(exception, onset, level, last);
        Reflect.SearchForHandler(thrown, level, clause, onset);
    }

    // The whole life of the finalizer thread.
    internal static void RunFinalizers()
    {
        Plugs.Threads.Become(Plugs.Threads.Finalizer);
        while (true)
        {
            FinalizeAll();
            Scheduler.WaitForGarbage();
        }
    }

    // It has a frame of its own, so that no object stays alive while the thread waits.
    private static void FinalizeAll()
    {
        while (Vm.NextFinalizable() is { } dead)
        {
            try { CallFinalize(dead); }
            catch (Exception thrown) when (ExceptionHandling.IsHandledByGlobalHandler(thrown)) { }
        }
    }

    [IL("ldarg.0", "callvirt instance void System.Object::Finalize()", "ret")]
    private static extern void CallFinalize(object dead);

    // The whole life of any other thread.
    internal static void RunThread(Thread thread)
    {
        Plugs.Threads.Become(thread._managedThreadId);
        (Thread.t_currentThread = thread).StartCallback();
        thread._isDead = true;
    }

    // After Main has returned, if there are other foreground threads. To them, the main thread has ended.
    internal static void OutliveMain()
    {
        if (Thread.t_currentThread is { } main) main._isDead = true;
        Scheduler.Retire();
        Scheduler.WaitForForeground();
        if (Thread.t_currentThread is { } ended) ended._isDead = false;
    }

    // Reports an unhandled exception.
    internal static void Describe(object thrown)
    {
        if (thrown is Exception exception) Plugs.Traces.ReportEarlierFrames(exception);
        AppContext.OnUnhandledException(thrown);
        string text = Summary(thrown);
        for (var inner = (thrown as Exception)?.InnerException; inner != null; inner = inner.InnerException)
            text += " ---> " + Summary(inner);
        Vm.Report(text);
    }

    // What `ldtoken` gives. Optimised code makes no object for a field that only holds the data of an array or a span.
    internal static RuntimeFieldHandle FieldHandleOf(nint field)
    {
        if (!Reflect.IsLibraryData(field)) return RuntimeFieldHandle.FromIntPtr(field);
        var stub = Unsafe.As<RuntimeFieldInfoStub>(Clr.Immortal(Plugs.Types.Of(typeof(RuntimeFieldInfoStub)), field));
        stub.m_fieldHandle = new RuntimeFieldHandleInternal(field);
        return new RuntimeFieldHandle(stub);
    }

    // The framework's own `ldtoken` and `CreateSpan`, in one.
    internal static ReadOnlySpan<T> SpanOfData<T>(nint field) => Vm.FieldData<T>(field);

    internal static RuntimeMethodHandle MethodHandleOf(nint method) => RuntimeMethodHandle.FromIntPtr(method);

    // The function that an [UnsafeAccessor] calls.
    internal static nint Accessor(nint method) => Plugs.Accessors.For(method);

    private static int s_endingThread;

    // After Main has returned, or at Environment.Exit. The first thread to come is the one that ends the run.
    internal static void Shutdown()
    {
        if (s_endingThread == Environment.CurrentManagedThreadId) return;
        if (s_endingThread != 0) Thread.Sleep(Timeout.Infinite);
        s_endingThread = Environment.CurrentManagedThreadId;
        AppDomain.OnProcessExit();
    }
}
