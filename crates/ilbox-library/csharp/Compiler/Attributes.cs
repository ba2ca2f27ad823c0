// The attributes and marker types that compilers name. The VM matches attributes by name and never
// makes one, so they keep no arguments.
namespace System
{
    public abstract class Attribute
    {
        // .NET compares their fields, by reflection.
        public override bool Equals(object obj) =>
            this != obj && obj?.GetType() == GetType() ? throw Vm.Refuse("equality of attributes") : this == obj;
        public override int GetHashCode() => GetType().GetHashCode();
    }

    public class FlagsAttribute : Attribute { }
    public sealed class ParamArrayAttribute : Attribute { }

    public sealed class AttributeUsageAttribute(AttributeTargets validOn) : Attribute
    {
        public bool AllowMultiple { get; set; }
        public bool Inherited { get; set; }
    }

    [Flags]
    public enum AttributeTargets
    {
        Assembly = 1,
        Module = 2,
        Class = 4,
        Struct = 8,
        Enum = 16,
        Constructor = 32,
        Method = 64,
        Property = 128,
        Field = 256,
        Event = 512,
        Interface = 1024,
        Parameter = 2048,
        Delegate = 4096,
        ReturnValue = 8192,
        GenericParameter = 16384,
        All = 32767,
    }

    // The body of an extern method, for what C# cannot say. generate.py splices it in.
    internal sealed class ILAttribute(params string[] lines) : Attribute { }
}

namespace System.Diagnostics
{
    public sealed class DebuggerHiddenAttribute : Attribute { }

    public sealed class DebuggableAttribute(DebuggableAttribute.DebuggingModes modes) : Attribute
    {
        [Flags]
        public enum DebuggingModes
        {
            None = 0,
            Default = 1,
            IgnoreSymbolStoreSequencePoints = 2,
            EnableEditAndContinue = 4,
            DisableOptimizations = 256,
        }
    }
}

namespace System.Reflection
{
    public sealed class DefaultMemberAttribute(string memberName) : Attribute { }
}

namespace System.Runtime.CompilerServices
{
    public sealed class CompilationRelaxationsAttribute(int relaxations) : Attribute { }
    public sealed class CompilerGeneratedAttribute : Attribute { }
    public sealed class DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) : Attribute { }
    public sealed class ExtensionAttribute : Attribute { }
    public sealed class IndexerNameAttribute(string indexerName) : Attribute { }
    public sealed class InlineArrayAttribute(int length) : Attribute { }
    public sealed class InterpolatedStringHandlerAttribute : Attribute { }
    public sealed class IsByRefLikeAttribute : Attribute { }
    public sealed class IsReadOnlyAttribute : Attribute { }
    public sealed class IteratorStateMachineAttribute(Type stateMachineType) : Attribute { }
    public sealed class MethodImplAttribute(MethodImplOptions methodImplOptions) : Attribute { }
    public sealed class RefSafetyRulesAttribute(int version) : Attribute { }
    public sealed class RuntimeCompatibilityAttribute : Attribute { public bool WrapNonExceptionThrows { get; set; } }
    public sealed class ScopedRefAttribute : Attribute { }
    public sealed class TupleElementNamesAttribute(string[] transformNames) : Attribute { }
    public static class IsExternalInit { }
    public static class IsVolatile { }

    [Flags]
    public enum MethodImplOptions
    {
        NoInlining = 8,
        Synchronized = 32,
        NoOptimization = 64,
        AggressiveInlining = 256,
        AggressiveOptimization = 512,
        InternalCall = 4096,
    }
}

namespace System.Runtime.InteropServices
{
    public sealed class FieldOffsetAttribute(int offset) : Attribute { }
    public sealed class InAttribute : Attribute { }
    public sealed class OutAttribute : Attribute { }
    public sealed class StructLayoutAttribute(LayoutKind layoutKind) : Attribute { public int Pack, Size; }
    public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }
}
