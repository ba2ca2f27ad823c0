// A method's body in the form of ECMA-335 II.25.4, in native memory: a fat header, the code, and any handlers.
namespace Plugs;

internal readonly unsafe struct Body : IDisposable
{
    private const int HeaderSize = 12, FatHeader = 0x3003, HasSections = 0x8, ZeroesLocals = 0x10, FatHandlers = 0x41;

    internal readonly byte* Start;
    internal readonly int Size;
    private readonly int _sections;

    // For the caller to fill in.
    internal Resolver.CORINFO_EH_CLAUSE* Clauses => (Resolver.CORINFO_EH_CLAUSE*)(Start + _sections + sizeof(int));

    internal Body(ReadOnlySpan<byte> code, int clauses) : this(code, [], clauses == 0 ? 0 : SectionSize(clauses))
    {
        if (clauses > 0) *(int*)(Start + _sections) = FatHandlers | SectionSize(clauses) << 8;
    }

    internal Body(ReadOnlySpan<byte> code, ReadOnlySpan<byte> sections, int sectionsSize)
    {
        _sections = HeaderSize + code.Length + 3 & ~3;
        Size = _sections + sectionsSize;
        Start = (byte*)NativeMemory.AllocZeroed((nuint)Size);
        ((int*)Start)[0] = FatHeader | (sectionsSize == 0 ? 0 : HasSections);
        ((int*)Start)[1] = code.Length;
        code.CopyTo(new Span<byte>(Start + HeaderSize, code.Length));
        sections.CopyTo(new Span<byte>(Start + _sections, sectionsSize));
    }

    private static int SectionSize(int clauses) => sizeof(int) + clauses * sizeof(Resolver.CORINFO_EH_CLAUSE);

    internal void Describe(int locals, int maxStack, bool zeroesLocals)
    {
        ((int*)Start)[0] |= maxStack << 16 | (zeroesLocals ? ZeroesLocals : 0);
        ((int*)Start)[2] = locals;
    }

    void IDisposable.Dispose() => NativeMemory.Free(Start);
}
