// System.GC, GCSettings, handles and the order of finalizers.
using System;
using System.Runtime;
using System.Runtime.CompilerServices;
using System.Runtime.ConstrainedExecution;
using System.Runtime.InteropServices;
using System.Threading;
using static Meter;

Escaped = new byte[100];
GC.Collect(0);
GC.Collect();
GC.Collect(1);
GCMemoryInfo last = GC.GetGCMemoryInfo(), full = GC.GetGCMemoryInfo(GCKind.FullBlocking);
Print(last.Generation, full.Generation, last.Index - full.Index, last.Index == GC.CollectionCount(0));
Print(last.HeapSizeBytes > 0, last.TotalCommittedBytes >= last.HeapSizeBytes, last.GenerationInfo.Length);
Print(full.GenerationInfo[2].SizeAfterBytes > 0, GC.GetGCMemoryInfo(GCKind.Background).Index);
Print(last.PauseDurations[0] > TimeSpan.Zero, GC.GetTotalPauseDuration() >= last.PauseDurations[0]);

Print(GC.TryStartNoGCRegion(30 << 20), GCSettings.LatencyMode);
int before = GC.CollectionCount(0);
Churn(20_000, 1000);
Churn(50, 200_000);
Print(GC.CollectionCount(0) - before, Thrown(() => GCSettings.LatencyMode = GCLatencyMode.Batch));
Print(Thrown(GC.EndNoGCRegion), GCSettings.LatencyMode, Thrown(GC.EndNoGCRegion));
GC.TryStartNoGCRegion(1 << 20);
Churn(200_000, 1000);
Print(GCSettings.LatencyMode, Thrown(GC.EndNoGCRegion), GC.TryStartNoGCRegion(1L << 50));

GCSettings.LargeObjectHeapCompactionMode = GCLargeObjectHeapCompactionMode.CompactOnce;
Print(GCSettings.LargeObjectHeapCompactionMode, GCSettings.IsServerGC, GC.GetConfigurationVariables()["ServerGC"]);
GC.Collect();
before = GC.CollectionCount(0);
GC.Collect(2, GCCollectionMode.Optimized);
GC.AddMemoryPressure(1000);
GC.RefreshMemoryLimit();
Print(GC.CollectionCount(0) - before, GCSettings.LargeObjectHeapCompactionMode, GC.WaitForFullGCApproach(0));
before = GC.CollectionCount(2);
for (int i = 0; i < 50; i++)
{
    GC.AddMemoryPressure(100 << 20);
    Thread.Sleep(2);
}
Print(GC.CollectionCount(2) > before);

unsafe
{
    int[] pinned = GC.AllocateArray<int>(10, pinned: true);
    void* address = Unsafe.AsPointer(ref pinned[0]);
    GCHandle handle = GCHandle.Alloc(new byte[] { 7 }, GCHandleType.Pinned);
    nint data = handle.AddrOfPinnedObject();
    GC.Collect();
    Print(address == Unsafe.AsPointer(ref pinned[0]), GC.GetGeneration(pinned), Marshal.ReadByte(data));
    Print(GCHandle.FromIntPtr(GCHandle.ToIntPtr(handle)).Target, GC.GetGeneration("literal"));
}
Print(Thrown(() => GCHandle.Alloc(new object[1], GCHandleType.Pinned)));
Print(Thrown(() => Escaped = default(GCHandle<string>).Target));

(DependentHandle dependent, WeakReference value) = LeaveGarbage();
GC.Collect();
GC.WaitForPendingFinalizers();
Print(dependent.Target, dependent.Dependent, value.IsAlive, Ordinary.Order);
lock (Intruder.Gate)
{
    Intruder.IsHeld = true;
    for (int i = 0; i < 3; i++) Escaped = new Intruder();
    GC.Collect();
    Churn(100, 1000);
    Intruder.IsHeld = false;
}
GC.WaitForPendingFinalizers();
Print(Intruder.Outcome);
AppDomain.CurrentDomain.ProcessExit += (_, _) => Print("exiting");

static void Churn(int count, int size)
{
    for (int i = 0; i < count; i++) Escaped = new byte[size];
}

[MethodImpl(MethodImplOptions.NoInlining)]
static (DependentHandle, WeakReference) LeaveGarbage()
{
    object[] finalized = [new Critical(), new Ordinary(), new Critical()];
    object[] leadsToKey = [new object()];
    GC.KeepAlive(finalized);
    return (new DependentHandle(leadsToKey[0], leadsToKey), new WeakReference(leadsToKey));
}

class Intruder
{
    public static readonly object Gate = new();
    public static bool IsHeld;
    public static string Outcome;

    ~Intruder()
    {
        lock (Gate) Outcome ??= IsHeld ? "entered a held lock" : "waited";
    }
}

class Ordinary
{
    public static string Order = "";
    ~Ordinary() => Order += "o";
}

class Critical : CriticalFinalizerObject
{
    ~Critical() => Ordinary.Order += "c";
}
