//! The plugs for threads, time and the collector.

use super::{NO, NOTHING, Row, YES};
use crate::plugs::Plug::{Managed, Refused};

const THREAD: &str = "System.Threading.Thread";

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    // The collector.
    ("System.GC", Managed("Collector"), "_Collect GetGenerationInternal GetMaxGeneration _CollectionCount \
        GetTotalMemory GetAllocatedBytesForCurrentThread GetTotalAllocatedBytes SuppressFinalize \
        ReRegisterForFinalize _WaitForPendingFinalizers AllocateNewArray GetMemoryInfo _GetTotalPauseDuration"),
    ("System.GC", Managed("CollectorSettings"), "GetConfigurationVariables _RefreshMemoryLimit _StartNoGCRegion \
        _EndNoGCRegion _AddMemoryPressure _RegisterForFullGCNotification _CancelFullGCNotification \
        _WaitForFullGCApproach _WaitForFullGCComplete"),
    // These allocate after each full collection, which would make a benchmark's bytes depend on its number of calls.
    ("System.Buffers.SharedArrayPool`1", YES, "Trim"),
    ("System.Threading.PortableThreadPool", NO, "OnGen2GCCallback"),
    ("System.GC", NOTHING, "_RemoveMemoryPressure"),
    ("System.GC", Refused("callbacks from a no-GC region"), "RegisterNoGCRegionCallback"),
    ("System.Runtime.GCSettings", NO, "get_IsServerGC"),
    ("System.Runtime.GCSettings", Managed("CollectorSettings"), "GetGCLatencyMode SetGCLatencyMode \
        GetLOHCompactionMode SetLOHCompactionMode"),
    ("System.Runtime.InteropServices.GCHandle", Managed("Handles"), "InternalAlloc InternalFree InternalGet \
        InternalSet InternalCompareExchange CheckUninitialized"),
    ("System.Runtime.DependentHandle", Managed("DependentHandles"), "InternalAlloc InternalFree InternalGetTarget \
        InternalGetDependent InternalGetTargetAndDependent InternalSetDependent InternalSetTargetToNull"),

    // Threads, on one processor.
    ("System.Environment", YES, "GetProcessorCount"),
    ("System.Environment", Managed("Threads"), "get_CurrentManagedThreadId"),
    ("Interop/Sys", Managed("Threads"), "TryGetUInt32OSThreadId"),
    (THREAD, Managed("Threads"), "InitializeCurrentThread Initialize StartCore Join Interrupt get_ThreadState \
        get_IsBackground set_IsBackground SetPriority ThreadNameChanged GetCurrentOSThreadId SleepInternal Yield \
        SpinWait"),
    (THREAD, NOTHING, "FastPollGC PollGC InternalFinalize"),
    (THREAD, NO, "GetCurrentProcessorId GetCurrentProcessorNumber"),
    (THREAD, YES, "get_OptimalMaxSpinWaitsPerSpinIteration"),
    ("System.Threading.Interlocked", NOTHING, "MemoryBarrier _MemoryBarrierProcessWide"),
    ("System.Threading.Interlocked", Managed("Atomics"), "Exchange CompareExchange ExchangeAdd ExchangeObject \
        CompareExchangeObject"),
    ("System.Threading.Volatile", NOTHING, "ReadBarrier WriteBarrier"),
    ("System.Threading.ThreadPool", Managed("Threads"), "RequestWorkerThread"),
    // Hill climbing. More workers cannot do more on one processor, and making them would blur a benchmark's bytes.
    ("System.Threading.PortableThreadPool", NO, "ShouldAdjustMaxWorkersActive"),

    // Locks and wait handles.
    ("System.Threading.Monitor", Managed("Locks"), "TryEnter_FastPath TryEnter_FastPath_WithTimeout Enter_Slowpath \
        TryEnter_Slowpath Exit_FastPath IsEnteredNative Pulse PulseAll Wait GetLockContentionCount"),
    ("System.Threading.LowLevelLock", Managed("Locks"), "TryAcquire Acquire Release"),
    ("System.Threading.LowLevelMonitor", NOTHING, "Initialize Dispose"),
    ("Interop/Kernel32", Managed("WaitHandles"), "CreateEventEx SetEvent ResetEvent CreateSemaphoreEx \
        ReleaseSemaphore ReleaseMutex CloseHandle"),
    ("System.Threading.Mutex", Managed("WaitHandles"), "CreateMutex OpenMutex"),
    ("System.Threading.WaitHandle", Managed("WaitHandles"), "WaitOneCore WaitMultipleIgnoringSyncContextCore \
        SignalAndWaitCore"),
    ("System.Threading.LowLevelLifoSemaphore", Managed("WaitHandles"), "Create WaitNative"),

    // Time.
    ("Interop/Sys", Managed("Time"), "GetTimestamp GetLowResolutionTimestamp GetSystemTimeAsTicks GetCpuUtilization"),
];
