// System.Signature: the types of a member, and the modifiers in its blob.
using System.Reflection;

namespace Plugs;

internal static unsafe class Signatures
{
    public static void Init(
        Signature self, void* start, int size, RuntimeFieldHandleInternal field, RuntimeMethodHandleInternal method)
    {
        self._pMethod = method;
        // A dynamic method's has been given its types.
        if (self._returnTypeORfieldType is not null) return;
        if (!method.IsNullHandle()) OfMethod(self, method.Value);
        else if (!field.IsNullHandle()) OfField(self, field.Value);
        else OfBlob(self, start, size);
    }

    private static void OfMethod(Signature self, nint method)
    {
        int token = Reflect.MethodToken(method);
        if (!Tables.IsNil(token)) Keep(self, Tables.BlobAt(Methods.ModuleOf(method), token, 4));
        byte kind = self._sig != null ? *(byte*)self._sig : Methods.IsStatic(method) ? default : Blob.HasThis;
        Fill(self, kind, Kept.Items(Reflect.MethodTypes(method)));
    }

    private static void OfField(Signature self, nint field)
    {
        Keep(self, Tables.Blob(Reflect.TypeModule(Reflect.FieldOwner(field)), Fields.Cell(field, 2)));
        self._returnTypeORfieldType = Vm.TypeObject(Reflect.FieldType(field));
    }

    private static void OfBlob(Signature self, void* start, int size)
    {
        self._sig = start;
        self._csig = size;
        var blob = new Blob(start, size, Types.Of(self._declaringType));
        int count = 1 + blob.Header(out byte kind);
        nint* types = stackalloc nint[count];
        Fill(self, kind, new ReadOnlySpan<nint>(blob.Types(types, count), count));
    }

    private static void Keep(Signature self, byte* kept)
    {
        self._sig = kept;
        self._csig = Kept.Size(kept);
    }

    private static void Fill(Signature self, byte kind, ReadOnlySpan<nint> types)
    {
        var convention =
            (kind & Blob.KindMask) == Blob.VarArg ? CallingConventions.VarArgs : CallingConventions.Standard;
        self._managedCallingConventionAndArgIteratorFlags = (int)convention | kind & Blob.ThisMask;
        if (kind != Blob.Field) self._arguments = Types.ArrayOf<RuntimeType>(types[1..]);
        self._returnTypeORfieldType = Vm.TypeObject(types[0]);
    }

    public static bool AreEqual(Signature a, Signature b) =>
        a.CallingConvention == b.CallingConvention && a.ReturnType == b.ReturnType
        && new ReadOnlySpan<RuntimeType>(a.Arguments).SequenceEqual(b.Arguments);

    // An offset leads to the modifiers before a type. An array's methods have no blob, and so no modifiers.
    public static int GetParameterOffsetInternal(void* start, int size, int index)
    {
        if (start == null) return 0;
        var blob = new Blob(0, start, size);
        blob.Header(out _);
        blob.Skip(index);
        return (int)(blob.At - (byte*)start);
    }

    public static int GetTypeParameterOffsetInternal(void* start, int size, int offset, int index)
    {
        if (start == null) return -1;
        var blob = new Blob(0, (byte*)start + offset, size - offset);
        blob.SkipModifiers();
        switch ((CorElementType)blob.Byte())
        {
            case CorElementType.ELEMENT_TYPE_FNPTR: blob.Header(out _); break;
            case CorElementType.ELEMENT_TYPE_GENERICINST: blob.Skip(); blob.Number(); break;
            case CorElementType.ELEMENT_TYPE_ARRAY or CorElementType.ELEMENT_TYPE_SZARRAY: break;
            case CorElementType.ELEMENT_TYPE_PTR or CorElementType.ELEMENT_TYPE_BYREF: break;
            default: return -1;
        }
        blob.Skip(index);
        return (int)(blob.At - (byte*)start);
    }

    public static int GetCallingConventionFromFunctionPointerAtOffsetInternal(void* start, int size, int offset)
    {
        var blob = new Blob(0, (byte*)start + offset, size - offset);
        blob.SkipModifiers();
        return (CorElementType)blob.Byte() == CorElementType.ELEMENT_TYPE_FNPTR ? blob.Byte() & Blob.KindMask : 0;
    }

    // As on .NET, the last comes first.
    public static Type[] GetCustomModifiersAtOffset(Signature self, int offset, bool wantsRequired)
    {
        if (self._sig == null || offset < 0) return [];
        nint module = Reflect.TypeModule(Types.Of(self._declaringType));
        var blob = new Blob(module, (byte*)self._sig + offset, self._csig - offset);
        Span<nint> found = stackalloc nint[self._csig];
        int first = found.Length;
        while (blob.Modifier(out bool isRequired) is not 0 and int token)
            if (isRequired == wantsRequired) found[--first] = Tables.TypeOf(module, token);
        return Types.ArrayOf<Type>(found[first..]);
    }
}
