// Combining and removing delegates: order, equality, results, exceptions and bytes.
// Generated from multicast.cs by regenerate.py.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly multicast
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module multicast.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class private abstract auto ansi sealed beforefieldinit Meter
       extends [System.Runtime]System.Object
{
  .field public static object Sink
  .method public hidebysig static void  Cost(string what,
                                             class [System.Runtime]System.Action action) cil managed
  {
    // Code size       50 (0x32)
    .maxstack  3
    .locals init (int64 V_0,
             int64 V_1)
    IL_0000:  ldarg.1
    IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0006:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_000b:  stloc.0
    IL_000c:  ldarg.1
    IL_000d:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0012:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0017:  ldloc.0
    IL_0018:  sub
    IL_0019:  stloc.1
    IL_001a:  ldarg.0
    IL_001b:  ldstr      ": "
    IL_0020:  ldloca.s   V_1
    IL_0022:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0027:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_002c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0031:  ret
  } // end of method Meter::Cost
} // end of class Meter
.class private auto ansi sealed Step
       extends [System.Runtime]System.MulticastDelegate
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor(object 'object',
                               native int 'method') runtime managed
  {
  } // end of method Step::.ctor
  .method public hidebysig newslot virtual
          instance void  Invoke(int32& 'value') runtime managed
  {
  } // end of method Step::Invoke
  .method public hidebysig newslot virtual
          instance class [System.Runtime]System.IAsyncResult
          BeginInvoke(int32& 'value',
                      class [System.Runtime]System.AsyncCallback callback,
                      object 'object') runtime managed
  {
  } // end of method Step::BeginInvoke
  .method public hidebysig newslot virtual
          instance void  EndInvoke(int32& 'value',
                                   class [System.Runtime]System.IAsyncResult result) runtime managed
  {
  } // end of method Step::EndInvoke
} // end of class Step
.class private auto ansi beforefieldinit Bell
       extends [System.Runtime]System.Object
{
  .field private class [System.Runtime]System.Action Rung
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
  .method public hidebysig specialname instance void
          add_Rung(class [System.Runtime]System.Action 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    // Code size       41 (0x29)
    .maxstack  3
    .locals init (class [System.Runtime]System.Action V_0,
             class [System.Runtime]System.Action V_1,
             class [System.Runtime]System.Action V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class [System.Runtime]System.Action Bell::Rung
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.Runtime]System.Action
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     class [System.Runtime]System.Action Bell::Rung
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<class [System.Runtime]System.Action>(!!0&,
                                                                                                                            !!0,
                                                                                                                            !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007
    IL_0028:  ret
  } // end of method Bell::add_Rung
  .method public hidebysig specialname instance void
          remove_Rung(class [System.Runtime]System.Action 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    // Code size       41 (0x29)
    .maxstack  3
    .locals init (class [System.Runtime]System.Action V_0,
             class [System.Runtime]System.Action V_1,
             class [System.Runtime]System.Action V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class [System.Runtime]System.Action Bell::Rung
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldarg.1
    IL_000b:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove(class [System.Runtime]System.Delegate,
                                                                                                 class [System.Runtime]System.Delegate)
    IL_0010:  castclass  [System.Runtime]System.Action
    IL_0015:  stloc.2
    IL_0016:  ldarg.0
    IL_0017:  ldflda     class [System.Runtime]System.Action Bell::Rung
    IL_001c:  ldloc.2
    IL_001d:  ldloc.1
    IL_001e:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<class [System.Runtime]System.Action>(!!0&,
                                                                                                                            !!0,
                                                                                                                            !!0)
    IL_0023:  stloc.0
    IL_0024:  ldloc.0
    IL_0025:  ldloc.1
    IL_0026:  bne.un.s   IL_0007
    IL_0028:  ret
  } // end of method Bell::remove_Rung
  .method public hidebysig instance void
          Ring() cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class [System.Runtime]System.Action Bell::Rung
    IL_0006:  dup
    IL_0007:  brtrue.s   IL_000b
    IL_0009:  pop
    IL_000a:  ret
    IL_000b:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0010:  ret
  } // end of method Bell::Ring
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Bell::.ctor
  .event class [System.Runtime]System.Action Rung
  {
    .addon instance void Bell::add_Rung(class [System.Runtime]System.Action)
    .removeon instance void Bell::remove_Rung(class [System.Runtime]System.Action)
  } // end of event Bell::Rung
} // end of class Bell
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`1<int64> '<>9__4_0'
    .field public static class [System.Runtime]System.Func`1<int64> '<>9__4_1'
    .field public static class Step '<>9__4_2'
    .field public static class Step '<>9__4_3'
    .field public static class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>> '<>9__4_4'
    .field public static class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>> '<>9__4_5'
    .field public static class [System.Runtime]System.Action '<>9__4_6'
    .field public static class [System.Runtime]System.Action '<>9__4_9'
    .method private hidebysig specialname rtspecialname static
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor
    .method assembly hidebysig instance int64
            '<Main>b__4_0'() cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  conv.i8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__4_0'
    .method assembly hidebysig instance int64
            '<Main>b__4_1'() cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  conv.i8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__4_1'
    .method assembly hidebysig instance void
            '<Main>b__4_2'(int32& 'value') cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.1
      IL_0002:  ldind.i4
      IL_0003:  ldc.i4.3
      IL_0004:  add
      IL_0005:  stind.i4
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__4_2'
    .method assembly hidebysig instance void
            '<Main>b__4_3'(int32& 'value') cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.1
      IL_0002:  ldind.i4
      IL_0003:  ldc.i4.s   10
      IL_0005:  mul
      IL_0006:  stind.i4
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__4_3'
    .method assembly hidebysig instance valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>
            '<Main>b__4_4'(valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64> t) cil managed
    {
      // Code size       33 (0x21)
      .maxstack  3
      .locals init (string V_0)
      IL_0000:  ldarga.s   t
      IL_0002:  ldflda     !0 valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>::Item1
      IL_0007:  dup
      IL_0008:  ldind.ref
      IL_0009:  ldstr      "lost"
      IL_000e:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0013:  dup
      IL_0014:  stloc.0
      IL_0015:  stind.ref
      IL_0016:  ldloc.0
      IL_0017:  ldc.i4.0
      IL_0018:  conv.i8
      IL_0019:  ldc.i4.0
      IL_001a:  conv.i8
      IL_001b:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>::.ctor(!0,
                                                                                                        !1,
                                                                                                        !2)
      IL_0020:  ret
    } // end of method '<>c'::'<Main>b__4_4'
    .method assembly hidebysig instance valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>
            '<Main>b__4_5'(valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64> t) cil managed
    {
      // Code size       34 (0x22)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      !0 valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>::Item1
      IL_0006:  ldstr      "!"
      IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0010:  ldarg.1
      IL_0011:  ldfld      !2 valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>::Item3
      IL_0016:  ldarg.1
      IL_0017:  ldfld      !1 valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>::Item2
      IL_001c:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>::.ctor(!0,
                                                                                                        !1,
                                                                                                        !2)
      IL_0021:  ret
    } // end of method '<>c'::'<Main>b__4_5'
    .method assembly hidebysig instance void
            '<Main>b__4_6'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
      IL_0005:  throw
    } // end of method '<>c'::'<Main>b__4_6'
    .method assembly hidebysig instance void
            '<Main>b__4_9'() cil managed
    {
      // Code size       1 (0x1)
      .maxstack  8
      IL_0000:  ret
    } // end of method '<>c'::'<Main>b__4_9'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Runtime]System.Action a
    .field public class [System.Runtime]System.Func`1<int64> results
    .field public class Bell bell
    .field public class [System.Runtime]System.Action once
    .field public class [System.Runtime]System.Action b
    .field public class [System.Runtime]System.Action c
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__7'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Func`1<int64> Program/'<>c__DisplayClass4_0'::results
      IL_000c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__7'
    .method assembly hidebysig instance void
            '<Main>b__8'() cil managed
    {
      // Code size       46 (0x2e)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Bell Program/'<>c__DisplayClass4_0'::bell
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::once
      IL_000c:  callvirt   instance void Bell::remove_Rung(class [System.Runtime]System.Action)
      IL_0011:  ldarg.0
      IL_0012:  ldfld      class Bell Program/'<>c__DisplayClass4_0'::bell
      IL_0017:  ldnull
      IL_0018:  ldftn      void Program::B()
      IL_001e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                              native int)
      IL_0023:  callvirt   instance void Bell::remove_Rung(class [System.Runtime]System.Action)
      IL_0028:  call       void Program::A()
      IL_002d:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__8'
    .method assembly hidebysig instance void
            '<Main>b__10'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
      IL_000c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  stsfld     object Meter::Sink
      IL_001b:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__10'
    .method assembly hidebysig instance void
            '<Main>b__11'() cil managed
    {
      // Code size       44 (0x2c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
      IL_000c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ldarg.0
      IL_0017:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
      IL_001c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0021:  castclass  [System.Runtime]System.Action
      IL_0026:  stsfld     object Meter::Sink
      IL_002b:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__11'
    .method assembly hidebysig instance void
            '<Main>b__12'() cil managed
    {
      // Code size       60 (0x3c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
      IL_000c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ldarg.0
      IL_0017:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
      IL_001c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0021:  castclass  [System.Runtime]System.Action
      IL_0026:  ldarg.0
      IL_0027:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
      IL_002c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0031:  castclass  [System.Runtime]System.Action
      IL_0036:  stsfld     object Meter::Sink
      IL_003b:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__12'
  } // end of class '<>c__DisplayClass4_0'
  .method private hidebysig static void  A() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "a"
    IL_0005:  call       void [System.Console]System.Console::Write(string)
    IL_000a:  ret
  } // end of method Program::A
  .method private hidebysig static void  B() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "b"
    IL_0005:  call       void [System.Console]System.Console::Write(string)
    IL_000a:  ret
  } // end of method Program::B
  .method private hidebysig static void  C() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "c"
    IL_0005:  call       void [System.Console]System.Console::Write(string)
    IL_000a:  ret
  } // end of method Program::C
  .method private hidebysig static void  Show(string what,
                                              class [System.Runtime]System.Action action) cil managed
  {
    // Code size       68 (0x44)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldstr      ": "
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  call       void [System.Console]System.Console::Write(string)
    IL_0010:  ldarg.1
    IL_0011:  brfalse.s  IL_0019
    IL_0013:  ldarg.1
    IL_0014:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0019:  ldstr      " ("
    IL_001e:  ldarg.1
    IL_001f:  brtrue.s   IL_0024
    IL_0021:  ldc.i4.0
    IL_0022:  br.s       IL_002c
    IL_0024:  ldarg.1
    IL_0025:  callvirt   instance class [System.Runtime]System.Delegate[] [System.Runtime]System.Delegate::GetInvocationList()
    IL_002a:  ldlen
    IL_002b:  conv.i4
    IL_002c:  stloc.0
    IL_002d:  ldloca.s   V_0
    IL_002f:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0034:  ldstr      ")"
    IL_0039:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_003e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0043:  ret
  } // end of method Program::Show
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1381 (0x565)
    .maxstack  8
    .locals init (class Program/'<>c__DisplayClass4_0' V_0,
             class [System.Runtime]System.Action V_1,
             class [System.Runtime]System.Action V_2,
             class [System.Runtime]System.Action V_3,
             class [System.Runtime]System.Action V_4,
             int32 V_5,
             class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>> V_6,
             class [System.Runtime]System.Action V_7)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldnull
    IL_0008:  ldftn      void Program::A()
    IL_000e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0013:  stfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0018:  ldloc.0
    IL_0019:  ldnull
    IL_001a:  ldftn      void Program::B()
    IL_0020:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0025:  stfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_002a:  ldloc.0
    IL_002b:  ldnull
    IL_002c:  ldftn      void Program::C()
    IL_0032:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0037:  stfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
    IL_003c:  ldloc.0
    IL_003d:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0042:  ldloc.0
    IL_0043:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_0048:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_004d:  castclass  [System.Runtime]System.Action
    IL_0052:  ldloc.0
    IL_0053:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
    IL_0058:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_005d:  castclass  [System.Runtime]System.Action
    IL_0062:  ldloc.0
    IL_0063:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0068:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_006d:  castclass  [System.Runtime]System.Action
    IL_0072:  ldloc.0
    IL_0073:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_0078:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_007d:  castclass  [System.Runtime]System.Action
    IL_0082:  stloc.1
    IL_0083:  ldstr      "all"
    IL_0088:  ldloc.1
    IL_0089:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_008e:  ldstr      "the last match goes"
    IL_0093:  ldloc.1
    IL_0094:  ldloc.0
    IL_0095:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_009a:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove(class [System.Runtime]System.Delegate,
                                                                                                 class [System.Runtime]System.Delegate)
    IL_009f:  castclass  [System.Runtime]System.Action
    IL_00a4:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_00a9:  ldstr      "a run goes"
    IL_00ae:  ldloc.1
    IL_00af:  ldloc.0
    IL_00b0:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_00b5:  ldloc.0
    IL_00b6:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
    IL_00bb:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_00c0:  castclass  [System.Runtime]System.Action
    IL_00c5:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove(class [System.Runtime]System.Delegate,
                                                                                                 class [System.Runtime]System.Delegate)
    IL_00ca:  castclass  [System.Runtime]System.Action
    IL_00cf:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_00d4:  ldstr      "not a run"
    IL_00d9:  ldloc.1
    IL_00da:  ldloc.0
    IL_00db:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_00e0:  ldloc.0
    IL_00e1:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
    IL_00e6:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_00eb:  castclass  [System.Runtime]System.Action
    IL_00f0:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove(class [System.Runtime]System.Delegate,
                                                                                                 class [System.Runtime]System.Delegate)
    IL_00f5:  castclass  [System.Runtime]System.Action
    IL_00fa:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_00ff:  ldstr      "down to one"
    IL_0104:  ldloc.0
    IL_0105:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_010a:  ldloc.0
    IL_010b:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_0110:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0115:  castclass  [System.Runtime]System.Action
    IL_011a:  ldloc.0
    IL_011b:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0120:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove(class [System.Runtime]System.Delegate,
                                                                                                 class [System.Runtime]System.Delegate)
    IL_0125:  castclass  [System.Runtime]System.Action
    IL_012a:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_012f:  ldstr      "down to none"
    IL_0134:  ldloc.1
    IL_0135:  ldloc.1
    IL_0136:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove(class [System.Runtime]System.Delegate,
                                                                                                 class [System.Runtime]System.Delegate)
    IL_013b:  castclass  [System.Runtime]System.Action
    IL_0140:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_0145:  ldstr      "two lists"
    IL_014a:  ldloc.1
    IL_014b:  ldloc.0
    IL_014c:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
    IL_0151:  ldloc.0
    IL_0152:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
    IL_0157:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_015c:  castclass  [System.Runtime]System.Action
    IL_0161:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0166:  castclass  [System.Runtime]System.Action
    IL_016b:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_0170:  ldloc.0
    IL_0171:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0176:  ldloc.0
    IL_0177:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_017c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0181:  castclass  [System.Runtime]System.Action
    IL_0186:  ldloc.0
    IL_0187:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::c
    IL_018c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0191:  castclass  [System.Runtime]System.Action
    IL_0196:  stloc.2
    IL_0197:  ldloc.2
    IL_0198:  ldloc.0
    IL_0199:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_019e:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_01a3:  castclass  [System.Runtime]System.Action
    IL_01a8:  stloc.3
    IL_01a9:  ldloc.2
    IL_01aa:  ldloc.0
    IL_01ab:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_01b0:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_01b5:  castclass  [System.Runtime]System.Action
    IL_01ba:  stloc.s    V_4
    IL_01bc:  ldstr      "left branch"
    IL_01c1:  ldloc.3
    IL_01c2:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_01c7:  ldstr      "right branch"
    IL_01cc:  ldloc.s    V_4
    IL_01ce:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_01d3:  ldstr      "their stem"
    IL_01d8:  ldloc.2
    IL_01d9:  call       void Program::Show(string,
                                            class [System.Runtime]System.Action)
    IL_01de:  ldstr      "{0} {1} {2} {3}"
    IL_01e3:  ldc.i4.4
    IL_01e4:  newarr     [System.Runtime]System.Object
    IL_01e9:  dup
    IL_01ea:  ldc.i4.0
    IL_01eb:  ldloc.0
    IL_01ec:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_01f1:  ldloc.0
    IL_01f2:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_01f7:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_01fc:  castclass  [System.Runtime]System.Action
    IL_0201:  ldnull
    IL_0202:  ldftn      void Program::A()
    IL_0208:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_020d:  ldnull
    IL_020e:  ldftn      void Program::B()
    IL_0214:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0219:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_021e:  castclass  [System.Runtime]System.Action
    IL_0223:  call       bool [System.Runtime]System.Delegate::op_Equality(class [System.Runtime]System.Delegate,
                                                                           class [System.Runtime]System.Delegate)
    IL_0228:  box        [System.Runtime]System.Boolean
    IL_022d:  stelem.ref
    IL_022e:  dup
    IL_022f:  ldc.i4.1
    IL_0230:  ldloc.0
    IL_0231:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0236:  ldloc.0
    IL_0237:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_023c:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0241:  castclass  [System.Runtime]System.Action
    IL_0246:  ldloc.0
    IL_0247:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_024c:  ldloc.0
    IL_024d:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0252:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0257:  castclass  [System.Runtime]System.Action
    IL_025c:  call       bool [System.Runtime]System.Delegate::op_Equality(class [System.Runtime]System.Delegate,
                                                                           class [System.Runtime]System.Delegate)
    IL_0261:  box        [System.Runtime]System.Boolean
    IL_0266:  stelem.ref
    IL_0267:  dup
    IL_0268:  ldc.i4.2
    IL_0269:  ldloc.0
    IL_026a:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_026f:  ldnull
    IL_0270:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0275:  castclass  [System.Runtime]System.Action
    IL_027a:  ldloc.0
    IL_027b:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0280:  ceq
    IL_0282:  box        [System.Runtime]System.Boolean
    IL_0287:  stelem.ref
    IL_0288:  dup
    IL_0289:  ldc.i4.3
    IL_028a:  ldloc.0
    IL_028b:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0290:  ldloc.0
    IL_0291:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_0296:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_029b:  castclass  [System.Runtime]System.Action
    IL_02a0:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_02a5:  ldloc.0
    IL_02a6:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_02ab:  ldloc.0
    IL_02ac:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_02b1:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_02b6:  castclass  [System.Runtime]System.Action
    IL_02bb:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_02c0:  ceq
    IL_02c2:  box        [System.Runtime]System.Boolean
    IL_02c7:  stelem.ref
    IL_02c8:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_02cd:  ldloc.0
    IL_02ce:  ldsfld     class [System.Runtime]System.Func`1<int64> Program/'<>c'::'<>9__4_0'
    IL_02d3:  dup
    IL_02d4:  brtrue.s   IL_02ed
    IL_02d6:  pop
    IL_02d7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02dc:  ldftn      instance int64 Program/'<>c'::'<Main>b__4_0'()
    IL_02e2:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_02e7:  dup
    IL_02e8:  stsfld     class [System.Runtime]System.Func`1<int64> Program/'<>c'::'<>9__4_0'
    IL_02ed:  stfld      class [System.Runtime]System.Func`1<int64> Program/'<>c__DisplayClass4_0'::results
    IL_02f2:  ldloc.0
    IL_02f3:  ldloc.0
    IL_02f4:  ldfld      class [System.Runtime]System.Func`1<int64> Program/'<>c__DisplayClass4_0'::results
    IL_02f9:  ldsfld     class [System.Runtime]System.Func`1<int64> Program/'<>c'::'<>9__4_1'
    IL_02fe:  dup
    IL_02ff:  brtrue.s   IL_0318
    IL_0301:  pop
    IL_0302:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0307:  ldftn      instance int64 Program/'<>c'::'<Main>b__4_1'()
    IL_030d:  newobj     instance void class [System.Runtime]System.Func`1<int64>::.ctor(object,
                                                                                   native int)
    IL_0312:  dup
    IL_0313:  stsfld     class [System.Runtime]System.Func`1<int64> Program/'<>c'::'<>9__4_1'
    IL_0318:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_031d:  castclass  class [System.Runtime]System.Func`1<int64>
    IL_0322:  stfld      class [System.Runtime]System.Func`1<int64> Program/'<>c__DisplayClass4_0'::results
    IL_0327:  ldsfld     class Step Program/'<>c'::'<>9__4_2'
    IL_032c:  dup
    IL_032d:  brtrue.s   IL_0346
    IL_032f:  pop
    IL_0330:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0335:  ldftn      instance void Program/'<>c'::'<Main>b__4_2'(int32&)
    IL_033b:  newobj     instance void Step::.ctor(object,
                                                   native int)
    IL_0340:  dup
    IL_0341:  stsfld     class Step Program/'<>c'::'<>9__4_2'
    IL_0346:  ldsfld     class Step Program/'<>c'::'<>9__4_3'
    IL_034b:  dup
    IL_034c:  brtrue.s   IL_0365
    IL_034e:  pop
    IL_034f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0354:  ldftn      instance void Program/'<>c'::'<Main>b__4_3'(int32&)
    IL_035a:  newobj     instance void Step::.ctor(object,
                                                   native int)
    IL_035f:  dup
    IL_0360:  stsfld     class Step Program/'<>c'::'<>9__4_3'
    IL_0365:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_036a:  castclass  Step
    IL_036f:  ldc.i4.1
    IL_0370:  stloc.s    V_5
    IL_0372:  dup
    IL_0373:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_0378:  castclass  Step
    IL_037d:  ldloca.s   V_5
    IL_037f:  callvirt   instance void Step::Invoke(int32&)
    IL_0384:  ldsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>> Program/'<>c'::'<>9__4_4'
    IL_0389:  dup
    IL_038a:  brtrue.s   IL_03a3
    IL_038c:  pop
    IL_038d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0392:  ldftn      instance valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64> Program/'<>c'::'<Main>b__4_4'(valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>)
    IL_0398:  newobj     instance void class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>>::.ctor(object,
                                                                                                                                                                                             native int)
    IL_039d:  dup
    IL_039e:  stsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>> Program/'<>c'::'<>9__4_4'
    IL_03a3:  stloc.s    V_6
    IL_03a5:  ldloc.s    V_6
    IL_03a7:  ldsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>> Program/'<>c'::'<>9__4_5'
    IL_03ac:  dup
    IL_03ad:  brtrue.s   IL_03c6
    IL_03af:  pop
    IL_03b0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03b5:  ldftn      instance valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64> Program/'<>c'::'<Main>b__4_5'(valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>)
    IL_03bb:  newobj     instance void class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>>::.ctor(object,
                                                                                                                                                                                             native int)
    IL_03c0:  dup
    IL_03c1:  stsfld     class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>> Program/'<>c'::'<>9__4_5'
    IL_03c6:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_03cb:  castclass  class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>>
    IL_03d0:  stloc.s    V_6
    IL_03d2:  ldstr      "{0} {1} {2}"
    IL_03d7:  ldloc.0
    IL_03d8:  ldfld      class [System.Runtime]System.Func`1<int64> Program/'<>c__DisplayClass4_0'::results
    IL_03dd:  callvirt   instance !0 class [System.Runtime]System.Func`1<int64>::Invoke()
    IL_03e2:  box        [System.Runtime]System.Int64
    IL_03e7:  ldloc.s    V_5
    IL_03e9:  box        [System.Runtime]System.Int32
    IL_03ee:  ldloc.s    V_6
    IL_03f0:  ldstr      "copy"
    IL_03f5:  ldc.i4.1
    IL_03f6:  conv.i8
    IL_03f7:  ldc.i4.2
    IL_03f8:  conv.i8
    IL_03f9:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>::.ctor(!0,
                                                                                                      !1,
                                                                                                      !2)
    IL_03fe:  callvirt   instance !1 class [System.Runtime]System.Func`2<valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>,valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>>::Invoke(!0)
    IL_0403:  box        valuetype [System.Runtime]System.ValueTuple`3<string,int64,int64>
    IL_0408:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_040d:  ldstr      " stops at the throw"
    IL_0412:  ldloc.0
    IL_0413:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::a
    IL_0418:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_6'
    IL_041d:  dup
    IL_041e:  brtrue.s   IL_0437
    IL_0420:  pop
    IL_0421:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0426:  ldftn      instance void Program/'<>c'::'<Main>b__4_6'()
    IL_042c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0431:  dup
    IL_0432:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_6'
    IL_0437:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_043c:  castclass  [System.Runtime]System.Action
    IL_0441:  ldloc.0
    IL_0442:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::b
    IL_0447:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_044c:  castclass  [System.Runtime]System.Action
    IL_0451:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0456:  ldstr      "different types"
    IL_045b:  ldloc.0
    IL_045c:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__7'()
    IL_0462:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0467:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_046c:  ldloc.0
    IL_046d:  newobj     instance void Bell::.ctor()
    IL_0472:  stfld      class Bell Program/'<>c__DisplayClass4_0'::bell
    IL_0477:  ldloc.0
    IL_0478:  ldnull
    IL_0479:  stfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::once
    IL_047e:  ldloc.0
    IL_047f:  ldloc.0
    IL_0480:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__8'()
    IL_0486:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_048b:  stfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::once
    IL_0490:  ldloc.0
    IL_0491:  ldfld      class Bell Program/'<>c__DisplayClass4_0'::bell
    IL_0496:  ldloc.0
    IL_0497:  ldfld      class [System.Runtime]System.Action Program/'<>c__DisplayClass4_0'::once
    IL_049c:  callvirt   instance void Bell::add_Rung(class [System.Runtime]System.Action)
    IL_04a1:  ldloc.0
    IL_04a2:  ldfld      class Bell Program/'<>c__DisplayClass4_0'::bell
    IL_04a7:  ldnull
    IL_04a8:  ldftn      void Program::B()
    IL_04ae:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04b3:  callvirt   instance void Bell::add_Rung(class [System.Runtime]System.Action)
    IL_04b8:  ldloc.0
    IL_04b9:  ldfld      class Bell Program/'<>c__DisplayClass4_0'::bell
    IL_04be:  ldnull
    IL_04bf:  ldftn      void Program::C()
    IL_04c5:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04ca:  callvirt   instance void Bell::add_Rung(class [System.Runtime]System.Action)
    IL_04cf:  ldloc.0
    IL_04d0:  ldfld      class Bell Program/'<>c__DisplayClass4_0'::bell
    IL_04d5:  callvirt   instance void Bell::Ring()
    IL_04da:  ldloc.0
    IL_04db:  ldfld      class Bell Program/'<>c__DisplayClass4_0'::bell
    IL_04e0:  callvirt   instance void Bell::Ring()
    IL_04e5:  call       void [System.Console]System.Console::WriteLine()
    IL_04ea:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_9'
    IL_04ef:  dup
    IL_04f0:  brtrue.s   IL_0509
    IL_04f2:  pop
    IL_04f3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04f8:  ldftn      instance void Program/'<>c'::'<Main>b__4_9'()
    IL_04fe:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0503:  dup
    IL_0504:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_9'
    IL_0509:  dup
    IL_050a:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                  class [System.Runtime]System.Delegate)
    IL_050f:  castclass  [System.Runtime]System.Action
    IL_0514:  stloc.s    V_7
    IL_0516:  ldstr      "two"
    IL_051b:  ldloc.0
    IL_051c:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__10'()
    IL_0522:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0527:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_052c:  ldstr      "three"
    IL_0531:  ldloc.0
    IL_0532:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__11'()
    IL_0538:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_053d:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0542:  ldstr      "four"
    IL_0547:  ldloc.0
    IL_0548:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__12'()
    IL_054e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0553:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0558:  ldstr      "calling"
    IL_055d:  ldloc.s    V_7
    IL_055f:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0564:  ret
  } // end of method Program::Main
  .method private hidebysig static void  Fails(string what,
                                               class [System.Runtime]System.Action action) cil managed
  {
    // Code size       55 (0x37)
    .maxstack  3
    .locals init (class [System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  ldarg.0
      IL_0007:  ldstr      ": no exception"
      IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0011:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0016:  leave.s    IL_0036
    }  // end .try
    catch [System.Runtime]System.Exception
    {
      IL_0018:  stloc.0
      IL_0019:  ldarg.0
      IL_001a:  ldstr      ": "
      IL_001f:  ldloc.0
      IL_0020:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0025:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_002a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_002f:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0034:  leave.s    IL_0036
    }  // end handler
    IL_0036:  ret
  } // end of method Program::Fails
} // end of class Program
