// RuntimeModule and ModuleHandle. Every assembly has one module, and both keep the VM's number for it.
using System.Collections.Generic;
using System.Reflection;

namespace Plugs;

internal static unsafe class Modules
{
    internal const int GlobalType = (int)Table.TypeDef | 1;

    internal static RuntimeModule Behind(nint number)
    {
        var module = Unsafe.As<RuntimeModule>(Clr.Immortal(Types.Of(typeof(RuntimeModule)), number));
        Unsafe.AsRef(in module.m_pData) = number;
        Unsafe.AsRef(in module.m_runtimeAssembly) ??= Assemblies.Behind(number);
        return module;
    }

    public static RuntimeModule GetModuleIfExists(RuntimeType type) => Behind(Reflect.TypeModule(Types.Of(type)));
    public static RuntimeAssembly GetAssemblyIfExists(RuntimeType type) => GetModuleIfExists(type).m_runtimeAssembly;
    public static int GetToken(QCallModule _) => Tables.Row(Table.Module, 1);
    public static int GetMDStreamVersion(QCallModule _) => 0x2_0000;

    // A module has this type only if that has members.
    internal static RuntimeType Globals(nint module) => Vm.TypeObject(TypeAt(module, "<Module>"));

    internal static nint TypeAt(nint module, ReadOnlySpan<char> path) =>
        Reflect.TypeAt(module, ref MemoryMarshal.GetReference(path), path.Length);

    public static void GetModuleType(QCallModule module, ObjectHandleOnStack result) =>
        Types.Give(result, Globals(module._module));

    public static void GetScopeName(QCallModule module, StringHandleOnStack result) =>
        Types.Give(result, Kept.String(Tables.TextAt(module._module, GetToken(module), 1)));

    public static void GetFullyQualifiedName(QCallModule module, StringHandleOnStack result) =>
        Types.Give(result, Reflect.Location(module._module) is { Length: > 0 } path ? path : "<Unknown>");

    public static void GetPEKind(QCallModule module, int* kind, int* machine)
    {
        const int ILOnly = 1, Requires32Bit = 2, Precompiled = 4, Prefers32Bit = 0x2_0000;
        Headers* headers = Tables.Headers(module._module);
        // Precompiled code is never run, so such a file counts as what it was compiled from.
        bool isPrecompiled = (headers->Flags & Precompiled) != 0;
        *machine = isPrecompiled ? (int)ImageFileMachine.I386 : (int)headers->Machine;
        *kind = (int)(isPrecompiled ? PortableExecutableKinds.ILOnly
            : ((headers->Flags & ILOnly) != 0 ? PortableExecutableKinds.ILOnly : 0)
            | (headers->IsWide != 0 ? PortableExecutableKinds.PE32Plus : 0)
            | ((headers->Flags & Prefers32Bit) != 0 ? PortableExecutableKinds.Preferred32Bit
                : (headers->Flags & Requires32Bit) != 0 ? PortableExecutableKinds.Required32Bit : 0));
    }

    public static void GetTypes(QCallModule module, ObjectHandleOnStack result)
    {
        var types = new RuntimeType[Tables.Count(module._module, Table.TypeDef) - 1];
        List<Exception> failures = null;
        for (int i = 0; i < types.Length; i++)
        {
            int place = i - (failures?.Count ?? 0);
            try { types[place] = Vm.TypeObject(Tables.TypeOf(module._module, GlobalType + 1 + i)); }
            catch (Exception failure) when (failure is TypeLoadException or System.IO.FileNotFoundException)
            {
                (failures ??= []).Add(failure);
            }
        }
        if (failures != null)
            throw new ReflectionTypeLoadException(
                types, failures.ToArray(), SR.GetResourceString("ReflectionTypeLoad_LoadFailed"));
        Types.Give(result, types);
    }

    public static void ResolveType(
        QCallModule module, int token, nint* ofType, int count, nint* ofMethod, int more, ObjectHandleOnStack result) =>
        Types.Give(result, Vm.TypeObject(Resolve(&Tables.ResolveType, module, token, ofType, count, ofMethod, more)));

    public static RuntimeMethodHandleInternal ResolveMethod(
        QCallModule module, int token, nint* ofType, int count, nint* ofMethod, int more) =>
        new(Resolve(&Tables.ResolveMethod, module, token, ofType, count, ofMethod, more));

    public static void ResolveField(
        QCallModule module, int token, nint* ofType, int count, nint* ofMethod, int more, ObjectHandleOnStack result) =>
        Types.Give(
            result,
            RuntimeFieldInfoStub.FromPtr(Resolve(&Tables.ResolveField, module, token, ofType, count, ofMethod, more)));

    private static nint Resolve(
        delegate*<nint, int, nint*, int, nint*, int, nint> resolve, QCallModule module, int token, nint* ofType,
        int count, nint* ofMethod, int more)
    {
        nint* room = stackalloc nint[count + more];
        ofType = Generics.Numbers(ofType, count, room);
        return resolve(module._module, token, ofType, count, Generics.Numbers(ofMethod, more, room + count), more);
    }
}
