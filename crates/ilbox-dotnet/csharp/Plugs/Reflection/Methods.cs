// A method's handle, which here is the VM's number for it. Every instantiation has its own.
using System.Reflection;

namespace Plugs;

internal static unsafe class Methods
{
    internal static nint ModuleOf(nint method) => Reflect.TypeModule(Reflect.MethodOwner(method));
    internal static MethodBase Behind(nint method) =>
        RuntimeType.GetMethodBase(null, new RuntimeMethodHandleInternal(method));
    internal static bool IsNamed(nint method, string name) =>
        System.Text.Ascii.Equals(Kept.Bytes(Reflect.MethodName(method)), name);

    internal static void Give(ObjectHandleOnStack result, nint method) =>
        Types.Give(result, method == 0 ? null : RuntimeMethodInfoStub.FromPtr(method));

    // The same method in another instantiation of its type, without arguments of its own.
    internal static nint In(nint type, nint method) => Reflect.MethodAt(type, Reflect.MethodIndex(method));

    internal static MethodAttributes Flags(nint method) =>
        (MethodAttributes)(Reflect.MethodToken(method) is int token && !Tables.IsNil(token)
            ? Tables.Cell(ModuleOf(method), token, 2)
            : Reflect.MethodFlags(method));

    internal static bool IsStatic(nint method) => (Reflect.MethodFlags(method) & (int)MethodAttributes.Static) != 0;
    internal static bool IsVirtual(nint method) => (Reflect.MethodFlags(method) & (int)MethodAttributes.Virtual) != 0;

    // What RuntimeTypeHandle asks.
    public static RuntimeMethodHandleInternal GetFirstIntroducedMethod(RuntimeType type) =>
        new(Reflect.MethodAt(Types.Of(type), 0));

    public static void GetNextIntroducedMethod(ref RuntimeMethodHandleInternal method) =>
        method = new(Reflect.MethodAt(Reflect.MethodOwner(method.Value), Reflect.MethodIndex(method.Value) + 1));

    public static int GetNumVirtuals(RuntimeType type) => Reflect.SlotCount(Types.Of(type));

    // An interface's static virtual methods come after its slots.
    public static int GetNumVirtualsAndStaticVirtuals(QCallTypeHandle type)
    {
        int count = Reflect.SlotCount(Types.Of(type));
        while (GetMethodAt((MethodTable*)type._handle, count) != 0) count++;
        return count;
    }

    public static nint GetMethodAt(MethodTable* table, int slot)
    {
        (nint type, int slots) = (Types.Of(table), Reflect.SlotCount(Types.Of(table)));
        if (slot < slots) return Reflect.InSlot(type, slot);
        for (int i = 0; Reflect.MethodAt(type, i) is not 0 and nint method; i++)
            if (IsStatic(method) && IsVirtual(method) && slots++ == slot) return method;
        return 0;
    }

    public static void VerifyInterfaceIsImplemented(QCallTypeHandle type, QCallTypeHandle implemented)
    {
        if (!Types.Behind(implemented).IsInterface)
            throw new ArgumentException(SR.GetResourceString("Arg_MustBeInterface"));
        if (Types.Behind(type).IsInterface)
            throw new ArgumentException(SR.GetResourceString("Argument_InterfaceMap"));
        if (!Vm.IsTypeAssignable(Types.Of(type), Types.Of(implemented)))
            throw new ArgumentException(SR.GetResourceString("Arg_NotFoundIFace"));
    }

    public static RuntimeMethodHandleInternal GetInterfaceMethodImplementation(
        QCallTypeHandle type, QCallTypeHandle _, RuntimeMethodHandleInternal method) =>
        new(Reflect.Override(Types.Of(type), method.Value));

    // What RuntimeMethodHandle asks.
    public static MethodAttributes GetAttributes(RuntimeMethodHandleInternal method) => Flags(method.Value);
    public static int GetSlot(RuntimeMethodHandleInternal method) => Reflect.Slot(method.Value);
    public static int GetMethodDef(RuntimeMethodHandleInternal method) => Reflect.MethodToken(method.Value);
    public static void* GetUtf8NameInternal(RuntimeMethodHandleInternal method) => Reflect.MethodName(method.Value);
    public static nint GetFunctionPointer(RuntimeMethodHandleInternal method) => Reflect.FunctionPointer(method.Value);
    public static bool IsDynamicMethod(RuntimeMethodHandleInternal method) => Reflect.IsDynamic(method.Value);
    public static LoaderAllocator GetLoaderAllocatorInternal(RuntimeMethodHandleInternal _) => null;

    public static MethodTable* GetMethodTable(RuntimeMethodHandleInternal method) =>
        (MethodTable*)Types.HandleOf(Reflect.MethodOwner(method.Value));

    public static bool IsConstructor(RuntimeMethodHandleInternal method) =>
        IsNamed(method.Value, ".ctor") || IsNamed(method.Value, ".cctor");

    public static MethodImplAttributes GetImplAttributes(IRuntimeMethodInfo method) =>
        Reflect.MethodToken(method.Value.Value) is int token && !Tables.IsNil(token)
            ? (MethodImplAttributes)Tables.Cell(ModuleOf(method.Value.Value), token, 1)
            : 0;

