// Writes a dynamic method for the plugs' own use. That allocates nothing that the program could count.
namespace Plugs;

internal enum Op : byte
{
    Ldnull = 0x14, LdcI4 = 0x20, Call = 0x28, Ret = 0x2A, Add = 0x58, Callvirt = 0x6F, Ldobj = 0x71, Newobj = 0x73,
    Castclass = 0x74, Unbox = 0x79, Ldfld = 0x7B, Ldflda = 0x7C, Ldsflda = 0x7F, Box = 0x8C, Long = 0xFE, Ldarg = 0x09,
}

// The types are the result and then the parameters, and the room is for the code.
internal unsafe struct Writer(string name, nint* types, int count, byte* room)
{
    internal static int RoomFor(int arguments) => 32 * (arguments + 1);

    private readonly nint _method = Emit.Declare(Types.Of(typeof(Writer)), name, types, count);
    private int _size;

    internal void Add(Op opcode) => room[_size++] = (byte)opcode;
    internal void Type(Op opcode, nint type) => Add(opcode, Emit.MentionType(_method, type));
    internal void Method(Op opcode, nint method) => Add(opcode, Emit.MentionMethod(_method, method));
    internal void Field(Op opcode, nint field) => Add(opcode, Emit.MentionField(_method, field));

    internal void Add(Op opcode, int operand)
    {
        Add(opcode);
        Unsafe.WriteUnaligned(room + _size, operand);
        _size += sizeof(int);
    }

    // Its number has two bytes, and the other two are `nop`s.
    internal void Argument(int number)
    {
        Add(Op.Long);
        Add(Op.Ldarg, number);
    }

    internal nint Return()
    {
        Add(Op.Ret);
        using var body = new Body(new ReadOnlySpan<byte>(room, _size), clauses: 0);
        Emit.Define(_method, body.Start, body.Size);
        return _method;
    }
}
