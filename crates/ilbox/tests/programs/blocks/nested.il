// Blocks made inside blocks, captured by blocks, and sharing variables that outlive their frame.
.block string Append(string word) captures (__block string text)
{
    .copy { ldstr "copy Append"  call void System.Console::WriteLine(string)  ret }
    ldcap text  ldarg word  call string System.String::Concat(string, string)  stcap text
    ldcap text
    ret
}

.block block<string(string)> MakeAppend() captures (__block string text)
{
    newblock Append(text)
    ret
}

.block string Twice(string word) captures (block<string(string)> once, object boxed)
{
    .copy { ldstr "copy Twice"  call void System.Console::WriteLine(string)  ret }
    ldcap once  ldarg.0  callblock string(string)  pop
    call void System.GC::Collect()
    ldcap once  ldcap boxed  callvirt instance string System.Object::ToString()  callblock string(string)
    ret
}

.block int32 Factorial(int32 n) captures (__block block<int32(int32)> self)
{
    ldarg n  brtrue more
    ldc.i4.1  ret
more:
    ldarg n  ldcap self  ldarg n  ldc.i4.1  sub  callblock int32(int32)  mul
    ret
}

.method static block<string(string)>[] Make()
{
    .locals init (__block string text, __assign block<string(string)> inner, object boxed)
    ldc.i4.7  box int32  stloc boxed
    newblock Append(text)  stloc inner
    ldc.i4.2  newarr block<string(string)>
    dup  ldc.i4.0  newblock Twice(inner, boxed)
    ldnull  stloc boxed
    call void System.GC::Collect()          // only the stack block keeps the box alive
    stelem.ref
    dup  ldc.i4.1  newblock MakeAppend(text)  callblock block<string(string)>()  stelem.ref
    ldstr ">"  stloc text
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (block<string(string)>[] both, __block block<int32(int32)> factorial)
    call block<string(string)>[] Make()  stloc both
    ldloc both  ldc.i4.0  ldelem.ref  ldstr "a"  callblock string(string)  call void System.Console::WriteLine(string)
    ldloc both  ldc.i4.1  ldelem.ref  ldstr "b"  callblock string(string)  call void System.Console::WriteLine(string)
    newblock Factorial(factorial)  stloc factorial
    ldloc factorial  ldc.i4.5  callblock int32(int32)  call void System.Console::WriteLine(int32)
    ret
}
