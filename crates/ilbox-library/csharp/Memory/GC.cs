namespace System;

public static class GC
{
    private const int OldestGeneration = 2;

    public static int MaxGeneration => OldestGeneration;
    public static void Collect() => Vm.Collect(OldestGeneration);
    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation, mode, true);
    public static void Collect(int generation, GCCollectionMode mode, bool blocking) =>
        Collect(generation, mode, blocking, mode == GCCollectionMode.Aggressive);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting)
    {
        if ((uint)mode > (uint)GCCollectionMode.Aggressive) throw new ArgumentOutOfRangeException("mode");
        if (mode == GCCollectionMode.Aggressive && !(generation == OldestGeneration && blocking && compacting))
            throw new ArgumentException("An aggressive collection must be full, blocking and compacting.");
        Collect(generation);
    }

    public static void Collect(int generation)
    {
        Require.NotNegative(generation, "generation");
        Vm.Collect(generation < OldestGeneration ? generation : OldestGeneration);
    }

    public static int CollectionCount(int generation)
    {
        Require.NotNegative(generation, "generation");
        return generation > OldestGeneration ? 0 : Vm.CollectionCount(generation);
    }

    public static int GetGeneration(object obj) => Vm.Generation(obj ?? throw new ArgumentNullException("obj"));
    public static int GetGeneration(WeakReference wo) =>
        Vm.Generation(wo.Target ?? throw new ArgumentNullException("wo"));
    public static long GetAllocatedBytesForCurrentThread() => Vm.ThreadAllocatedBytes();
    public static long GetTotalAllocatedBytes(bool precise = false) => Vm.TotalAllocatedBytes();
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];
    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection)
        {
            Collect();
            WaitForPendingFinalizers();
            Collect();
        }
        return Vm.BytesInUse();
    }

    // Being an argument is what keeps the object alive.
    public static void KeepAlive(object obj) { }
    public static void SuppressFinalize(object obj) =>
        Vm.SuppressFinalize(obj ?? throw new ArgumentNullException("obj"));
    public static void ReRegisterForFinalize(object obj) =>
        Vm.ReRegisterForFinalize(obj ?? throw new ArgumentNullException("obj"));
    public static void WaitForPendingFinalizers() => Entry.RunFinalizers();
}

public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }
