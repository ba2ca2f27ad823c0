.class Shop {
.field static int32 total
.field int32 price
.method void M(int32 count)
{
    .locals (int32 x)
    ldc.i4.42 //~ 5: unknown opcode `ldc.i4.42`; did you mean `ldc.i4 42`?
    ldloc.5 //~ 5: unknown opcode `ldloc.5`; did you mean `ldloc 5`?
    ldarg.7 //~ 5: unknown opcode `ldarg.7`; did you mean `ldarg 7`?
    stloc.9 //~ 5: unknown opcode `stloc.9`; did you mean `stloc 9`?
    ldc.i4.m2 //~ 5: unknown opcode `ldc.i4.m2`; did you mean `ldc.i4 -2`?
    ldc.i4.-2 //~ 5: unknown opcode `ldc.i4.`; did you mean `ldc.i4 -2`?
    ldc.r8.1 //~ 5: unknown opcode `ldc.r8.1`; did you mean `ldc.r8 1`?
    ldc.r8.1.5 //~ 5: unknown opcode `ldc.r8.1.5`; did you mean `ldc.r8 1.5`?
    ldc.i8.0 //~ 5: unknown opcode `ldc.i8.0`; did you mean `ldc.i8 0`?
    ldloca.0 //~ 5: unknown opcode `ldloca.0`; did you mean `ldloca 0`?
    ldloc.x //~ 5: unknown opcode `ldloc.x`; did you mean `ldloc x`?
    ldc.i4.s.10 //~ 5: unknown opcode `ldc.i4.s.10`; did you mean `ldc.i4.s 10`?
    ldc.i4.9 //~ 5: unknown opcode `ldc.i4.9`; did you mean `ldc.i4 9`?
    Ldc_I4_S 1 //~ 5: unknown opcode `Ldc_I4_S`; did you mean `ldc.i4.s`?
    LDSTR "x" //~ 5: unknown opcode `LDSTR`; did you mean `ldstr`?
    OpCodes.Ret //~ 5: unknown opcode `OpCodes.Ret`; did you mean `ret`?
    tail.call void M() //~ 5: unknown opcode `tail.call`; did you mean `tail. call`?
    box.Int32 //~ 5: unknown opcode `box.Int32`; did you mean `box Int32`?
    ldelem.i44 //~ 5: unknown opcode `ldelem.i44`; did you mean `ldelem.i4` or `ldelem.i` or `ldelem.i1`?
    ldc 5 //~ 5: unknown opcode `ldc`; a constant is pushed by `ldc.i4`, `ldc.i8`, `ldc.r4`, `ldc.r8` or `ldstr`
    return //~ 5: unknown opcode `return`; write `ret`, with any result pushed before it
    int32 y //~ 5: unknown opcode `int32`; locals are declared as in `.locals (int32 count, string name)`
    x = 5 //~ 5: unknown opcode `x`; IL has no assignment: push the value, then `stloc` the local
    Console.WriteLine("x"); //~ 5: unknown opcode `Console.WriteLine`; push the arguments, then call as in `call void System.Console::WriteLine(string)`
    loop //~ 5: unknown opcode `loop`; if it is a label, write `loop:`
    add 1 2 //~ 9: expected an instruction, found `1`; `add` takes no operand: push any values that it needs before it
    ldloc.0 x //~ 13: unknown opcode `x`; `ldloc.0` has its operand in its name, and takes no other
    ldc.i4 1, 2 //~ 13: expected an instruction, found `,`; `ldc.i4` takes one operand
    ldc.i4 1 ; one //~ 16: unknown opcode `one`; a comment starts with `//`
    # hi there //~ 5: unknown opcode `#`; a comment starts with `//`
    ldc.i4 //~ 5: `ldc.i4` needs an integer after it; for example, `ldc.i4 1`
    box //~ 5: `box` needs a type after it; for example, `box int32`
    call void M()
    br //~ 5: `br` needs a label after it; for example, `br done`
    ldloc //~ 5: `ldloc` needs the name or number of a local after it; for example, `ldloc 0`
    ldstr //~ 5: `ldstr` needs a string after it; for example, `ldstr "Hello"`
done:
    box pop //~ 5: `box` needs a type after it; for example, `box int32`
    br ret //~ 8: unknown label `ret`; `ret` is an opcode, and the branch before it needs a label
    br nowhere //~ 8: unknown label `nowhere`; write `nowhere:` before the instruction to go to
    ldc.i4 x //~ 12: expected an integer, found `x`; `ldc.i4` pushes a constant; for the local, write `ldloc x`
    ldc.i4 'A' //~ 12: expected an integer, found `'A'`; a character is its number: write `ldc.i4 65`
    ldc.i4 true //~ 12: expected an integer, found `true`; true is 1: write `ldc.i4.1`
    ldc.i4 "a" //~ 12: expected an integer, found `"a"`; for a string, write `ldstr "a"`
    ldc.i4 1.5 //~ 12: expected an integer, found `1.5`; for a fraction, write `ldc.r8 1.5`
    ldc.r4 1.5f //~ 12: `1.5f` is not a number; a number takes no suffix: `1.5`
    ldc.i8 10L //~ 12: `10L` is not a number; a number takes no suffix: `10`
    ldc.i4 5000000000 //~ 12: `5000000000` does not fit in 32 bits; for 64 bits, write `ldc.i8 5000000000`
    ldstr hello //~ 11: expected a string, found `hello`; put the text in double quotes: `ldstr "hello"`
    ldstr @"a" //~ 11: expected a string, found `@`; a string takes no `@` before it
    ldstr null //~ 11: expected a string, found `null`; write `ldnull`
    ldloc count //~ 11: unknown local `count`; `count` is an argument: write `ldarg count`
    ldarg x //~ 11: unknown argument `x`; `x` is a local: write `ldloc x`
    starg x //~ 11: unknown argument `x`; `x` is a local: write `stloc x`
    ldloc total //~ 11: unknown local `total`; `total` is a field: write `ldsfld int32 Shop::total`
    stloc price //~ 11: unknown local `price`; `price` is a field: write `stfld int32 Shop::price`
    ldloc this //~ 11: unknown local `this`; `this` is an argument: write `ldarg this`
    ldloc other //~ 11: unknown local `other`; declare it before this, as in `.locals (int32 other)`
    ldcap x //~ 11: unknown capture `x`; `x` is a local: write `ldloc x`
    ldcap zzz //~ 11: unknown capture `zzz`; only the body of a `.block` has captures
    call void [mscorlib]System.Console.WriteLine(string) //~ 15: a member follows its type after `::`, not after a dot; write `System.Console::WriteLine`
    call instance void [mscorlib]System.Object..ctor() //~ 24: a member follows its type after `::`, not after a dot; write `System.Object::.ctor`
    call void System.Console:WriteLine(string) //~ 29: expected `::`, found `:`; write `::` between a type and its member
    call void System.Console::WriteLine("hi") //~ 41: expected a type, found `"hi"`; the brackets hold the types of the parameters; push the arguments before the call
    call System.Console.WriteLine(string) //~ 34: expected a return type before the method's name, as in `void Type::Name()`, found `(`; for example, `call void System.Console::WriteLine(string)`
    call void System.Console::WriteLine //~ 10: `call` needs a method, and this is only part of that; for example, `call void System.Console::WriteLine(string)`
    newobj Shop //~ 12: `newobj` needs a constructor, and this is only part of that; for example, `newobj instance void Point::.ctor(int32, int32)`
    newobj Shop() //~ 16: expected a return type before the method's name, as in `void Type::Name()`, found `(`; for example, `newobj instance void Point::.ctor(int32, int32)`
    call instance void class List`1<int32>.Clear() //~ 43: expected `::`, found `.Clear`; write `::` between a type and its member
    ldsfld string [mscorlib]System.String.Empty //~ 19: a member follows its type after `::`, not after a dot; write `System.String::Empty`
    ldfld price //~ 11: `ldfld` needs a field, and this is only part of that; for example, `ldfld int32 Point::x`
    ldsfld Shop::total //~ 16: expected a type before the field's name, as in `int32 Type::name`, found `::`; for example, `ldsfld int32 Point::x`
    .locals int32 z //~ 13: expected `(`, found `int32`; locals are declared as in `.locals (int32 count, string name)`, and start as zero
    .locals (int32 q = 5) //~ 22: expected `,` or `)`, found `=`; locals are declared as in `.locals (int32 count, string name)`, and start as zero
    .try { nop } catch { nop } //~ 24: expected a type, found `{`; `catch` takes a type alone, as in `catch System.Exception { ... }`; `object` catches all
    .try { nop } catch (Exception e) { nop } //~ 24: expected a type, found `(`; `catch` takes a type alone, as in `catch System.Exception { ... }`; `object` catches all
    ret
}
.method protected void A() { } //~ 9: `protected` belongs to C#, and IL does not use it here; write `family`
.method static B() { } //~ 17: expected the name of a method, found `(`; a method has a return type, a name and parameters: `.method static void Greet(string name) { ... }`
.method static void C { } //~ 23: expected `(`, found `{`; a method has a return type, a name and parameters: `.method static void Greet(string name) { ... }`
.method abstract void D(); //~ 26: expected `{`, found `;`; a declaration needs its braces, even with nothing in them: `{ }`
.field readonly int32 r //~ 8: `readonly` belongs to C#, and IL does not use it here; write `initonly` on a field
.field int32 s = 5 //~ 18: expected a constant such as `int32(1)`, found `5`; only a `literal` has a constant; set any other field in `.ctor`, or in `.cctor` if it is static
.field t
} //~ 1: expected the name of a field, found `}`; a field has a type and then a name: `.field int32 count`
.class struct P { } //~ 8: `struct` belongs to C#, and IL does not use it here; write `.class value`
.class Q : Shop { } //~ 10: expected `{`, found `:`; write `extends` before a base class, and `implements` before interfaces
} //~ 1: expected a directive such as `.method`, found `}`; this `}` closes nothing: check the braces before it
