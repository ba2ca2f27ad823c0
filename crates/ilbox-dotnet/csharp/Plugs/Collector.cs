// System.GC
namespace Plugs;

internal static unsafe class Collector
{
    private const int OldestGeneration = 2;

    public static int GetMaxGeneration() => OldestGeneration;
    public static void _Collect(int generation, int mode, bool lowMemory) =>
        Vm.Collect(generation < 0 ? OldestGeneration : generation);
    public static int GetGenerationInternal(object o) => Vm.Generation(o);
    public static int _CollectionCount(int generation, int special) => Vm.CollectionCount(generation);
    public static long GetTotalMemory() => Vm.BytesInUse();
    public static long GetAllocatedBytesForCurrentThread() => Vm.ThreadAllocatedBytes();
    public static long GetTotalAllocatedBytes(bool precise) => Vm.TotalAllocatedBytes();
    public static void _WaitForPendingFinalizers() => Entry.RunFinalizers();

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
        data._totalAvailableMemoryBytes = Clr.HeapLimit();
        data._highMemoryLoadThresholdBytes = Clr.HeapLimit() / 10 * 9;
        data._memoryLoadBytes = data._totalCommittedBytes = Clr.LastCollection(Figure.Committed);
        data._heapSizeBytes = Clr.LastCollection(Figure.HeapSize);
        data._fragmentedBytes = Clr.LastCollection(Figure.Fragmented);
        data._promotedBytes = Clr.LastCollection(Figure.Promoted);
        data._pinnedObjectsCount = Clr.LastCollection(Figure.Pinned);
        data._finalizationPendingCount = Clr.LastCollection(Figure.FinalizationPending);
        data._index = Clr.LastCollection(Figure.Index);
        data._generation = (int)Clr.LastCollection(Figure.Generation);
        data._compacted = (byte)Clr.LastCollection(Figure.Compacted);
    }
}
