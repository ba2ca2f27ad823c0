//! The plugs for threads, time and the collector.

use super::{NO, NOTHING, Row, YES};
use crate::plugs::Plug::{Managed, Refused};

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
    // The collector.
    ("System.GC", Managed("Collector"), "_Collect GetGenerationInternal GetMaxGeneration _CollectionCount \
        GetTotalMemory GetAllocatedBytesForCurrentThread GetTotalAllocatedBytes SuppressFinalize \
        ReRegisterForFinalize _WaitForPendingFinalizers AllocateNewArray GetMemoryInfo _GetTotalPauseDuration"),
    ("System.GC", Managed("CollectorSettings"), "GetConfigurationVariables _RefreshMemoryLimit _StartNoGCRegion \
        _EndNoGCRegion _AddMemoryPressure _RegisterForFullGCNotification _CancelFullGCNotification \
        _WaitForFullGCApproach _WaitForFullGCComplete"),
    // It drops arrays by the clock, so the counts of a long run would not repeat.
    ("System.Buffers.SharedArrayPool`1", YES, "Trim"),
    ("System.GC", NOTHING, "_RemoveMemoryPressure"),
    ("System.GC", Refused("threads, on one of which the callback would run"), "RegisterNoGCRegionCallback"),
    ("System.Runtime.GCSettings", NO, "get_IsServerGC"),
    ("System.Runtime.GCSettings", Managed("CollectorSettings"), "GetGCLatencyMode SetGCLatencyMode \
        GetLOHCompactionMode SetLOHCompactionMode"),
    ("System.Runtime.InteropServices.GCHandle", Managed("Handles"), "InternalAlloc InternalFree InternalGet \
        InternalSet InternalCompareExchange CheckUninitialized"),
    ("System.Runtime.DependentHandle", Managed("DependentHandles"), "InternalAlloc InternalFree InternalGetTarget \
        InternalGetDependent InternalGetTargetAndDependent InternalSetDependent InternalSetTargetToNull"),

    // One thread, on one processor.
    ("System.Threading.Interlocked", NOTHING, "MemoryBarrier _MemoryBarrierProcessWide"),
    ("System.Threading.Interlocked", Managed("Atomics"), "Exchange CompareExchange ExchangeAdd ExchangeObject \
        CompareExchangeObject"),
    ("System.Threading.Volatile", NOTHING, "ReadBarrier WriteBarrier"),
    ("System.Threading.Monitor", Managed("Locks"), "TryEnter_FastPath TryEnter_FastPath_WithTimeout Exit_FastPath \
        IsEnteredNative Pulse PulseAll Wait"),
    ("System.Threading.Monitor", NO, "GetLockContentionCount"),
    ("System.Threading.Thread", NOTHING, "FastPollGC PollGC InternalFinalize ThreadNameChanged SpinWaitInternal \
        LongSpinWaitInternal"),
    ("System.Threading.Thread", NO, "GetCurrentProcessorId GetCurrentProcessorNumber YieldInternal GetIsBackground"),
    ("System.Threading.Thread", Managed("Threads"), "InitializeCurrentThread Initialize SleepInternal GetThreadState"),
    ("System.Threading.Thread", YES, "get_OptimalMaxSpinWaitsPerSpinIteration"),
    ("System.Threading.Thread", Refused("threads"), "StartCore Join Interrupt set_IsBackground set_Priority"),
    ("System.Threading.EventWaitHandle", Refused("threads"), "CreateEventCore"),
    ("System.Threading.Mutex", Refused("threads"), "CreateMutexCore"),
    ("System.Threading.Semaphore", Refused("threads"), "CreateSemaphoreCore"),
    ("System.Threading.ThreadPool", Refused("threads"), "RequestWorkerThread"),
    ("System.Threading.TimerQueue", Refused("timers"), "SetTimer"),
    ("System.Environment", YES, "GetProcessorCount get_CurrentManagedThreadId"),
];
