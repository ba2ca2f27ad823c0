//! The plugs for memory, objects, numbers and the process.

use ilbox_heap::VECTOR_DATA_OFFSET;
use ilbox_types::Inline::*;

use super::{HELPERS, NO, NOTHING, Row, YES};
use crate::plugs::Plug::{Absent, Inline, Managed, Refused, Rust};

const UNSAFE: &str = "System.Runtime.CompilerServices.Unsafe";
const MATHS: &str = "Abs(float) Acos Asin Atan Atan2 Ceiling(float) Cos Cosh Exp Floor(float) FusedMultiplyAdd Log2 \
    Log10 Pow Sin Sinh Tan Tanh Truncate(float)";
const MANAGED_MATHS: &str = "Acosh Asinh Atanh Cbrt ModF SinCos ReciprocalEstimate ReciprocalSqrtEstimate";

#[rustfmt::skip]
pub(super) static ROWS: &[Row] = &[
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

    // The process. It has no cultures, event sources, debugger or compiler.
    ("System.Environment", Managed("Process"), "get_ExitCode set_ExitCode _Exit GetCommandLineArgs \
        GetEnvironmentVariableCore GetEnvironmentVariableCore_NoArrayPool SetEnvironmentVariableCore GetEnvironmentVariables FailFast"),
    ("System.AppDomain", Managed("Process"), "get_FriendlyName"),
    ("System.AppContext", Managed("Process"), "GetBaseDirectoryCore GetData"),
    ("System.Runtime.InteropServices.Marshal", Managed("Process"), "GetLastPInvokeError SetLastPInvokeError"),
    ("System.Globalization.GlobalizationMode", YES, "get_Invariant get_InvariantNoLoad get_PredefinedCulturesOnly"),
    ("System.Diagnostics.Tracing.EventSource", NO, "get_IsSupported"),
    ("System.Diagnostics.Tracing.EventPipeEventDispatcher", NOTHING, ".ctor SendCommand"),
    ("System.Diagnostics.Debugger", NO, "IsManagedDebuggerAttached IsLoggingInternal"),
    ("System.Diagnostics.Debugger", NOTHING, "Break Log"),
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
