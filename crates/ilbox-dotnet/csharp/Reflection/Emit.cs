// How code that is made as the program runs gets into the VM.
namespace System.Runtime;

internal static unsafe class Emit
{
    // A dynamic method. Each mention gives the row of the token that stands for it, and null text skips a row.
    // The types are the result and then the parameters, and the body has the form of ECMA-335 II.25.4.
    [MethodImpl(InternalCall)] internal static extern nint Declare(nint owner, string name, nint* types, int count);
    [MethodImpl(InternalCall)] internal static extern int MentionType(nint method, nint type);
    [MethodImpl(InternalCall)] internal static extern int MentionMethod(nint method, nint mentioned);
    [MethodImpl(InternalCall)] internal static extern int MentionField(nint method, nint field);
    [MethodImpl(InternalCall)] internal static extern int MentionText(nint method, string text);
    [MethodImpl(InternalCall)]
    internal static extern int MentionSignature(nint method, nint* types, int count, bool hasThis);
    [MethodImpl(InternalCall)] internal static extern void AddLocal(nint method, nint type, bool isPinned);
    [MethodImpl(InternalCall)] internal static extern void Define(nint method, byte* body, int size);
    [MethodImpl(InternalCall)] internal static extern void SetResolver(nint method, nint weakHandle);
    [MethodImpl(InternalCall)] internal static extern nint Resolver(nint method);

    // An emitted assembly, as metadata. `SetCell` keeps the bits of a mask, and sets some more.
    [MethodImpl(InternalCall)] internal static extern nint NewModule(nint context, string name);
    [MethodImpl(InternalCall)]
    internal static extern int AddRow(nint module, Table table, int owner, int* cells, int count);
    [MethodImpl(InternalCall)]
    internal static extern int SetCell(nint module, int token, int column, int kept, int bits);
    [MethodImpl(InternalCall)] internal static extern int AddText(nint module, string text);
    [MethodImpl(InternalCall)] internal static extern int AddBlob(nint module, ref byte start, int size);
    [MethodImpl(InternalCall)] internal static extern int AddLiteral(nint module, string text);
    [MethodImpl(InternalCall)] internal static extern int AddData(nint module, ref byte start, int size);
    [MethodImpl(InternalCall)] internal static extern void Finish(nint module, int type);
}
