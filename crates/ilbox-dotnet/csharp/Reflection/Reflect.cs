// What the VM knows of modules, types, methods, fields and frames. Each is named by the VM's number, and 0 is none.
// A pointer leads to what `Kept` reads. What has no row in metadata has a token that names none.
namespace System.Runtime;

internal static unsafe class Reflect
{
    // Modules are numbered from the program's. A `context` is the handle of a load context, or 0 for the default.
    internal const nint Program = 1;
    [MethodImpl(InternalCall)] internal static extern bool HasModule(nint module);
    [MethodImpl(InternalCall)] internal static extern nint ModuleNamed(nint context, string name);
    [MethodImpl(InternalCall)] internal static extern void BindName(nint context, string name, nint module);
    [MethodImpl(InternalCall)] internal static extern bool IsFramework(nint module);
    [MethodImpl(InternalCall)] internal static extern nint Load(nint context, string path);
    [MethodImpl(InternalCall)]
    internal static extern nint LoadBytes(nint context, nint file, int size, nint pdb, int pdbSize);
    [MethodImpl(InternalCall)] internal static extern nint Context(nint module);
    [MethodImpl(InternalCall)] internal static extern bool IsEmitted(nint module);
    [MethodImpl(InternalCall)] internal static extern string AssemblyName(nint module);
    // A name that leads to this module, even if another has the same.
    [MethodImpl(InternalCall)] internal static extern string ReferenceName(nint module, nint from);
    [MethodImpl(InternalCall)] internal static extern string Location(nint module, bool asUri = false);
    [MethodImpl(InternalCall)] internal static extern nint Resource(nint module, string name, bool wantsLength);

    // Types. In a path, `/` comes before each nested name.
    [MethodImpl(InternalCall)] internal static extern nint TypeAt(nint module, ref char path, int length);
    [MethodImpl(InternalCall)] internal static extern nint TypeModule(nint type);
    [MethodImpl(InternalCall)] internal static extern int TypeToken(nint type);
    [MethodImpl(InternalCall)] internal static extern string TypeName(nint type, TypeNameFormatFlags format);
    [MethodImpl(InternalCall)] internal static extern byte* TypeUtf8Name(nint type);
    [MethodImpl(InternalCall)] internal static extern bool HasParameters(nint type);
    [MethodImpl(InternalCall)] internal static extern nint* Arguments(nint type);
    [MethodImpl(InternalCall)] internal static extern nint* Interfaces(nint type);
    [MethodImpl(InternalCall)] internal static extern Declaration* Parameter(nint type);
    [MethodImpl(InternalCall)] internal static extern nint* Constraints(nint parameter);
    // The place of the first argument that breaks a constraint, or -1.
    [MethodImpl(InternalCall)] internal static extern int UnfitForType(nint type);
    [MethodImpl(InternalCall)] internal static extern int UnfitForMethod(nint method);
    // Here and for a method, the types are the result and then the parameters.
    [MethodImpl(InternalCall)] internal static extern nint FunctionType(nint* types, int count, bool hasThis);
    [MethodImpl(InternalCall)] internal static extern nint* FunctionParts(nint type);

    // Methods. A generic one that has no arguments yet gives its own parameters for them.
    [MethodImpl(InternalCall)] internal static extern nint MethodAt(nint type, int index);
    [MethodImpl(InternalCall)] internal static extern int MethodIndex(nint method);
    [MethodImpl(InternalCall)] internal static extern nint MethodOwner(nint method);
    [MethodImpl(InternalCall)] internal static extern int MethodToken(nint method);
    [MethodImpl(InternalCall)] internal static extern int MethodFlags(nint method);
    [MethodImpl(InternalCall)] internal static extern byte* MethodName(nint method);
    [MethodImpl(InternalCall)] internal static extern nint* MethodArguments(nint method);
    [MethodImpl(InternalCall)] internal static extern nint* MethodTypes(nint method);
    [MethodImpl(InternalCall)] internal static extern bool IsUninstantiated(nint method);
    [MethodImpl(InternalCall)] internal static extern bool IsDynamic(nint method);
    [MethodImpl(InternalCall)] internal static extern nint Instantiate(nint definition, nint* arguments, int count);
    [MethodImpl(InternalCall)] internal static extern int SlotCount(nint type);
    [MethodImpl(InternalCall)] internal static extern int Slot(nint method);
    [MethodImpl(InternalCall)] internal static extern nint InSlot(nint type, int slot);
    [MethodImpl(InternalCall)] internal static extern nint Override(nint type, nint method);
    [MethodImpl(InternalCall)] internal static extern nint FunctionPointer(nint method);
    [MethodImpl(InternalCall)] internal static extern void Compile(nint method);
    [MethodImpl(InternalCall)] internal static extern void Bind(Delegate d, object target, nint method, bool isClosed);
    [MethodImpl(InternalCall)] internal static extern nint DelegateMethod(nint methodPtr);

    // Fields. An offset counts from an object's first field.
    [MethodImpl(InternalCall)] internal static extern nint* Fields(nint type);
    [MethodImpl(InternalCall)] internal static extern nint FieldOwner(nint field);
    [MethodImpl(InternalCall)] internal static extern int FieldToken(nint field);
    [MethodImpl(InternalCall)] internal static extern nint FieldType(nint field);
    [MethodImpl(InternalCall)] internal static extern int FieldOffset(nint field);
    [MethodImpl(InternalCall)] internal static extern bool IsLibraryData(nint field);

    // The running thread's frames, from the outermost. One that .NET would not have has no method.
    [MethodImpl(InternalCall)] internal static extern int Depth();
    [MethodImpl(InternalCall)] internal static extern int LevelOf(void* local);
    [MethodImpl(InternalCall)] internal static extern nint FrameMethod(int level);
    [MethodImpl(InternalCall)] internal static extern int FrameInstruction(int level);
    [MethodImpl(InternalCall)] internal static extern bool IsOptimisedAway(int level);
    [MethodImpl(InternalCall)] internal static extern int HelperFrames(int level, Exception raised);
    [MethodImpl(InternalCall)]
    internal static extern void SearchForHandler(object it, int level, int clause, Onset onset);
    [MethodImpl(InternalCall)]
    internal static extern void ReportWords(int level, void** start, uint count, bool byRefs);
    [MethodImpl(InternalCall)] internal static extern void StopReporting();
    [MethodImpl(InternalCall)] internal static extern void ReportEarlierFrame(nint method, int instruction);
    [MethodImpl(InternalCall)] internal static extern int ByteOffset(nint method, int instruction);
    [MethodImpl(InternalCall)] internal static extern string SourceFile(nint method, int instruction);
    [MethodImpl(InternalCall)] internal static extern int SourceLine(nint method, int instruction);
}

// Where a generic parameter is declared.
[StructLayout(LayoutKind.Sequential)]
internal struct Declaration
{
    public nint Type, Method, Index;
}
