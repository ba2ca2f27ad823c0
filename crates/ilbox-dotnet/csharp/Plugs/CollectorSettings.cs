// What a program may ask of the collector beyond a collection: GCSettings, no-GC regions, pressure and notices.
using System.Collections.Generic;

namespace Plugs;

internal static unsafe class CollectorSettings
{
    private const int Ephemeral = 0, Full = 2;

    // The modes are remembered and change nothing, since no collection is concurrent and no large object moves.
    private static GCLatencyMode s_latency = GCLatencyMode.Interactive;
    private static int s_compactsAfter = -1;

    public static GCLatencyMode GetGCLatencyMode() => IsInRegion ? GCLatencyMode.NoGCRegion : s_latency;

    public static GCSettings.SetLatencyModeStatus SetGCLatencyMode(GCLatencyMode mode)
    {
        if (IsInRegion) return GCSettings.SetLatencyModeStatus.NoGCInProgress;
        s_latency = mode;
        return GCSettings.SetLatencyModeStatus.Succeeded;
    }

    public static GCLargeObjectHeapCompactionMode GetLOHCompactionMode() =>
        s_compactsAfter == Vm.CollectionCount(Full)
            ? GCLargeObjectHeapCompactionMode.CompactOnce
            : GCLargeObjectHeapCompactionMode.Default;

    public static void SetLOHCompactionMode(GCLargeObjectHeapCompactionMode mode) =>
        s_compactsAfter = mode == GCLargeObjectHeapCompactionMode.Default ? -1 : Vm.CollectionCount(Full);

    public static IReadOnlyDictionary<string, object> GetConfigurationVariables() => new Dictionary<string, object>
    {
        ["ServerGC"] = false,
        ["ConcurrentGC"] = false,
        ["GCHeapHardLimit"] = Clr.HeapLimit(),
        ["GCGen0MaxBudget"] = Clr.Gen0Size(),
    };

    public static int _RefreshMemoryLimit(GC.GCHeapHardLimitInfo limits) =>
        MemoryMarshal.AsBytes(new Span<GC.GCHeapHardLimitInfo>(ref limits)).ContainsAnyExcept(byte.MaxValue)
            ? throw Clr.Refuse("a new heap limit within a run")
            : 0;

    // A no-GC region lasts until the next collection.
    private static int s_regionAfter = -1;
    private static bool IsInRegion => s_regionAfter == Vm.CollectionCount(Ephemeral);

    public static int _StartNoGCRegion(long size, bool knowsLargeSize, long largeSize, bool mayNotCollect)
    {
        if (IsInRegion) return (int)GC.StartNoGCRegionStatus.AlreadyInProgress;
        if (!mayNotCollect) Vm.Collect(Full);
        // As on .NET, the size holds for small objects and again for large ones, unless it is shared out.
        long small = knowsLargeSize ? size - largeSize : size, large = knowsLargeSize ? largeSize : size;
        if (size > Clr.HeapLimit() - Vm.BytesInUse()) return (int)GC.StartNoGCRegionStatus.NotEnoughMemory;
        Clr.DeferCollections(small, large);
        s_regionAfter = Vm.CollectionCount(Ephemeral);
        return (int)GC.StartNoGCRegionStatus.Succeeded;
    }

    public static int _EndNoGCRegion()
    {
        var status = IsInRegion ? GC.EndNoGCRegionStatus.Succeeded : GC.EndNoGCRegionStatus.NotInProgress;
        s_regionAfter = -1;
        Clr.ResumeCollections();
        return (int)status;
    }

    // Pressure that has been added since the last full collection starts the next, at .NET's least thresholds.
    private const long LeastPressure = 4 << 20;
    private static ulong s_pressure;
    private static int s_pressureAfter;

    public static void _AddMemoryPressure(ulong bytes)
    {
        if (s_pressureAfter != Vm.CollectionCount(Full)) (s_pressure, s_pressureAfter) = (0, Vm.CollectionCount(Full));
        s_pressure += bytes;
        if (s_pressure >= (ulong)Math.Max(LeastPressure, Vm.BytesInUse() / 3) && !IsInRegion) Vm.Collect(Full);
    }

    // No collection is concurrent, so a notice can only tell of a full collection that has already been.
    private static int s_approaches = -1, s_completions = -1;

    public static bool _RegisterForFullGCNotification(int threshold, int largeThreshold)
    {
        s_approaches = s_completions = Vm.CollectionCount(Full);
        return true;
    }

    public static bool _CancelFullGCNotification()
    {
        s_approaches = s_completions = -1;
        Scheduler.StopWaitingForFullCollection();
        return true;
    }

    public static int _WaitForFullGCApproach(int milliseconds) => (int)Notice(ref s_approaches, milliseconds);
    public static int _WaitForFullGCComplete(int milliseconds) => (int)Notice(ref s_completions, milliseconds);

    private static GCNotificationStatus Notice(ref int told, int milliseconds)
    {
        if (told < 0) return GCNotificationStatus.NotApplicable;
        if (told == Vm.CollectionCount(Full)) Scheduler.WaitForFullCollection(milliseconds);
        if (told < 0) return GCNotificationStatus.Canceled;
        bool isNew = told < Vm.CollectionCount(Full);
        told = Vm.CollectionCount(Full);
        return isNew ? GCNotificationStatus.Succeeded : GCNotificationStatus.Timeout;
    }
}
