// The frames of the running thread or of an exception, as StackTrace shows them.
using System.Diagnostics;
using System.Reflection;
using System.Threading;
using Frame = Plugs.Traces.Frame;

namespace Plugs;

internal static unsafe class StackTraces
{
    public static void GetMethodFromStackTrace(ObjectHandleOnStack trace, ObjectHandleOnStack result)
    {
        foreach (Frame frame in Traces.FramesIn(Unsafe.AsRef<object>(trace._ptr)))
        {
            if (frame.Method == 0) continue;
            Methods.Give(result, Methods.Typical(frame.Method));
            return;
        }
    }

    public static void InitializeSourceInfo(StackFrameHelper self, bool wantsLines, Exception exception)
    {
        if (exception != null)
        {
            Fill(self, Traces.FramesIn(exception._stackTrace), wantsLines);
            return;
        }
        Span<Frame> frames = stackalloc Frame[Reflect.Depth()];
        int count = 0;
        for (int level = frames.Length - 1; level >= 0; level--)
            if (Reflect.FrameMethod(level) is not 0 and nint method)
                frames[count++] = new Frame { Method = method, Instruction = Reflect.FrameInstruction(level) };
        Fill(self, frames[..count], wantsLines);
    }

    // The lines come from the VM and not from a PDB, but the helper is given every array that it has on .NET.
    private static void Fill(StackFrameHelper self, ReadOnlySpan<Frame> frames, bool wantsLines)
    {
        int count = self.iFrameCount = frames.Length;
        if (count == 0) return;
        (self.rgMethodHandle, self.rgiOffset, self.rgiILOffset) = (new nint[count], new int[count], new int[count]);
        (self.rgAssemblyPath, self.rgAssembly, self.rgiMethodToken) =
            (new string[count], new Assembly[count], new int[count]);
        (self.rgLoadedPeAddress, self.rgiLoadedPeSize, self.rgiIsFileLayout) =
            (new nint[count], new int[count], new bool[count]);
        (self.rgInMemoryPdbAddress, self.rgiInMemoryPdbSize) = (new nint[count], new int[count]);
        (self.rgFilename, self.rgiLineNumber, self.rgiColumnNumber) =
            (new string[count], new int[count], new int[count]);
        for (int i = 0; i < count; i++)
        {
            (nint method, int instruction) = (frames[i].Method, (int)frames[i].Instruction);
            if (frames[i].EndsPart != 0)
                (self.rgiLastFrameFromForeignExceptionStackTrace ??= new bool[count])[i] = true;
            self.rgMethodHandle[i] = method;
            self.rgiOffset[i] = self.rgiILOffset[i] = method == 0 ? -1 : Reflect.ByteOffset(method, instruction);
            if (method == 0 || !wantsLines || Reflect.IsDynamic(method)) continue;
            self.rgAssemblyPath[i] = Reflect.Location(Methods.ModuleOf(method));
            self.rgFilename[i] = Reflect.SourceFile(method, instruction);
            self.rgiLineNumber[i] = Reflect.SourceLine(method, instruction);
        }
    }

    // The method that a mark asks for, counting from the one whose local it is. Reflection's own frames do not count.
    private static nint Caller(ref StackCrawlMark mark)
    {
        int level = Reflect.LevelOf(Unsafe.AsPointer(ref mark));
        nint found = Reflect.FrameMethod(level);
        for (int left = (int)mark; left > 0 && --level >= 0;)
        {
            if (Reflect.FrameMethod(level) is not (not 0 and nint method) || IsReflections(method)) continue;
            (found, left) = (method, left - 1);
        }
        return found;
    }

    private static bool IsReflections(nint method)
    {
        Type owner = Vm.TypeObject(Reflect.MethodOwner(method));
        return owner == typeof(MethodBaseInvoker) || owner == typeof(RuntimeMethodHandle) || owner == typeof(MethodBase)
            || owner == typeof(RuntimeMethodInfo) || owner == typeof(RuntimeConstructorInfo)
            || Reflect.IsDynamic(method);
    }

    internal static RuntimeAssembly CallingAssembly(ref StackCrawlMark mark) =>
        Assemblies.Behind(Methods.ModuleOf(Caller(ref mark)));

    public static RuntimeAssembly GetExecutingAssembly(ref StackCrawlMark mark) => CallingAssembly(ref mark);

    public static RuntimeMethodHandleInternal GetCurrentMethod(StackCrawlMarkHandle mark) =>
        new(Methods.Typical(Caller(ref *(StackCrawlMark*)mark._ptr)));
}