    // Generic methods.
    public static int GetGenericParameterCount(RuntimeMethodHandleInternal method) =>
        Kept.Count(Reflect.MethodArguments(method.Value));
    public static bool HasMethodInstantiation(RuntimeMethodHandleInternal method) =>
        GetGenericParameterCount(method) > 0;
    public static bool IsGenericMethodDefinition(RuntimeMethodHandleInternal method) =>
        Reflect.IsUninstantiated(method.Value);

    public static void GetMethodInstantiation(
        RuntimeMethodHandleInternal method, ObjectHandleOnStack result, Interop.BOOL isInternal) =>
        Generics.Give(result, Reflect.MethodArguments(method.Value), isInternal);

    public static void ConstructInstantiation(
        RuntimeMethodHandleInternal method, TypeNameFormatFlags format, StringHandleOnStack result)
    {
        string names = null;
        foreach (nint argument in Kept.Items(Reflect.MethodArguments(method.Value)))
            names += (names == null ? "[" : ",") + Reflect.TypeName(argument, format);
        Types.Give(result, names + "]");
    }

    internal static nint Typical(nint method) =>
        Reflect.IsDynamic(method) ? method : In(Generics.DefinitionOf(Reflect.MethodOwner(method)), method);

    public static bool IsTypicalMethodDefinition(IRuntimeMethodInfo method) =>
        Typical(method.Value.Value) == method.Value.Value;

    public static void GetTypicalMethodDefinition(RuntimeMethodHandleInternal method, ObjectHandleOnStack result) =>
        Give(result, Typical(method.Value));

    public static void StripMethodInstantiation(RuntimeMethodHandleInternal method, ObjectHandleOnStack result) =>
        Give(result, In(Reflect.MethodOwner(method.Value), method.Value));

    public static RuntimeMethodHandleInternal GetMethodFromCanonical(
        RuntimeMethodHandleInternal method, RuntimeType type) =>
        new(In(Types.Of(type), method.Value));

    public static RuntimeMethodHandleInternal GetStubIfNeeded(
        RuntimeMethodHandleInternal method, RuntimeType type, RuntimeType[] arguments)
    {
        if (arguments == null) return method;
        nint* numbers = stackalloc nint[arguments.Length];
        for (int i = 0; i < arguments.Length; i++) numbers[i] = Types.Of(arguments[i]);
        nint definition = In(Types.Of(type), method.Value);
        nint made = Reflect.Instantiate(definition, numbers, arguments.Length);
        return made != definition && Reflect.UnfitForMethod(made) is >= 0 and int place
            ? throw Generics.Unfit(
                Behind(definition), place, numbers[place], Reflect.MethodArguments(definition)[place])
            : new(made);
    }

    public static void GetMethodBody(RuntimeMethodHandleInternal method, QCallTypeHandle _, ObjectHandleOnStack result)
    {
        const int HeaderFacts = 3, ClauseFacts = 6;
        (nint module, int token) = (ModuleOf(method.Value), Reflect.MethodToken(method.Value));
        if (Tables.IsNil(token) || Tables.Cell(module, token, 0) is not (not 0 and int address)) return;
        nint* facts = Tables.CodeFacts(module, address);
        var body = Unsafe.As<RuntimeMethodBody>(Clr.NewObject(Types.Of(typeof(RuntimeMethodBody))));
        body._IL = Kept.Copy(Tables.Code(module, address));
        (body._localSignatureMetadataToken, body._maxStackSize) = ((int)facts[0], (int)facts[1]);
        body._initLocals = facts[2] != 0;
        body._localVariables = Locals(method.Value, (int)facts[0]);
        body._exceptionHandlingClauses = new ExceptionHandlingClause[(Kept.Count(facts) - HeaderFacts) / ClauseFacts];
        for (int i = 0; i < body._exceptionHandlingClauses.Length; i++)
        {
            nint* numbers = facts + HeaderFacts + i * ClauseFacts;
            var kind = (ExceptionHandlingClauseOptions)numbers[0];
            body._exceptionHandlingClauses[i] = new RuntimeExceptionHandlingClause
            {
                _methodBody = body, _flags = kind, _tryOffset = (int)numbers[1], _tryLength = (int)numbers[2],
                _handlerOffset = (int)numbers[3], _handlerLength = (int)numbers[4],
                _catchMetadataToken = kind == ExceptionHandlingClauseOptions.Clause ? (int)numbers[5] : 0,
                _filterOffset = kind == ExceptionHandlingClauseOptions.Filter ? (int)numbers[5] : 0,
            };
        }
        Types.Give(result, body);
    }

    private static LocalVariableInfo[] Locals(nint method, int token)
    {
        if (Tables.IsNil(token)) return new LocalVariableInfo[0];
        byte* kept = Tables.BlobAt(ModuleOf(method), token, 0);
        var blob = new Blob(kept, Kept.Size(kept), Reflect.MethodOwner(method), method);
        var locals = new LocalVariableInfo[blob.Header(out _)];
        for (int i = 0; i < locals.Length; i++)
        {
            bool isPinned = blob.IsPinned();
            RuntimeType type = Vm.TypeObject(blob.Type());
            locals[i] = new RuntimeLocalVariableInfo { _type = type, _localIndex = i, _isPinned = isPinned };
        }
        return locals;
    }
}
