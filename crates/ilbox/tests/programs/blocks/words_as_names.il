// The extension's words are contextual.
.class block<T>
{
    .field public static int32 __block
    .method public static int32 captures(int32 newblock) { ldarg newblock  ret }
}

.method static !!0 block<T>(!!0 __assign) { ldarg __assign  ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 __block, int32 ldcap)
    ldc.i4.7  call !!0 block<int32>(!!0)  stloc __block
    br copyblock
copyblock:
    ldloc __block  call int32 block<string>::captures(int32)  stsfld int32 class block<string>::__block
    ldsfld int32 class block<string>::__block  call void System.Console::WriteLine(int32)
    ret
}
