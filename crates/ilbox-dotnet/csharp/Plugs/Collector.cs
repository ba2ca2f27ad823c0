// System.GC
namespace Plugs;

internal static unsafe class Collector
{
    private const int OldestGeneration = 2;

    public static int GetMaxGeneration() => OldestGeneration;
    public static int GetGenerationInternal(object o) => Vm.Generation(o);
    public static int _CollectionCount(int generation, int special) => Vm.CollectionCount(generation);
    public static long GetTotalMemory() => Vm.BytesInUse();
    public static long GetAllocatedBytesForCurrentThread() => Scheduler.AllocatedBytes();
    public static long GetTotalAllocatedBytes(bool precise) => Vm.TotalAllocatedBytes();
    public static long _GetTotalPauseDuration() => Clr.TotalPause();

    public static void _WaitForPendingFinalizers()
    {
        if (Environment.CurrentManagedThreadId != Threads.Finalizer) Scheduler.WaitForFinalizers();
    }

    public static void _Collect(int generation, int mode, bool lowMemory)
    {
        // This mode leaves it to the collector, which never lets a collection that is due wait.
        const int Optimized = 4;
        if ((mode & Optimized) == 0) Vm.Collect(generation < 0 ? OldestGeneration : generation);
    }

    public static void SuppressFinalize(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        Vm.SuppressFinalize(obj);
    }

    public static void ReRegisterForFinalize(ObjectHandleOnStack o) =>
        Vm.ReRegisterForFinalize(Unsafe.AsRef<object>(o._ptr));

    public static void AllocateNewArray(nint arrayType, int length, GC.GC_ALLOC_FLAGS flags, ObjectHandleOnStack result)
    {
        bool isPinned = (flags & GC.GC_ALLOC_FLAGS.GC_ALLOC_PINNED_OBJECT_HEAP) != 0;
        Types.Give(result, Clr.NewVector(Clr.Element(Types.Of((void*)arrayType)), length, isPinned));
    }

    // The machine is taken to have as much memory as the heap may hold, so that the figures repeat.
    public static void GetMemoryInfo(GCMemoryInfoData data, int kind)
    {
        long Last(Figure figure) => Clr.LastCollection((GCKind)kind, figure);
        data._totalAvailableMemoryBytes = Clr.HeapLimit();
        data._highMemoryLoadThresholdBytes = Clr.HeapLimit() / 10 * 9;
        data._memoryLoadBytes = data._totalCommittedBytes = Last(Figure.Committed);
        data._heapSizeBytes = Last(Figure.HeapSize);
        data._fragmentedBytes = Last(Figure.Fragmented);
        data._promotedBytes = Last(Figure.Promoted);
        data._pinnedObjectsCount = Last(Figure.Pinned);
        data._finalizationPendingCount = Last(Figure.FinalizationPending);
        data._index = Last(Figure.Index);
        data._generation = (int)Last(Figure.Generation);
        data._compacted = (byte)Last(Figure.Compacted);
        data._pauseDuration0 = new TimeSpan(Clr.LastPause((GCKind)kind));
        // Each has its size before, the gaps in that, its size after and the gaps in that. Pinned arrays are large.
        Span<long> spaces = MemoryMarshal.Cast<GCGenerationInfo, long>(
            MemoryMarshal.CreateSpan(ref data._generationInfo0, data.GenerationInfoAsSpan.Length));
        for (int space = 0; space <= OldestGeneration + 1; space++)
        {
            spaces[4 * space] = Last(Figure.SizeBefore + space);
            spaces[4 * space + 2] = Last(Figure.SizeAfter + space);
        }
    }
}
