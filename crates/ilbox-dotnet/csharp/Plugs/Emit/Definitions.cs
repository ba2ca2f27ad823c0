// AssemblyBuilder and TypeBuilder: what an emitted assembly defines, as rows of metadata.
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.Loader;

namespace Plugs;

internal static unsafe class Definitions
{
    private const int All = -1;

    public static RuntimeAssembly CreateDynamicAssembly(
        AssemblyLoadContext context, AssemblyName name, AssemblyBuilderAccess _)
    {
        const int Sha1 = 0x8004;
        if (string.IsNullOrEmpty(name.Name))
            throw new ArgumentException(SR.GetResourceString("ArgumentNull_AssemblyNameName"));
        nint module = Emit.NewModule(context?._nativeAssemblyLoadContext ?? 0, name.Name);
        Version version = name.Version ?? new();
        int* identity = stackalloc int[]
        {
            Sha1, version.Major, version.Minor, Math.Max(version.Build, 0), Math.Max(version.Revision, 0),
            (int)name.RawFlags, Rows.Blob(module, name.GetPublicKey()), Emit.AddText(module, name.Name),
            Emit.AddText(module, name.CultureName),
        };
        Emit.AddRow(module, Table.Assembly, 0, identity, 9);
        Rows.Add(module, Table.Module, 0, Emit.AddText(module, "RefEmit_InMemoryManifestModule"), 1);
        Rows.Add(module, Table.TypeDef, 0, Emit.AddText(module, "<Module>"));
        AssemblyLoadContext.OnAssemblyLoad(Assemblies.Behind(module));
        return Assemblies.Behind(module);
    }

    // Types. A list of tokens ends with a 0.
    public static int DefineType(
        QCallModule m, string name, int parent, TypeAttributes flags, int outer, int[] interfaces)
    {
        (int simple, int space) = Rows.Name(m._module, name);
        int type = Rows.Add(m._module, Table.TypeDef, (int)flags, simple, space, parent);
        if (!Tables.IsNil(outer)) Rows.Add(m._module, Table.NestedClass, type, outer);
        foreach (int each in interfaces ?? [])
            if (!Tables.IsNil(each)) AddInterfaceImpl(m, type, each);
        return type;
    }

    public static int DefineGenericParam(
        QCallModule m, string name, int owner, GenericParameterAttributes flags, int place, int[] constraints)
    {
        int parameter =
            Rows.Add(m._module, Table.GenericParam, place, (int)flags, owner, Emit.AddText(m._module, name));
        foreach (int each in constraints ?? [])
            if (!Tables.IsNil(each)) Rows.Add(m._module, Table.GenericParamConstraint, parameter, each);
        return parameter;
    }

    public static void SetParentType(QCallModule m, int type, int parent) =>
        Emit.SetCell(m._module, type, 3, 0, parent);
    public static void AddInterfaceImpl(QCallModule m, int type, int added) =>
        Rows.Add(m._module, Table.InterfaceImpl, type, added);

    public static void SetClassLayout(QCallModule m, int type, PackingSize pack, int size) =>
        Rows.Add(m._module, Table.ClassLayout, (int)pack, size, type);

    public static void TermCreateClass(QCallModule m, int type, ObjectHandleOnStack result)
    {
        Emit.Finish(m._module, Tables.IsNil(type) ? Modules.GlobalType : type);
        if (!Tables.IsNil(type)) Types.Give(result, Vm.TypeObject(Tables.TypeOf(m._module, type)));
    }

    // Fields.
    public static int DefineField(
        QCallModule m, int type, string name, byte[] signature, int size, FieldAttributes flags)
    {
        if (name == "value__") flags |= FieldAttributes.RTSpecialName | FieldAttributes.SpecialName;
        nint module = m._module;
        return Rows.AddTo(
            module, Table.Field, type, (int)flags, Emit.AddText(module, name), Rows.Blob(module, signature, size));
    }

    public static void SetFieldLayoutOffset(QCallModule m, int field, int offset) =>
        Rows.Add(m._module, Table.FieldLayout, offset, field);

    public static void SetFieldRVAContent(QCallModule m, int field, byte[] data, int size)
    {
        int address = Emit.AddData(m._module, ref MemoryMarshal.GetArrayDataReference(data ?? new byte[size]), size);
        Rows.Add(m._module, Table.FieldRva, address, field);
        Emit.SetCell(m._module, field, 0, All, (int)FieldAttributes.HasFieldRVA);
    }

