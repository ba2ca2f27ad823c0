ldc.i4 1 //~ 1: `ldc.i4` does not belong outside a class or method; instructions go inside a method: `.method static void Main() { ... }`
.class A
{
    .field int32 = 1 //~ 18: expected the name of a field, found `=`; a field has a type and then a name: `.field int32 count`
    .method void Broken(int32 { ret } //~ 31: expected `,` or `)`, found `{`; a method has a return type, a name and parameters: `.method static void Greet(string name) { ... }`
    .locals (int32 x) //~ 5: `.locals` does not belong directly inside a class; check the braces before it
    .method void M()
    {
        call System.Console::WriteLine(string) //~ 28: expected a return type before the method's name, as in `void Type::Name()`, found `::`; for example, `call void System.Console::WriteLine(string)`
        ldc.i4 5000000000 //~ 16: `5000000000` does not fit in 32 bits; for 64 bits, write `ldc.i8 5000000000`
        ldc.i4 1.5 //~ 16: expected an integer, found `1.5`; for a fraction, write `ldc.r8 1.5`
        ldc.r8 1x //~ 16: `1x` is not a number
        ldc.r8 (00 00) //~ 16: expected 8 bytes, found 2
        ldstr “hi” //~ 15: `“` is a curly quote; use straight quotes: " around a string, ' around a name
        ldstr "open //~ 15: this string is never closed; end it with a double quote on the same line
        % //~ 9: unexpected character '%' (U+0025)
        .emitbyte 0x20 //~ 9: the bytes of `.emitbyte` end inside an instruction
        .try 1 to 0 fault handler 0 to 0 //~ 14: no instruction starts at byte offset 1
        ceq
        .try { nop }
        ret //~ 9: expected `catch`, `filter`, `finally` or `fault`, found `ret`
    }
}
