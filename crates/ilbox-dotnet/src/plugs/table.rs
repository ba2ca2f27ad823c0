//! The one table of plugs. Everything else in .NET's library runs as it is, and a method that has neither IL nor a
//! row here stops the run when it is reached. Calls to the operating system are in `system/`.
//!
//! A row has a type's path, a plug and the names of methods. It holds in every assembly of the framework that has
//! such a type, and the first row that fits a method counts. `mod.rs` says how names can be patterns.

use ilbox_heap::VECTOR_DATA_OFFSET;
use ilbox_types::Inline::*;
use ilbox_types::TypeQuestion;

use super::Plug::{self, Absent, Inline, Managed, Refused, Rust};

pub(super) type Row = (&'static str, Plug, &'static str);

const NO: Plug = Inline(Constant(0));
const YES: Plug = Inline(Constant(1));
const NOTHING: Plug = Inline(Constant(0));

const UNSAFE: &str = "System.Runtime.CompilerServices.Unsafe";
const HELPERS: &str = "System.Runtime.CompilerServices.RuntimeHelpers";
const MATHS: &str = "Abs(float) Acos Asin Atan Atan2 Ceiling(float) Cos Cosh Exp Floor(float) FusedMultiplyAdd Log2 \
    Log10 Pow Sin Sinh Tan Tanh Truncate(float)";
const MANAGED_MATHS: &str = "Acosh Asinh Atanh Cbrt ModF SinCos ReciprocalEstimate ReciprocalSqrtEstimate";