    public static void SetConstantValue(QCallModule m, int owner, int kind, void* value)
    {
        int none = 0;
        ReadOnlySpan<byte> bytes = (CorElementType)kind switch
        {
            CorElementType.ELEMENT_TYPE_CLASS => new(&none, sizeof(int)),
            CorElementType.ELEMENT_TYPE_STRING =>
                MemoryMarshal.AsBytes(MemoryMarshal.CreateReadOnlySpanFromNullTerminated((char*)value)),
            var number => new(value, Clr.ValueSize(Types.Of(Blob.BuiltIn(number)))),
        };
        Rows.Add(m._module, Table.Constant, kind, owner, Rows.Blob(m._module, bytes));
        int flag = Tables.TableOf(owner) == Table.Field
            ? (int)FieldAttributes.HasDefault : (int)ParameterAttributes.HasDefault;
        Emit.SetCell(m._module, owner, 0, All, flag);
    }

    // Methods.
    public static int DefineMethod(
        QCallModule m, int type, string name, byte[] signature, int size, MethodAttributes flags)
    {
        if (name is ".ctor" or ".cctor") flags |= MethodAttributes.RTSpecialName | MethodAttributes.SpecialName;
        return Rows.AddTo(
            m._module, Table.MethodDef, type, 0, 0, (int)flags, Emit.AddText(m._module, name),
            Rows.Blob(m._module, signature, size));
    }

    public static void SetMethodImpl(QCallModule m, int method, MethodImplAttributes flags) =>
        Emit.SetCell(m._module, method, 1, 0, (int)flags);

    public static int SetParamInfo(QCallModule m, int method, int place, ParameterAttributes flags, string name) =>
        Rows.AddTo(m._module, Table.Param, method, (int)flags, place, Emit.AddText(m._module, name));

    public static void DefineMethodImpl(QCallModule m, int type, int body, int declaration) =>
        Rows.Add(m._module, Table.MethodImpl, type, body, declaration);

    public static void SetPInvokeData(QCallModule m, string library, string name, int method, int flags)
    {
        int reference = Rows.Add(m._module, Table.ModuleRef, Emit.AddText(m._module, library));
        Rows.Add(m._module, Table.ImplMap, flags, method, Emit.AddText(m._module, name), reference);
    }

    public static void SetMethodIL(
        QCallModule m, int method, bool zeroesLocals, byte[] code, int size, byte[] locals, int localsSize,
        int maxStack, ExceptionHandler[] handlers, int count, int[] _, int __)
    {
        if (size == 0) return;
        using var body = new Body(code.AsSpan(0, size), count);
        bool hasLocals = localsSize > 1 && locals[1] != 0;
        body.Describe(hasLocals ? References.GetTokenFromSig(m, locals, localsSize) : 0, maxStack, zeroesLocals);
        for (int i = 0; i < count; i++)
        {
            ExceptionHandler it = handlers[i];
            body.Clauses[i] = new()
            {
                Flags = (int)it.m_kind, TryOffset = it.m_tryStartOffset,
                TryLength = it.m_tryEndOffset - it.m_tryStartOffset,
                HandlerOffset = it.m_handlerStartOffset,
                HandlerLength = it.m_handlerEndOffset - it.m_handlerStartOffset,
                ClassTokenOrFilterOffset = it.m_kind == ExceptionHandlingClauseOptions.Filter
                    ? it.m_filterOffset : it.m_exceptionClass,
            };
        }
        Emit.SetCell(m._module, method, 0, 0, Emit.AddData(m._module, ref *body.Start, body.Size));
    }

    // Properties, events and attributes.
    public static int DefineProperty(
        QCallModule m, int type, string name, PropertyAttributes flags, byte[] signature, int size) =>
        Rows.AddTo(
            m._module, Table.Property, type, (int)flags, Emit.AddText(m._module, name),
            Rows.Blob(m._module, signature, size));

    public static int DefineEvent(QCallModule m, int type, string name, EventAttributes flags, int handler) =>
        Rows.AddTo(m._module, Table.Event, type, (int)flags, Emit.AddText(m._module, name), handler);

    public static void DefineMethodSemantics(QCallModule m, int owner, MethodSemanticsAttributes role, int method) =>
        Rows.Add(m._module, Table.MethodSemantics, (int)role, method, owner);

    public static void DefineCustomAttribute(
        QCallModule m, int owner, int constructor, ReadOnlySpan<byte> value, int size)
    {
        if (!PseudoAttributes.TryApply(m._module, owner, constructor, value[..size]))
            Rows.Add(m._module, Table.CustomAttribute, owner, constructor, Rows.Blob(m._module, value[..size]));
    }
}
