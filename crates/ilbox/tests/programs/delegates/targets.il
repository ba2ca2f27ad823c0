// What a delegate calls for each kind of target, and what making one allocates.
// Generated from targets.cs by regenerate.py.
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
.assembly targets
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module targets.exe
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
.class interface private abstract auto ansi beforefieldinit ICounter
{
  .method public hidebysig newslot abstract virtual
          instance int32  Next() cil managed
  {
  } // end of method ICounter::Next
} // end of class ICounter
.class private sequential ansi sealed beforefieldinit Counter
       extends [System.Runtime]System.ValueType
       implements ICounter
{
  .field public int32 Count
  .method public hidebysig newslot virtual final
          instance int32  Next() cil managed
  {
    // Code size       18 (0x12)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Counter::Count
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  stfld      int32 Counter::Count
    IL_0010:  ldloc.0
    IL_0011:  ret
  } // end of method Counter::Next
  .method public hidebysig virtual instance string
          ToString() cil managed
  {
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldstr      "counter at "
    IL_0005:  ldarg.0
    IL_0006:  ldflda     int32 Counter::Count
    IL_000b:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0010:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0015:  ret
  } // end of method Counter::ToString
} // end of class Counter
.class private sequential ansi sealed beforefieldinit Wide
       extends [System.Runtime]System.ValueType
{
  .field public int64 A
  .field public int64 B
  .field public int64 C
  .field public string Name
} // end of class Wide
.class private auto ansi beforefieldinit Animal
       extends [System.Runtime]System.Object
{
  .method public hidebysig newslot virtual
          instance string  Sound() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "..."
    IL_0005:  ret
  } // end of method Animal::Sound
  .method public hidebysig newslot virtual
          instance string  Tag<T>(!!T 'value') cil managed
  {
    // Code size       37 (0x25)
    .maxstack  2
    .locals init (!!T V_0)
    IL_0000:  ldstr      "animal "
    IL_0005:  ldarg.1
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  box        !!T
    IL_000d:  brtrue.s   IL_0012
    IL_000f:  ldnull
    IL_0010:  br.s       IL_001f
    IL_0012:  ldloca.s   V_0
    IL_0014:  constrained. !!T
    IL_001a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0024:  ret
  } // end of method Animal::Tag
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Animal::.ctor
} // end of class Animal
.class private auto ansi beforefieldinit Dog
       extends Animal
{
  .method public hidebysig virtual instance string
          Sound() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "woof"
    IL_0005:  ret
  } // end of method Dog::Sound
  .method public hidebysig virtual instance string
          Tag<T>(!!T 'value') cil managed
  {
    // Code size       57 (0x39)
    .maxstack  4
    .locals init (!!T V_0)
    IL_0000:  ldstr      "dog "
    IL_0005:  ldtoken    !!T
    IL_000a:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0014:  ldstr      " "
    IL_0019:  ldarg.1
    IL_001a:  stloc.0
    IL_001b:  ldloc.0
    IL_001c:  box        !!T
    IL_0021:  brtrue.s   IL_0026
    IL_0023:  ldnull
    IL_0024:  br.s       IL_0033
    IL_0026:  ldloca.s   V_0
    IL_0028:  constrained. !!T
    IL_002e:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0033:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0038:  ret
  } // end of method Dog::Tag
  .method public hidebysig instance class [System.Runtime]System.Func`1<string>
          BaseSound() cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldftn      instance string Animal::Sound()
    IL_0007:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_000c:  ret
  } // end of method Dog::BaseSound
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Animal::.ctor()
    IL_0006:  ret
  } // end of method Dog::.ctor
} // end of class Dog
.class private auto ansi sealed Pick
       extends [System.Runtime]System.MulticastDelegate
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor(object 'object',
                               native int 'method') runtime managed
  {
  } // end of method Pick::.ctor
  .method public hidebysig newslot virtual
          instance int32&  Invoke(int32[] items,
                                  int32& index,
                                  [out] string& note) runtime managed
  {
  } // end of method Pick::Invoke
  .method public hidebysig newslot virtual
          instance class [System.Runtime]System.IAsyncResult
          BeginInvoke(int32[] items,
                      int32& index,
                      [out] string& note,
                      class [System.Runtime]System.AsyncCallback callback,
                      object 'object') runtime managed
  {
  } // end of method Pick::BeginInvoke
  .method public hidebysig newslot virtual
          instance int32&  EndInvoke(int32& index,
                                     [out] string& note,
                                     class [System.Runtime]System.IAsyncResult result) runtime managed
  {
  } // end of method Pick::EndInvoke
} // end of class Pick
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 )
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__4_1'
    .field public static class [System.Runtime]System.Action '<>9__4_2'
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
    .method assembly hidebysig instance void
            '<Main>b__4_1'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  dup
      IL_0002:  ldvirtftn  instance string Animal::Sound()
      IL_0008:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                      native int)
      IL_000d:  stsfld     object Meter::Sink
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__4_1'
    .method assembly hidebysig instance void
            '<Main>b__4_2'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__4_2'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Runtime]System.Func`1<string> sound
    .field public class Animal dog
    .field public class Counter counter
    .field public class ICounter 'box'
    .field public class [System.Runtime]System.Func`1<int32> next
    .field public class [System.Runtime]System.Func`3<class Wide,float64,class Wide> shift
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor
    .method assembly hidebysig instance class [System.Runtime]System.Func`1<string>
            '<Main>b__0'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Func`1<string> Program/'<>c__DisplayClass4_0'::sound
      IL_0006:  ldftn      instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
      IL_000c:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                      native int)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__0'
    .method assembly hidebysig instance void
            '<Main>b__3'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal Program/'<>c__DisplayClass4_0'::dog
      IL_0006:  dup
      IL_0007:  ldvirtftn  instance string Animal::Sound()
      IL_000d:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                      native int)
      IL_0012:  stsfld     object Meter::Sink
      IL_0017:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__3'
    .method assembly hidebysig instance void
            '<Main>b__4'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Counter Program/'<>c__DisplayClass4_0'::counter
      IL_0006:  box        Counter
      IL_000b:  dup
      IL_000c:  ldvirtftn  instance int32 Counter::Next()
      IL_0012:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_0017:  stsfld     object Meter::Sink
      IL_001c:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__4'
    .method assembly hidebysig instance void
            '<Main>b__5'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class ICounter Program/'<>c__DisplayClass4_0'::'box'
      IL_0006:  dup
      IL_0007:  ldvirtftn  instance int32 ICounter::Next()
      IL_000d:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_0012:  stsfld     object Meter::Sink
      IL_0017:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__5'
    .method assembly hidebysig instance void
            '<Main>b__6'() cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  3
      .locals init (class Wide V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass4_0'::next
      IL_0006:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
      IL_000b:  pop
      IL_000c:  ldarg.0
      IL_000d:  ldfld      class [System.Runtime]System.Func`3<class Wide,float64,class Wide> Program/'<>c__DisplayClass4_0'::shift
      IL_0012:  ldloca.s   V_0
      IL_0014:  initobj    Wide
      IL_001a:  ldloc.0
      IL_001b:  ldc.r8     0.0
      IL_0024:  callvirt   instance !2 class [System.Runtime]System.Func`3<class Wide,float64,class Wide>::Invoke(!0,
                                                                                                            !1)
      IL_0029:  pop
      IL_002a:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__6'
  } // end of class '<>c__DisplayClass4_0'
  .method private hidebysig static string
          Shout(string text,
                int32 times) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 )
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  brtrue.s   IL_000a
    IL_0004:  pop
    IL_0005:  ldstr      "null"
    IL_000a:  ldc.i4.s   33
    IL_000c:  ldarg.1
    IL_000d:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0017:  ret
  } // end of method Program::Shout
  .method private hidebysig static class Wide
          Shift(class Wide wide,
                float64 by) cil managed
  {
    // Code size       58 (0x3a)
    .maxstack  2
    .locals init (class Wide V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Wide
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldarg.0
    IL_000b:  ldfld      int64 Wide::B
    IL_0010:  stfld      int64 Wide::A
    IL_0015:  ldloca.s   V_0
    IL_0017:  ldarg.0
    IL_0018:  ldfld      int64 Wide::C
    IL_001d:  stfld      int64 Wide::B
    IL_0022:  ldloca.s   V_0
    IL_0024:  ldarg.1
    IL_0025:  conv.i8
    IL_0026:  stfld      int64 Wide::C
    IL_002b:  ldloca.s   V_0
    IL_002d:  ldarg.0
    IL_002e:  ldfld      string Wide::Name
    IL_0033:  stfld      string Wide::Name
    IL_0038:  ldloc.0
    IL_0039:  ret
  } // end of method Program::Shift
  .method private hidebysig static class [System.Runtime]System.Func`1<int32>
          Bind<(ICounter) T>(!!T counter) cil managed
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  dup
    IL_0007:  ldvirtftn  instance int32 ICounter::Next()
    IL_000d:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0012:  ret
  } // end of method Program::Bind
  .method private hidebysig static int32&
          PickNext(int32[] items,
                   int32& index,
                   [out] string& note) cil managed
  {
    // Code size       34 (0x22)
    .maxstack  4
    .locals init (int32 V_0)
    IL_0000:  ldarg.2
    IL_0001:  ldstr      "picked "
    IL_0006:  ldarg.1
    IL_0007:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0011:  stind.ref
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldarg.1
    IL_0015:  ldind.i4
    IL_0016:  stloc.0
    IL_0017:  ldloc.0
    IL_0018:  ldc.i4.1
    IL_0019:  add
    IL_001a:  stind.i4
    IL_001b:  ldloc.0
    IL_001c:  ldelema    [System.Runtime]System.Int32
    IL_0021:  ret
  } // end of method Program::PickNext
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1113 (0x459)
    .maxstack  7
    .locals init (class Program/'<>c__DisplayClass4_0' V_0,
             class [System.Runtime]System.Func`2<int64,string> V_1,
             class [System.Runtime]System.Func`2<int32,string> V_2,
             class [System.Runtime]System.Func`2<int32,string> V_3,
             class [System.Runtime]System.Func`3<string,int32,string> V_4,
             class [System.Runtime]System.Func`1<int32> V_5,
             class [System.Runtime]System.Func`1<int32> V_6,
             class [System.Runtime]System.Func`1<int32> V_7,
             class [System.Runtime]System.Func`1<int32> V_8,
             class [System.Runtime]System.Func`1<string> V_9,
             class [System.Runtime]System.Func`1<string> V_10,
             class Wide V_11,
             int32[] V_12,
             int32 V_13,
             string V_14,
             class Counter V_15,
             class Wide V_16)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  newobj     instance void Dog::.ctor()
    IL_000c:  stfld      class Animal Program/'<>c__DisplayClass4_0'::dog
    IL_0011:  ldloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldfld      class Animal Program/'<>c__DisplayClass4_0'::dog
    IL_0018:  dup
    IL_0019:  ldvirtftn  instance string Animal::Sound()
    IL_001f:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0024:  stfld      class [System.Runtime]System.Func`1<string> Program/'<>c__DisplayClass4_0'::sound
    IL_0029:  ldloc.0
    IL_002a:  ldfld      class Animal Program/'<>c__DisplayClass4_0'::dog
    IL_002f:  dup
    IL_0030:  ldvirtftn  instance string Animal::Tag<int64>(!!0)
    IL_0036:  newobj     instance void class [System.Runtime]System.Func`2<int64,string>::.ctor(object,
                                                                                          native int)
    IL_003b:  stloc.1
    IL_003c:  ldstr      "{0} {1} {2} {3}"
    IL_0041:  ldc.i4.4
    IL_0042:  newarr     [System.Runtime]System.Object
    IL_0047:  dup
    IL_0048:  ldc.i4.0
    IL_0049:  ldloc.0
    IL_004a:  ldfld      class [System.Runtime]System.Func`1<string> Program/'<>c__DisplayClass4_0'::sound
    IL_004f:  callvirt   instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    IL_0054:  stelem.ref
    IL_0055:  dup
    IL_0056:  ldc.i4.1
    IL_0057:  ldloc.0
    IL_0058:  ldfld      class Animal Program/'<>c__DisplayClass4_0'::dog
    IL_005d:  castclass  Dog
    IL_0062:  callvirt   instance class [System.Runtime]System.Func`1<string> Dog::BaseSound()
    IL_0067:  callvirt   instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.2
    IL_006f:  ldloc.1
    IL_0070:  ldc.i4.7
    IL_0071:  conv.i8
    IL_0072:  callvirt   instance !1 class [System.Runtime]System.Func`2<int64,string>::Invoke(!0)
    IL_0077:  stelem.ref
    IL_0078:  dup
    IL_0079:  ldc.i4.3
    IL_007a:  ldloc.0
    IL_007b:  ldfld      class [System.Runtime]System.Func`1<string> Program/'<>c__DisplayClass4_0'::sound
    IL_0080:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_0085:  ldloc.0
    IL_0086:  ldfld      class Animal Program/'<>c__DisplayClass4_0'::dog
    IL_008b:  ceq
    IL_008d:  box        [System.Runtime]System.Boolean
    IL_0092:  stelem.ref
    IL_0093:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0098:  ldstr      "hey"
    IL_009d:  ldftn      string Program::Shout(string,
                                               int32)
    IL_00a3:  newobj     instance void class [System.Runtime]System.Func`2<int32,string>::.ctor(object,
                                                                                          native int)
    IL_00a8:  stloc.2
    IL_00a9:  ldnull
    IL_00aa:  ldftn      string Program::Shout(string,
                                               int32)
    IL_00b0:  newobj     instance void class [System.Runtime]System.Func`2<int32,string>::.ctor(object,
                                                                                          native int)
    IL_00b5:  stloc.3
    IL_00b6:  ldnull
    IL_00b7:  ldftn      string Program::Shout(string,
                                               int32)
    IL_00bd:  newobj     instance void class [System.Runtime]System.Func`3<string,int32,string>::.ctor(object,
                                                                                                 native int)
    IL_00c2:  stloc.s    V_4
    IL_00c4:  ldstr      "{0} {1} {2} {3} {4}"
    IL_00c9:  ldc.i4.5
    IL_00ca:  newarr     [System.Runtime]System.Object
    IL_00cf:  dup
    IL_00d0:  ldc.i4.0
    IL_00d1:  ldloc.2
    IL_00d2:  ldc.i4.2
    IL_00d3:  callvirt   instance !1 class [System.Runtime]System.Func`2<int32,string>::Invoke(!0)
    IL_00d8:  stelem.ref
    IL_00d9:  dup
    IL_00da:  ldc.i4.1
    IL_00db:  ldloc.3
    IL_00dc:  ldc.i4.1
    IL_00dd:  callvirt   instance !1 class [System.Runtime]System.Func`2<int32,string>::Invoke(!0)
    IL_00e2:  stelem.ref
    IL_00e3:  dup
    IL_00e4:  ldc.i4.2
    IL_00e5:  ldloc.s    V_4
    IL_00e7:  ldstr      "ho"
    IL_00ec:  ldc.i4.3
    IL_00ed:  callvirt   instance !2 class [System.Runtime]System.Func`3<string,int32,string>::Invoke(!0,
                                                                                                !1)
    IL_00f2:  stelem.ref
    IL_00f3:  dup
    IL_00f4:  ldc.i4.3
    IL_00f5:  ldloc.2
    IL_00f6:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_00fb:  stelem.ref
    IL_00fc:  dup
    IL_00fd:  ldc.i4.4
    IL_00fe:  ldloc.s    V_4
    IL_0100:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_0105:  ldnull
    IL_0106:  ceq
    IL_0108:  box        [System.Runtime]System.Boolean
    IL_010d:  stelem.ref
    IL_010e:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0113:  ldloc.0
    IL_0114:  ldloca.s   V_15
    IL_0116:  initobj    Counter
    IL_011c:  ldloca.s   V_15
    IL_011e:  ldc.i4.s   10
    IL_0120:  stfld      int32 Counter::Count
    IL_0125:  ldloc.s    V_15
    IL_0127:  stfld      class Counter Program/'<>c__DisplayClass4_0'::counter
    IL_012c:  ldloc.0
    IL_012d:  ldloc.0
    IL_012e:  ldfld      class Counter Program/'<>c__DisplayClass4_0'::counter
    IL_0133:  box        Counter
    IL_0138:  dup
    IL_0139:  ldvirtftn  instance int32 Counter::Next()
    IL_013f:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0144:  stfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass4_0'::next
    IL_0149:  ldloc.0
    IL_014a:  ldfld      class Counter Program/'<>c__DisplayClass4_0'::counter
    IL_014f:  box        Counter
    IL_0154:  dup
    IL_0155:  ldvirtftn  instance int32 Counter::Next()
    IL_015b:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0160:  stloc.s    V_5
    IL_0162:  ldloc.0
    IL_0163:  ldfld      class Counter Program/'<>c__DisplayClass4_0'::counter
    IL_0168:  call       class [System.Runtime]System.Func`1<int32> Program::Bind<class Counter>(!!0)
    IL_016d:  stloc.s    V_6
    IL_016f:  ldloc.0
    IL_0170:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass4_0'::next
    IL_0175:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_017a:  pop
    IL_017b:  ldloc.0
    IL_017c:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass4_0'::next
    IL_0181:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_0186:  pop
    IL_0187:  ldstr      "each has its own box: {0} {1} {2} {3} {4} {5}"
    IL_018c:  ldc.i4.6
    IL_018d:  newarr     [System.Runtime]System.Object
    IL_0192:  dup
    IL_0193:  ldc.i4.0
    IL_0194:  ldloc.0
    IL_0195:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass4_0'::next
    IL_019a:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_019f:  box        [System.Runtime]System.Int32
    IL_01a4:  stelem.ref
    IL_01a5:  dup
    IL_01a6:  ldc.i4.1
    IL_01a7:  ldloc.s    V_5
    IL_01a9:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_01ae:  box        [System.Runtime]System.Int32
    IL_01b3:  stelem.ref
    IL_01b4:  dup
    IL_01b5:  ldc.i4.2
    IL_01b6:  ldloc.s    V_6
    IL_01b8:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_01bd:  box        [System.Runtime]System.Int32
    IL_01c2:  stelem.ref
    IL_01c3:  dup
    IL_01c4:  ldc.i4.3
    IL_01c5:  ldloc.0
    IL_01c6:  ldflda     class Counter Program/'<>c__DisplayClass4_0'::counter
    IL_01cb:  ldfld      int32 Counter::Count
    IL_01d0:  box        [System.Runtime]System.Int32
    IL_01d5:  stelem.ref
    IL_01d6:  dup
    IL_01d7:  ldc.i4.4
    IL_01d8:  ldloc.0
    IL_01d9:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass4_0'::next
    IL_01de:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
    IL_01e3:  stelem.ref
    IL_01e4:  dup
    IL_01e5:  ldc.i4.5
    IL_01e6:  ldloc.0
    IL_01e7:  ldfld      class [System.Runtime]System.Func`1<int32> Program/'<>c__DisplayClass4_0'::next
    IL_01ec:  ldloc.s    V_5
    IL_01ee:  call       bool [System.Runtime]System.Delegate::op_Equality(class [System.Runtime]System.Delegate,
                                                                           class [System.Runtime]System.Delegate)
    IL_01f3:  box        [System.Runtime]System.Boolean
    IL_01f8:  stelem.ref
    IL_01f9:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_01fe:  ldloc.0
    IL_01ff:  ldloc.0
    IL_0200:  ldfld      class Counter Program/'<>c__DisplayClass4_0'::counter
    IL_0205:  box        Counter
    IL_020a:  stfld      class ICounter Program/'<>c__DisplayClass4_0'::'box'
    IL_020f:  ldloc.0
    IL_0210:  ldfld      class ICounter Program/'<>c__DisplayClass4_0'::'box'
    IL_0215:  dup
    IL_0216:  ldvirtftn  instance int32 ICounter::Next()
    IL_021c:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0221:  stloc.s    V_7
    IL_0223:  ldloc.0
    IL_0224:  ldfld      class ICounter Program/'<>c__DisplayClass4_0'::'box'
    IL_0229:  dup
    IL_022a:  ldvirtftn  instance int32 ICounter::Next()
    IL_0230:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0235:  stloc.s    V_8
    IL_0237:  ldloc.0
    IL_0238:  ldfld      class ICounter Program/'<>c__DisplayClass4_0'::'box'
    IL_023d:  dup
    IL_023e:  ldvirtftn  instance string [System.Runtime]System.Object::ToString()
    IL_0244:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0249:  stloc.s    V_9
    IL_024b:  ldc.i4.s   42
    IL_024d:  box        [System.Runtime]System.Int32
    IL_0252:  dup
    IL_0253:  ldvirtftn  instance string [System.Runtime]System.Object::ToString()
    IL_0259:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_025e:  stloc.s    V_10
    IL_0260:  ldloc.s    V_7
    IL_0262:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_0267:  pop
    IL_0268:  ldloc.s    V_8
    IL_026a:  callvirt   instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
    IL_026f:  pop
    IL_0270:  ldstr      "one shared box: {0} {1} {2}"
    IL_0275:  ldloc.s    V_9
    IL_0277:  callvirt   instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    IL_027c:  ldloc.s    V_7
    IL_027e:  ldloc.s    V_8
    IL_0280:  call       bool [System.Runtime]System.Delegate::op_Equality(class [System.Runtime]System.Delegate,
                                                                           class [System.Runtime]System.Delegate)
    IL_0285:  box        [System.Runtime]System.Boolean
    IL_028a:  ldloc.s    V_10
    IL_028c:  callvirt   instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    IL_0291:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_0296:  ldloc.0
    IL_0297:  ldnull
    IL_0298:  ldftn      class Wide Program::Shift(class Wide,
                                                   float64)
    IL_029e:  newobj     instance void class [System.Runtime]System.Func`3<class Wide,float64,class Wide>::.ctor(object,
                                                                                                           native int)
    IL_02a3:  stfld      class [System.Runtime]System.Func`3<class Wide,float64,class Wide> Program/'<>c__DisplayClass4_0'::shift
    IL_02a8:  ldloc.0
    IL_02a9:  ldfld      class [System.Runtime]System.Func`3<class Wide,float64,class Wide> Program/'<>c__DisplayClass4_0'::shift
    IL_02ae:  ldloc.0
    IL_02af:  ldfld      class [System.Runtime]System.Func`3<class Wide,float64,class Wide> Program/'<>c__DisplayClass4_0'::shift
    IL_02b4:  ldloca.s   V_16
    IL_02b6:  initobj    Wide
    IL_02bc:  ldloca.s   V_16
    IL_02be:  ldc.i4.1
    IL_02bf:  conv.i8
    IL_02c0:  stfld      int64 Wide::A
    IL_02c5:  ldloca.s   V_16
    IL_02c7:  ldc.i4.2
    IL_02c8:  conv.i8
    IL_02c9:  stfld      int64 Wide::B
    IL_02ce:  ldloca.s   V_16
    IL_02d0:  ldc.i4.3
    IL_02d1:  conv.i8
    IL_02d2:  stfld      int64 Wide::C
    IL_02d7:  ldloca.s   V_16
    IL_02d9:  ldstr      "w"
    IL_02de:  stfld      string Wide::Name
    IL_02e3:  ldloc.s    V_16
    IL_02e5:  ldc.r8     4.5
    IL_02ee:  callvirt   instance !2 class [System.Runtime]System.Func`3<class Wide,float64,class Wide>::Invoke(!0,
                                                                                                          !1)
    IL_02f3:  ldc.r8     5.5
    IL_02fc:  callvirt   instance !2 class [System.Runtime]System.Func`3<class Wide,float64,class Wide>::Invoke(!0,
                                                                                                          !1)
    IL_0301:  stloc.s    V_11
    IL_0303:  ldstr      "{0} {1} {2} {3}"
    IL_0308:  ldc.i4.4
    IL_0309:  newarr     [System.Runtime]System.Object
    IL_030e:  dup
    IL_030f:  ldc.i4.0
    IL_0310:  ldloc.s    V_11
    IL_0312:  ldfld      int64 Wide::A
    IL_0317:  box        [System.Runtime]System.Int64
    IL_031c:  stelem.ref
    IL_031d:  dup
    IL_031e:  ldc.i4.1
    IL_031f:  ldloc.s    V_11
    IL_0321:  ldfld      int64 Wide::B
    IL_0326:  box        [System.Runtime]System.Int64
    IL_032b:  stelem.ref
    IL_032c:  dup
    IL_032d:  ldc.i4.2
    IL_032e:  ldloc.s    V_11
    IL_0330:  ldfld      int64 Wide::C
    IL_0335:  box        [System.Runtime]System.Int64
    IL_033a:  stelem.ref
    IL_033b:  dup
    IL_033c:  ldc.i4.3
    IL_033d:  ldloc.s    V_11
    IL_033f:  ldfld      string Wide::Name
    IL_0344:  stelem.ref
    IL_0345:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_034a:  ldc.i4.2
    IL_034b:  newarr     [System.Runtime]System.Int32
    IL_0350:  dup
    IL_0351:  ldc.i4.0
    IL_0352:  ldc.i4.1
    IL_0353:  stelem.i4
    IL_0354:  dup
    IL_0355:  ldc.i4.1
    IL_0356:  ldc.i4.2
    IL_0357:  stelem.i4
    IL_0358:  stloc.s    V_12
    IL_035a:  ldc.i4.1
    IL_035b:  stloc.s    V_13
    IL_035d:  ldnull
    IL_035e:  ldftn      int32& Program::PickNext(int32[],
                                                  int32&,
                                                  string&)
    IL_0364:  newobj     instance void Pick::.ctor(object,
                                                   native int)
    IL_0369:  ldloc.s    V_12
    IL_036b:  ldloca.s   V_13
    IL_036d:  ldloca.s   V_14
    IL_036f:  callvirt   instance int32& Pick::Invoke(int32[],
                                                      int32&,
                                                      string&)
    IL_0374:  ldc.i4.s   9
    IL_0376:  stind.i4
    IL_0377:  ldstr      "{0} {1} {2}"
    IL_037c:  ldloc.s    V_12
    IL_037e:  ldc.i4.1
    IL_037f:  ldelem.i4
    IL_0380:  box        [System.Runtime]System.Int32
    IL_0385:  ldloc.s    V_13
    IL_0387:  box        [System.Runtime]System.Int32
    IL_038c:  ldloc.s    V_14
    IL_038e:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_0393:  ldloc.0
    IL_0394:  ldftn      instance class [System.Runtime]System.Func`1<string> Program/'<>c__DisplayClass4_0'::'<Main>b__0'()
    IL_039a:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Runtime]System.Func`1<string>>::.ctor(object,
                                                                                                                   native int)
    IL_039f:  callvirt   instance !0 class [System.Runtime]System.Func`1<class [System.Runtime]System.Func`1<string>>::Invoke()
    IL_03a4:  callvirt   instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    IL_03a9:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03ae:  ldstr      "virtual method of null"
    IL_03b3:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
    IL_03b8:  dup
    IL_03b9:  brtrue.s   IL_03d2
    IL_03bb:  pop
    IL_03bc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03c1:  ldftn      instance void Program/'<>c'::'<Main>b__4_1'()
    IL_03c7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03cc:  dup
    IL_03cd:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
    IL_03d2:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03d7:  ldstr      "null delegate"
    IL_03dc:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
    IL_03e1:  dup
    IL_03e2:  brtrue.s   IL_03fb
    IL_03e4:  pop
    IL_03e5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ea:  ldftn      instance void Program/'<>c'::'<Main>b__4_2'()
    IL_03f0:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03f5:  dup
    IL_03f6:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
    IL_03fb:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0400:  ldstr      "on a class"
    IL_0405:  ldloc.0
    IL_0406:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__3'()
    IL_040c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0411:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0416:  ldstr      "on a struct"
    IL_041b:  ldloc.0
    IL_041c:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__4'()
    IL_0422:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0427:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_042c:  ldstr      "on a box"
    IL_0431:  ldloc.0
    IL_0432:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__5'()
    IL_0438:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_043d:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0442:  ldstr      "calling"
    IL_0447:  ldloc.0
    IL_0448:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__6'()
    IL_044e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0453:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0458:  ret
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