#[rustfmt::skip]
pub(super) static PLUGS: &[Row] = &[
    // Raw memory.
    (UNSAFE, Inline(Retype), "As AsPointer AsRef"),
    (UNSAFE, Inline(SizeOf), "SizeOf"),
    (UNSAFE, Inline(Advance), "Add"),
    (UNSAFE, Inline(Retreat), "Subtract"),
    (UNSAFE, Inline(AddBytes), "AddByteOffset"),
    (UNSAFE, Inline(SubtractBytes), "SubtractByteOffset"),
    (UNSAFE, Inline(Distance), "ByteOffset"),
    (UNSAFE, Inline(SameObject), "AreSame"),
    (UNSAFE, Inline(IsBelow), "IsAddressLessThan"),
    (UNSAFE, Inline(IsAbove), "IsAddressGreaterThan"),
    (UNSAFE, Inline(Read), "Read ReadUnaligned"),
    (UNSAFE, Inline(Write), "Write WriteUnaligned"),
    (UNSAFE, Inline(CopyBytes { are_traced: false }), "CopyBlock CopyBlockUnaligned"),
    (UNSAFE, Inline(FillBytes), "InitBlock InitBlockUnaligned"),
    (UNSAFE, NOTHING, "SkipInit"),
    (UNSAFE, Managed("Memory"), "Copy Unbox"),
    ("System.SpanHelpers", Inline(CopyBytes { are_traced: false }), "Memmove"),
    ("System.SpanHelpers", Inline(ClearBytes), "ClearWithoutReferences"),
    ("System.SpanHelpers", Managed("Memory"), "ClearWithReferences"),
    ("System.Buffer", Inline(CopyBytes { are_traced: true }), "BulkMoveWithWriteBarrier"),
    ("System.Runtime.InteropServices.MemoryMarshal", Inline(Data(VECTOR_DATA_OFFSET)), "GetArrayDataReference<>"),
    ("System.BitConverter", Inline(Reinterpret64), "DoubleToInt64Bits DoubleToUInt64Bits Int64BitsToDouble \
        UInt64BitsToDouble"),
    ("System.BitConverter", Inline(Reinterpret32), "SingleToInt32Bits SingleToUInt32Bits Int32BitsToSingle \
        UInt32BitsToSingle"),

    // Objects, strings, arrays and delegates.
    ("System.Object", Inline(Nothing), ".ctor"),
    ("System.Object", Inline(GetType), "GetType"),
    ("System.Object", Managed("Objects"), "MemberwiseClone"),
    ("System.ValueType", Managed("Objects"), "Equals GetHashCode"),
    (HELPERS, Inline(ContainsReferences), "IsReferenceOrContainsReferences"),
    (HELPERS, NO, "IsKnownConstant"),
    (HELPERS, Managed("Objects"), "GetHashCode TryGetHashCode ContentEquals IsBitwiseEquatable EnumEquals \
        EnumCompareTo TryEnsureSufficientExecutionStack"),
    (HELPERS, Managed("Arrays"), "InitializeArray CreateSpan"),
    ("System.String", Inline(Length), "get_Length"),
    ("System.String", Inline(StringChar), "get_Chars"),
    ("System.String", Managed("Strings"), "FastAllocateString Intern IsInterned"),
    ("System.SR", Managed("Strings"), "GetResourceString"),
    ("System.SR", NO, "UsingResourceKeys GetUsingResourceKeysSwitchValue"),
    ("System.Array", Inline(Length), "get_Length"),
    ("System.Array", Managed("Arrays"), "InternalCreate GetCorElementTypeOfElementType"),
    ("System.Array/ArrayInitializeCache", Managed("Arrays"), "GetElementConstructorEntrypoint"),
    ("System.Delegate", Managed("Delegates"), "Equals GetTarget"),
    ("System.MulticastDelegate", Managed("Delegates"), "NewMulticastDelegate"),
    ("System.Enum", Managed("Enums"), "GetEnumValuesAndNames"),

    // Types, as far as the library needs them without reflection.
    ("System.Runtime.Vm", Inline(TypeOf), "TypeOf"),
    ("System.Runtime.Vm", Inline(TypeObject), "TypeObject"),
    ("System.Type", Inline(Retype), "GetTypeFromHandle"),
    ("System.Type", Inline(Question(TypeQuestion::Equality)), "op_Equality"),
    ("System.Type", Inline(Question(TypeQuestion::Inequality)), "op_Inequality"),
    ("System.Type", Inline(Question(TypeQuestion::IsValueType)), "get_IsValueType"),
    ("System.Type", Inline(Question(TypeQuestion::IsEnum)), "get_IsEnum"),
    ("System.Type", Inline(Question(TypeQuestion::IsPrimitive)), "get_IsPrimitive"),
    (HELPERS, Managed("Types"), "GetMethodTable SizeOf"),
    ("System.Runtime.CompilerServices.MethodTable", Managed("Types"), "GetNumInstanceFieldBytes \
        GetPrimitiveCorElementType InstantiationArg0"),
    ("System.Runtime.CompilerServices.TypeHandle", Managed("Types"), "GetCorElementType CanCastTo_NoCacheLookup"),
    ("System.Runtime.CompilerServices.CastHelpers", Managed("Types"), "IsInstanceOf_NoCacheLookup \
        ThrowInvalidCastExceptionInternal"),
    ("System.Runtime.CompilerServices.CastCache", Managed("Types"), "TryGet"),
    ("System.RuntimeType", Managed("Types"), "IsDefined GetGenericArgumentsInternal"),
    ("System.RuntimeType/RuntimeTypeCache", Managed("Types"), ".ctor GetNamespace"),
    ("System.RuntimeTypeHandle", NO, "IsGenericVariable IsCollectible"),
    ("System.RuntimeTypeHandle", Managed("Types"), "GetAttributes GetElementTypeHandle GetArrayRank GetInterfaces \
        GetGCHandle FreeGCHandle ConstructName GetDeclaringTypeHandle GetInstantiation Instantiate MakeArray \
        MakeSZArray MakeByRef MakePointer GetGenericTypeDefinition ContainsGenericVariables GetUtf8NameInternal"),
    ("System.RuntimeTypeHandle", Managed("Activation"), "InternalAlloc InternalAllocNoChecks GetActivationInfo \
        CreateInstanceForAnotherGenericParameter"),
    (HELPERS, Managed("Activation"), "RunClassConstructor"),
    ("System.Runtime.Clr", Inline(Initialize), "Initialize"),
    (HELPERS, NOTHING, "PrepareMethod PrepareDelegate"),
    ("System.Runtime.InteropServices.Marshal", Managed("Marshalling"), "SizeOfHelper TryGetStructMarshalStub"),
    ("System.RuntimeType/BoxCache", Managed("Activation"), "GetBoxInfo"),
    ("System.RuntimeType/CreateUninitializedCache", Managed("Activation"), "GetCreateUninitializedInfo"),
    ("System.RuntimeTypeHandle", Managed("Assemblies"), "GetAssemblyIfExists"),
    ("System.Reflection.RuntimeAssembly", Managed("Assemblies"), "GetName GetFullName GetLocation GetResource \
        GetManifestResourceNames"),
    ("System.Reflection.RuntimeAssembly", NO, "GetIsDynamic GetIsCollectible"),

    // Exceptions.
    ("System.AppContext", Refused("notices of exceptions"), "add_FirstChanceException"),
    ("System.Diagnostics.DebugProvider", Managed("Exceptions"), "Fail"),
    ("System.IO.FileLoadException", Managed("Exceptions"), "FormatFileLoadExceptionMessage"),
    ("System.Exception", NO, "IsImmutableAgileException"),
    ("System.Exception", NOTHING, "PrepareForForeignExceptionRaise GetFrozenStackTrace SetCurrentStackTrace"),
    ("System.Exception", Managed("Exceptions"), "GetMessageFromNativeResources"),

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

    // Numbers. Vectors work in software.
    ("System.Math", Inline(SquareRoot), "Sqrt"),
    ("System.Math", Rust, MATHS),
    ("System.MathF", Rust, MATHS),
    ("System.MathF", Rust, "Sqrt"),
    ("System.Math", Managed("Numbers"), MANAGED_MATHS),
    ("System.MathF", Managed("Numbers"), MANAGED_MATHS),
    ("System.Double", Managed("Numbers"), "MultiplyAddEstimate ConvertToIntegerNative"),
    ("System.Single", Managed("Numbers"), "MultiplyAddEstimate ConvertToIntegerNative"),
    ("System.Numerics.Vector", NO, "get_IsHardwareAccelerated"),
    ("System.Runtime.Intrinsics.Vector*", NO, "get_IsHardwareAccelerated"),
    ("System.Runtime.Intrinsics.X86.*", NO, "get_IsSupported"),
    ("System.Runtime.Intrinsics.X86.*", Absent, "*"),
    ("System.Runtime.Intrinsics.Arm.*", NO, "get_IsSupported"),
    ("System.Runtime.Intrinsics.Arm.*", Absent, "*"),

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

    // The process. It has no cultures, event sources, debugger or compiler.
    ("System.Environment", Managed("Process"), "get_ExitCode set_ExitCode _Exit GetCommandLineArgs \
        GetEnvironmentVariableCore GetEnvironmentVariableCore_NoArrayPool SetEnvironmentVariableCore GetEnvironmentVariables FailFast"),
    ("System.AppDomain", Managed("Process"), "get_FriendlyName"),
    ("System.AppContext", Managed("Process"), "GetBaseDirectoryCore"),
    ("System.Runtime.InteropServices.Marshal", Managed("Process"), "GetLastPInvokeError SetLastPInvokeError"),
    ("System.Globalization.GlobalizationMode", YES, "get_Invariant get_InvariantNoLoad get_PredefinedCulturesOnly"),
    ("System.Diagnostics.Tracing.EventSource", NO, "get_IsSupported"),
    ("System.Diagnostics.Debugger", NO, "IsManagedDebuggerAttached IsLoggingInternal"),
    ("System.Runtime.CompilerServices.RuntimeFeature", NO, "get_IsDynamicCodeSupported"),
    ("System.Runtime.CompilerServices.StaticsHelpers", Refused("compiled code"), "VolatileReadAsByref"),
    ("System.Runtime.JitInfo", NO, "GetCompiledILBytes GetCompiledMethodCount GetCompilationTimeInTicks"),

    // These would meet some other gap first, and so be refused under a name that says less.
    ("System.Diagnostics.Process", Refused("processes"), "Start"),
    ("System.Net.Http.SocketsHttpHandler", Refused("networking"), "Send SendAsync"),
    ("System.Net.Dns", Refused("networking"), "GetHostEntry* GetHostAddresses* RunAsync"),

    // The console is three streams, and never a terminal.
    ("System.ConsolePal", Managed("Terminal"), "OpenStandardInput OpenStandardOutput OpenStandardError \
        GetConsoleEncoding"),
    ("System.ConsolePal", YES, "IsInputRedirectedCore IsOutputRedirectedCore IsErrorRedirectedCore"),
    ("System.ConsolePal", NOTHING, "EnsureConsoleInitialized"),
    ("System.Console", NOTHING, "add_CancelKeyPress remove_CancelKeyPress"),
];
