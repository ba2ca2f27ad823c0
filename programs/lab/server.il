// A server in miniature. Each request makes a reply that is dropped at once, and waits in a queue of
// 100. One in eight replaces one of 4,000 sessions at random, and one in 500 is logged for ever.
// Not for --gc-stress: it is too long.
.class Request
{
    .field public int64 id
    .field public int64 arrived
    .method instance void .ctor() { ret }
}

.class Session
{
    .field public uint8[] data
    .method instance void .ctor() { ret }
}

.class Entry
{
    .field public Entry earlier
    .field public int64 id
    .method instance void .ctor() { ret }
}

.method static void Main()
{
    .entrypoint
    .locals init (Request[] queue, Session[] sessions, Entry log, int32 id, int32 random, int32 sent)
    ldc.i4 100   newarr Request  stloc queue
    ldc.i4 4000  newarr Session  stloc sessions
next:
    ldloc queue  ldloc id  ldc.i4 100  rem
    newobj instance void Request::.ctor()
    stelem.ref

    ldstr "reply to "  ldloc id  box int32
    call string System.String::Concat(object, object)
    callvirt instance int32 System.String::get_Length()
    ldloc sent  add  stloc sent

    ldloc id  ldc.i4 8  rem  brtrue logging
    ldloc random  ldc.i4 1103515245  mul  ldc.i4 12345  add  stloc random
    ldloc sessions  ldloc random  ldc.i4 8  shr.un  ldc.i4 4000  rem
    newobj instance void Session::.ctor()
    dup  ldloc random  ldc.i4 25  shr.un  newarr uint8  stfld uint8[] Session::data
    stelem.ref

logging:
    ldloc id  ldc.i4 500  rem  brtrue done
    newobj instance void Entry::.ctor()
    dup  ldloc log  stfld Entry Entry::earlier
    stloc log

done:
    ldloc id  ldc.i4.1  add  dup  stloc id
    ldc.i4 200000  blt next
    ldstr "characters sent: "  call void System.Console::Write(string)
    ldloc sent  call void System.Console::WriteLine(int32)
    ret
}
