// Reads signatures (ECMA-335 II.23.2), and the numbers and text that other blobs are made of.
using System.Reflection;
using static System.Reflection.CorElementType;

namespace Plugs;

internal unsafe struct Blob
{
    internal const byte KindMask = 0x0F, VarArg = 0x05, Field = 0x06, Generic = 0x10, HasThis = 0x20, ThisMask = 0x60;

    internal byte* At;
    private readonly byte* _end;
    private readonly nint _module;
    private readonly nint* _ofType, _ofMethod;

    // Tokens and generic parameters mean what they do in a type, and in one of its methods.
    internal Blob(void* start, int size, nint type, nint method = 0) : this(Reflect.TypeModule(type), start, size)
    {
        _ofType = Reflect.Arguments(type);
        _ofMethod = method == 0 ? null : Reflect.MethodArguments(method);
    }

    internal Blob(nint module, void* start, int size)
    {
        At = (byte*)start;
        _end = At + size;
        _module = module;
    }

    internal readonly bool IsEmpty => At == _end;
    internal readonly CorElementType Next => IsEmpty ? throw new BadImageFormatException() : (CorElementType)(*At);

    internal byte* Take(int size)
    {
        if ((uint)size > _end - At) throw new BadImageFormatException();
        At += size;
        return At - size;
    }

    internal byte Byte() => *Take(1);

    internal int Number() => Byte() switch
    {
        < 0x80 and var only => only,
        < 0xC0 and var first => (first & 0x3F) << 8 | Byte(),
        var first => (first & 0x1F) << 24 | Byte() << 16 | Byte() << 8 | Byte(),
    };

    internal int Token()
    {
        int coded = Number();
        return Tables.Row(
            (coded & 3) switch { 0 => Table.TypeDef, 1 => Table.TypeRef, _ => Table.TypeSpec }, coded >> 2);
    }

    // The start of a signature. It gives how many parameters or locals follow, beside any result.
    internal int Header(out byte kind)
    {
        kind = Byte();
        if ((kind & Generic) != 0) Number();
        return kind == Field ? 0 : Number();
    }

    // The token of the next modifier, or 0.
    internal int Modifier(out bool isRequired)
    {
        isRequired = Next == ELEMENT_TYPE_CMOD_REQD;
        if (!isRequired && Next != ELEMENT_TYPE_CMOD_OPT) return 0;
        At++;
        return Token();
    }

    internal void SkipModifiers()
    {
        if (Next == ELEMENT_TYPE_SENTINEL) At++;
        while (Modifier(out _) != 0) { }
    }

    internal bool IsPinned()
    {
        SkipModifiers();
        return Next == ELEMENT_TYPE_PINNED && Byte() != 0;
    }

    // An array's rank, without the bounds that follow it.
    internal int Shape()
    {
        int rank = Number();
        for (int list = 0; list < 2; list++)
            for (int count = Number(); count > 0; count--) Number();
        return rank;
    }

    internal void Skip(int types = 1)
    {
        for (; types > 0; types--)
        {
            IsPinned();
            switch ((CorElementType)Byte())
            {
                case ELEMENT_TYPE_PTR or ELEMENT_TYPE_BYREF or ELEMENT_TYPE_SZARRAY: types++; break;
                case ELEMENT_TYPE_CLASS or ELEMENT_TYPE_VALUETYPE or ELEMENT_TYPE_VAR or ELEMENT_TYPE_MVAR:
                    Number(); break;
                case ELEMENT_TYPE_ARRAY: Skip(); Shape(); break;
                case ELEMENT_TYPE_GENERICINST: Skip(); types += Number(); break;
                case ELEMENT_TYPE_FNPTR: types += 1 + Header(out _); break;
                case ELEMENT_TYPE_INTERNAL: Take(sizeof(nint)); break;
            }
        }
    }

    internal nint* Types(nint* room, int count)
    {
        for (int i = 0; i < count; i++) room[i] = Type();
        return room;
    }

    internal nint Type()
    {
        RuntimeHelpers.EnsureSufficientExecutionStack();
        IsPinned();
        switch ((CorElementType)Byte())
        {
            case (ELEMENT_TYPE_PTR or ELEMENT_TYPE_BYREF or ELEMENT_TYPE_SZARRAY) and var kind:
                return Clr.Derive(Type(), kind, 1);
            case ELEMENT_TYPE_ARRAY: return Clr.Derive(Type(), ELEMENT_TYPE_ARRAY, Shape());
            case ELEMENT_TYPE_CLASS or ELEMENT_TYPE_VALUETYPE: return Tables.TypeOf(_module, Token());
            case ELEMENT_TYPE_VAR: return Argument(_ofType);
            case ELEMENT_TYPE_MVAR: return Argument(_ofMethod);
            case ELEMENT_TYPE_INTERNAL:
                return Plugs.Types.Of(Unsafe.ReadUnaligned<nint>(Take(sizeof(nint))).ToPointer());
            case ELEMENT_TYPE_GENERICINST:
                (nint definition, int arity) = (Type(), Number());
                nint* arguments = stackalloc nint[arity];
                return Clr.Instantiate(definition, Types(arguments, arity), arity);
            case ELEMENT_TYPE_FNPTR:
                int count = 1 + Header(out byte header);
                nint* parts = stackalloc nint[count];
                return Reflect.FunctionType(Types(parts, count), count, (header & HasThis) != 0);
            case var other: return Plugs.Types.Of(BuiltIn(other));
        }
    }

    private nint Argument(nint* arguments) =>
        Number() is int index && arguments != null && index < Kept.Count(arguments)
            ? arguments[index]
            : throw new BadImageFormatException();

    internal static Type BuiltIn(CorElementType kind) => kind switch
    {
        ELEMENT_TYPE_VOID => typeof(void), ELEMENT_TYPE_BOOLEAN => typeof(bool), ELEMENT_TYPE_CHAR => typeof(char),
        ELEMENT_TYPE_I1 => typeof(sbyte), ELEMENT_TYPE_U1 => typeof(byte), ELEMENT_TYPE_I2 => typeof(short),
        ELEMENT_TYPE_U2 => typeof(ushort), ELEMENT_TYPE_I4 => typeof(int), ELEMENT_TYPE_U4 => typeof(uint),
        ELEMENT_TYPE_I8 => typeof(long), ELEMENT_TYPE_U8 => typeof(ulong), ELEMENT_TYPE_R4 => typeof(float),
        ELEMENT_TYPE_R8 => typeof(double), ELEMENT_TYPE_I => typeof(nint), ELEMENT_TYPE_U => typeof(nuint),
        ELEMENT_TYPE_STRING => typeof(string), ELEMENT_TYPE_OBJECT => typeof(object),
        ELEMENT_TYPE_TYPEDBYREF => typeof(TypedReference),
        _ => throw new BadImageFormatException(),
    };
}
