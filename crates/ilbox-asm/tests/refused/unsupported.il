.class extended Wide { } //~ 8: `extended` layout is not supported
.method static void Later() cil managed async { } //~ 41: an `async` method is not supported
.method static void Main()
{
    call mdtoken(0x06000001) //~ 10: `mdtoken` is not supported: text has no metadata rows for it to number; write the name of the type or member
    box [mdtoken(0x23000001)]System.Int32 //~ 10: `mdtoken` is not supported: text has no metadata rows for it to number; write the name of the type or member
    ldtoken mdtoken(0x02000002) //~ 13: `mdtoken` is not supported: text has no metadata rows for it to number; write the name of the type or member
    calli callconv(7) void() //~ 11: a `callconv` that no method can have is not supported
    box !70000 //~ 10: `70000` does not fit in 16 bits; for example, `box int32`
    .language 'C#'
    ldsrt "not skipped with the directive before it" //~ 5: unknown opcode `ldsrt`; did you mean `ldstr`?
    call Could not decode method token 0x31 due to Method not found //~ 10: the disassembler failed here, and left out part of the program; give ilbox the assembly itself, or a listing from ikdasm or ILSpy
}
