// Variance converts a delegate or an interface without a copy, and only between reference types.
// Generated from variance.cs by regenerate.py.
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
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly variance
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module variance.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class interface private abstract auto ansi beforefieldinit ISource`1<+ T>
{
  .method public hidebysig newslot abstract virtual
          instance !T  Get() cil managed
  {
  } // end of method ISource`1::Get
} // end of class ISource`1
.class interface private abstract auto ansi beforefieldinit ISink`1<- T>
{
  .method public hidebysig newslot abstract virtual
          instance string  Put(!T item) cil managed
  {
  } // end of method ISink`1::Put
} // end of class ISink`1
.class private auto ansi beforefieldinit Pipe`1<T>
       extends [System.Runtime]System.Object
       implements class ISource`1<!T>,
                  class ISink`1<!T>
{
  .field public !T Held
  .method public hidebysig newslot virtual final
          instance !T  Get() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class Pipe`1<!T>::Held
    IL_0006:  ret
  } // end of method Pipe`1::Get
  .method public hidebysig newslot virtual final
          instance string  Put(!T item) cil managed
  {
    // Code size       52 (0x34)
    .maxstack  3
    .locals init (!T V_0)
    IL_0000:  ldtoken    !T
    IL_0005:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_000f:  ldstr      " took "
    IL_0014:  ldarg.1
    IL_0015:  stloc.0
    IL_0016:  ldloc.0
    IL_0017:  box        !T
    IL_001c:  brtrue.s   IL_0021
    IL_001e:  ldnull
    IL_001f:  br.s       IL_002e
    IL_0021:  ldloca.s   V_0
    IL_0023:  constrained. !T
    IL_0029:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_002e:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0033:  ret
  } // end of method Pipe`1::Put
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Pipe`1::.ctor
} // end of class Pipe`1
.class private auto ansi beforefieldinit Both
       extends [System.Runtime]System.Object
       implements class ISource`1<string>,
                  class ISource`1<object>
{
  .method private hidebysig newslot virtual final
          instance string  'ISource<System.String>.Get'() cil managed
  {
    .override  method instance !0 class ISource`1<string>::Get()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "as string"
    IL_0005:  ret
  } // end of method Both::'ISource<System.String>.Get'
  .method private hidebysig newslot virtual final
          instance object  'ISource<System.Object>.Get'() cil managed
  {
    .override  method instance !0 class ISource`1<object>::Get()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "as object"
    IL_0005:  ret
  } // end of method Both::'ISource<System.Object>.Get'
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Both::.ctor
} // end of class Both
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`1<string> '<>9__1_1'
    .field public static class [System.Runtime]System.Func`1<int32> '<>9__1_2'
    .field public static class [System.Runtime]System.Func`1<int32[]> '<>9__1_3'
    .field public static class [System.Runtime]System.Func`1<class [System.Runtime]System.Func`1<string>> '<>9__1_4'
    .field public static class [System.Runtime]System.Action`1<object> '<>9__1_5'
    .field public static class [System.Runtime]System.Action`1<class [System.Runtime]System.Action`1<string>> '<>9__1_6'
    .field public static class [System.Runtime]System.Action '<>9__1_7'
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
    .method assembly hidebysig instance string
            '<Main>b__1_1'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_1'
    .method assembly hidebysig instance int32
            '<Main>b__1_2'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ret
    } // end of method '<>c'::'<Main>b__1_2'
    .method assembly hidebysig instance int32[]
            '<Main>b__1_3'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ret
    } // end of method '<>c'::'<Main>b__1_3'
    .method assembly hidebysig instance class [System.Runtime]System.Func`1<string>
            '<Main>b__1_4'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ret
    } // end of method '<>c'::'<Main>b__1_4'
    .method assembly hidebysig instance void
            '<Main>b__1_5'(object _) cil managed
    {
      // Code size       1 (0x1)
      .maxstack  8
      IL_0000:  ret
    } // end of method '<>c'::'<Main>b__1_5'
    .method assembly hidebysig instance void
            '<Main>b__1_6'(class [System.Runtime]System.Action`1<string> _) cil managed
    {
      // Code size       1 (0x1)
      .maxstack  8
      IL_0000:  ret
    } // end of method '<>c'::'<Main>b__1_6'
    .method assembly hidebysig instance void
            '<Main>b__1_7'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  newobj     instance void class Pipe`1<int32>::.ctor()
      IL_0005:  castclass  class ISource`1<object>
      IL_000a:  callvirt   instance !0 class ISource`1<object>::Get()
      IL_000f:  pop
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__1_7'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Runtime]System.Func`2<string,object> narrow
    .field public class [System.Runtime]System.Func`2<string,object> bound
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__0'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldarg.0
      IL_0002:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::narrow
      IL_0007:  ldarg.0
      IL_0008:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::bound
      IL_000d:  call       class [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine(class [System.Runtime]System.Delegate,
                                                                                                    class [System.Runtime]System.Delegate)
      IL_0012:  castclass  class [System.Runtime]System.Func`2<string,object>
      IL_0017:  stfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::narrow
      IL_001c:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__0'
  } // end of class '<>c__DisplayClass1_0'
  .method private hidebysig static string
          Describe(object item) cil managed
  {
    // Code size       28 (0x1c)
    .maxstack  8
    IL_0000:  ldstr      "<"
    IL_0005:  ldarg.0
    IL_0006:  brtrue.s   IL_000b
    IL_0008:  ldnull
    IL_0009:  br.s       IL_0011
    IL_000b:  ldarg.0
    IL_000c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0011:  ldstr      ">"
    IL_0016:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_001b:  ret
  } // end of method Program::Describe
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       753 (0x2f1)
    .maxstack  6
    .locals init (class Program/'<>c__DisplayClass1_0' V_0,
             class [System.Runtime]System.Func`2<object,string> V_1,
             class ISource`1<class [System.Runtime]System.IComparable> V_2,
             class ISink`1<string[]> V_3,
             class [System.Runtime]System.Func`1<object> V_4,
             object[] V_5,
             int32 V_6,
             object V_7)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldnull
    IL_0007:  ldftn      string Program::Describe(object)
    IL_000d:  newobj     instance void class [System.Runtime]System.Func`2<object,string>::.ctor(object,
                                                                                           native int)
    IL_0012:  stloc.1
    IL_0013:  ldloc.0
    IL_0014:  ldloc.1
    IL_0015:  stfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::narrow
    IL_001a:  ldloc.0
    IL_001b:  ldnull
    IL_001c:  ldftn      string Program::Describe(object)
    IL_0022:  newobj     instance void class [System.Runtime]System.Func`2<string,object>::.ctor(object,
                                                                                           native int)
    IL_0027:  stfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::bound
    IL_002c:  ldstr      "{0} {1} {2} {3}"
    IL_0031:  ldc.i4.4
    IL_0032:  newarr     [System.Runtime]System.Object
    IL_0037:  dup
    IL_0038:  ldc.i4.0
    IL_0039:  ldloc.0
    IL_003a:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::narrow
    IL_003f:  ldstr      "x"
    IL_0044:  callvirt   instance !1 class [System.Runtime]System.Func`2<string,object>::Invoke(!0)
    IL_0049:  stelem.ref
    IL_004a:  dup
    IL_004b:  ldc.i4.1
    IL_004c:  ldloc.0
    IL_004d:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::narrow
    IL_0052:  ldloc.1
    IL_0053:  ceq
    IL_0055:  box        [System.Runtime]System.Boolean
    IL_005a:  stelem.ref
    IL_005b:  dup
    IL_005c:  ldc.i4.2
    IL_005d:  ldloc.0
    IL_005e:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::narrow
    IL_0063:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0068:  ldloc.0
    IL_0069:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::bound
    IL_006e:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0073:  call       bool [System.Runtime]System.Type::op_Equality(class [System.Runtime]System.Type,
                                                                       class [System.Runtime]System.Type)
    IL_0078:  box        [System.Runtime]System.Boolean
    IL_007d:  stelem.ref
    IL_007e:  dup
    IL_007f:  ldc.i4.3
    IL_0080:  ldloc.0
    IL_0081:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::narrow
    IL_0086:  ldloc.0
    IL_0087:  ldfld      class [System.Runtime]System.Func`2<string,object> Program/'<>c__DisplayClass1_0'::bound
    IL_008c:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0091:  box        [System.Runtime]System.Boolean
    IL_0096:  stelem.ref
    IL_0097:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_009c:  ldstr      "combining needs the exact type"
    IL_00a1:  ldloc.0
    IL_00a2:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__0'()
    IL_00a8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00ad:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_00b2:  ldc.i4.s   9
    IL_00b4:  newarr     [System.Runtime]System.Object
    IL_00b9:  dup
    IL_00ba:  ldc.i4.0
    IL_00bb:  ldsfld     class [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__1_1'
    IL_00c0:  dup
    IL_00c1:  brtrue.s   IL_00da
    IL_00c3:  pop
    IL_00c4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c9:  ldftn      instance string Program/'<>c'::'<Main>b__1_1'()
    IL_00cf:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_00d4:  dup
    IL_00d5:  stsfld     class [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__1_1'
    IL_00da:  stelem.ref
    IL_00db:  dup
    IL_00dc:  ldc.i4.1
    IL_00dd:  ldsfld     class [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__1_2'
    IL_00e2:  dup
    IL_00e3:  brtrue.s   IL_00fc
    IL_00e5:  pop
    IL_00e6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00eb:  ldftn      instance int32 Program/'<>c'::'<Main>b__1_2'()
    IL_00f1:  newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00f6:  dup
    IL_00f7:  stsfld     class [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__1_2'
    IL_00fc:  stelem.ref
    IL_00fd:  dup
    IL_00fe:  ldc.i4.2
    IL_00ff:  ldsfld     class [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__1_3'
    IL_0104:  dup
    IL_0105:  brtrue.s   IL_011e
    IL_0107:  pop
    IL_0108:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010d:  ldftn      instance int32[] Program/'<>c'::'<Main>b__1_3'()
    IL_0113:  newobj     instance void class [System.Runtime]System.Func`1<int32[]>::.ctor(object,
                                                                                     native int)
    IL_0118:  dup
    IL_0119:  stsfld     class [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__1_3'
    IL_011e:  stelem.ref
    IL_011f:  dup
    IL_0120:  ldc.i4.3
    IL_0121:  ldsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Func`1<string>> Program/'<>c'::'<>9__1_4'
    IL_0126:  dup
    IL_0127:  brtrue.s   IL_0140
    IL_0129:  pop
    IL_012a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_012f:  ldftn      instance class [System.Runtime]System.Func`1<string> Program/'<>c'::'<Main>b__1_4'()
    IL_0135:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Runtime]System.Func`1<string>>::.ctor(object,
                                                                                                                   native int)
    IL_013a:  dup
    IL_013b:  stsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Func`1<string>> Program/'<>c'::'<>9__1_4'
    IL_0140:  stelem.ref
    IL_0141:  dup
    IL_0142:  ldc.i4.4
    IL_0143:  ldsfld     class [System.Runtime]System.Action`1<object> Program/'<>c'::'<>9__1_5'
    IL_0148:  dup
    IL_0149:  brtrue.s   IL_0162
    IL_014b:  pop
    IL_014c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0151:  ldftn      instance void Program/'<>c'::'<Main>b__1_5'(object)
    IL_0157:  newobj     instance void class [System.Runtime]System.Action`1<object>::.ctor(object,
                                                                                      native int)
    IL_015c:  dup
    IL_015d:  stsfld     class [System.Runtime]System.Action`1<object> Program/'<>c'::'<>9__1_5'
    IL_0162:  stelem.ref
    IL_0163:  dup
    IL_0164:  ldc.i4.5
    IL_0165:  ldsfld     class [System.Runtime]System.Action`1<class [System.Runtime]System.Action`1<string>> Program/'<>c'::'<>9__1_6'
    IL_016a:  dup
    IL_016b:  brtrue.s   IL_0184
    IL_016d:  pop
    IL_016e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0173:  ldftn      instance void Program/'<>c'::'<Main>b__1_6'(class [System.Runtime]System.Action`1<string>)
    IL_0179:  newobj     instance void class [System.Runtime]System.Action`1<class [System.Runtime]System.Action`1<string>>::.ctor(object,
                                                                                                                       native int)
    IL_017e:  dup
    IL_017f:  stsfld     class [System.Runtime]System.Action`1<class [System.Runtime]System.Action`1<string>> Program/'<>c'::'<>9__1_6'
    IL_0184:  stelem.ref
    IL_0185:  dup
    IL_0186:  ldc.i4.6
    IL_0187:  ldc.i4.0
    IL_0188:  newarr     class [System.Runtime]System.Func`1<string>
    IL_018d:  stelem.ref
    IL_018e:  dup
    IL_018f:  ldc.i4.7
    IL_0190:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<string>::.ctor()
    IL_0195:  stelem.ref
    IL_0196:  dup
    IL_0197:  ldc.i4.8
    IL_0198:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_019d:  stelem.ref
    IL_019e:  stloc.s    V_5
    IL_01a0:  ldc.i4.0
    IL_01a1:  stloc.s    V_6
    IL_01a3:  br         IL_0255
    IL_01a8:  ldloc.s    V_5
    IL_01aa:  ldloc.s    V_6
    IL_01ac:  ldelem.ref
    IL_01ad:  stloc.s    V_7
    IL_01af:  ldstr      "{0} {1} {2} {3} {4} {5} {6} {7}"
    IL_01b4:  ldc.i4.8
    IL_01b5:  newarr     [System.Runtime]System.Object
    IL_01ba:  dup
    IL_01bb:  ldc.i4.0
    IL_01bc:  ldloc.s    V_7
    IL_01be:  isinst     class [System.Runtime]System.Func`1<object>
    IL_01c3:  ldnull
    IL_01c4:  cgt.un
    IL_01c6:  box        [System.Runtime]System.Boolean
    IL_01cb:  stelem.ref
    IL_01cc:  dup
    IL_01cd:  ldc.i4.1
    IL_01ce:  ldloc.s    V_7
    IL_01d0:  isinst     class [System.Runtime]System.Func`1<class [System.Runtime]System.IComparable>
    IL_01d5:  ldnull
    IL_01d6:  cgt.un
    IL_01d8:  box        [System.Runtime]System.Boolean
    IL_01dd:  stelem.ref
    IL_01de:  dup
    IL_01df:  ldc.i4.2
    IL_01e0:  ldloc.s    V_7
    IL_01e2:  isinst     class [System.Runtime]System.Func`1<class [System.Runtime]System.Func`1<object>>
    IL_01e7:  ldnull
    IL_01e8:  cgt.un
    IL_01ea:  box        [System.Runtime]System.Boolean
    IL_01ef:  stelem.ref
    IL_01f0:  dup
    IL_01f1:  ldc.i4.3
    IL_01f2:  ldloc.s    V_7
    IL_01f4:  isinst     class [System.Runtime]System.Action`1<string>
    IL_01f9:  ldnull
    IL_01fa:  cgt.un
    IL_01fc:  box        [System.Runtime]System.Boolean
    IL_0201:  stelem.ref
    IL_0202:  dup
    IL_0203:  ldc.i4.4
    IL_0204:  ldloc.s    V_7
    IL_0206:  isinst     class [System.Runtime]System.Action`1<int32>
    IL_020b:  ldnull
    IL_020c:  cgt.un
    IL_020e:  box        [System.Runtime]System.Boolean
    IL_0213:  stelem.ref
    IL_0214:  dup
    IL_0215:  ldc.i4.5
    IL_0216:  ldloc.s    V_7
    IL_0218:  isinst     class [System.Runtime]System.Action`1<class [System.Runtime]System.Action`1<object>>
    IL_021d:  ldnull
    IL_021e:  cgt.un
    IL_0220:  box        [System.Runtime]System.Boolean
    IL_0225:  stelem.ref
    IL_0226:  dup
    IL_0227:  ldc.i4.6
    IL_0228:  ldloc.s    V_7
    IL_022a:  isinst     class [System.Runtime]System.Collections.Generic.IEnumerable`1<class [System.Runtime]System.Func`1<object>>
    IL_022f:  ldnull
    IL_0230:  cgt.un
    IL_0232:  box        [System.Runtime]System.Boolean
    IL_0237:  stelem.ref
    IL_0238:  dup
    IL_0239:  ldc.i4.7
    IL_023a:  ldloc.s    V_7
    IL_023c:  isinst     class [System.Runtime]System.Collections.Generic.IEnumerable`1<object>
    IL_0241:  ldnull
    IL_0242:  cgt.un
    IL_0244:  box        [System.Runtime]System.Boolean
    IL_0249:  stelem.ref
    IL_024a:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_024f:  ldloc.s    V_6
    IL_0251:  ldc.i4.1
    IL_0252:  add
    IL_0253:  stloc.s    V_6
    IL_0255:  ldloc.s    V_6
    IL_0257:  ldloc.s    V_5
    IL_0259:  ldlen
    IL_025a:  conv.i4
    IL_025b:  blt        IL_01a8
    IL_0260:  newobj     instance void class Pipe`1<string>::.ctor()
    IL_0265:  dup
    IL_0266:  ldstr      "held"
    IL_026b:  stfld      !0 class Pipe`1<string>::Held
    IL_0270:  stloc.2
    IL_0271:  newobj     instance void class Pipe`1<object>::.ctor()
    IL_0276:  stloc.3
    IL_0277:  ldloc.2
    IL_0278:  dup
    IL_0279:  ldvirtftn  instance !0 class ISource`1<class [System.Runtime]System.IComparable>::Get()
    IL_027f:  newobj     instance void class [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0284:  stloc.s    V_4
    IL_0286:  ldstr      "{0} {1} {2}"
    IL_028b:  ldloc.2
    IL_028c:  callvirt   instance !0 class ISource`1<class [System.Runtime]System.IComparable>::Get()
    IL_0291:  ldloc.3
    IL_0292:  ldc.i4.0
    IL_0293:  newarr     [System.Runtime]System.String
    IL_0298:  callvirt   instance string class ISink`1<string[]>::Put(!0)
    IL_029d:  ldloc.s    V_4
    IL_029f:  callvirt   instance !0 class [System.Runtime]System.Func`1<object>::Invoke()
    IL_02a4:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_02a9:  ldstr      "{0}, {1}"
    IL_02ae:  newobj     instance void Both::.ctor()
    IL_02b3:  callvirt   instance !0 class ISource`1<object>::Get()
    IL_02b8:  newobj     instance void Both::.ctor()
    IL_02bd:  callvirt   instance !0 class ISource`1<class [System.Runtime]System.IComparable>::Get()
    IL_02c2:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object)
    IL_02c7:  ldstr      "a value type is invariant"
    IL_02cc:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_7'
    IL_02d1:  dup
    IL_02d2:  brtrue.s   IL_02eb
    IL_02d4:  pop
    IL_02d5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02da:  ldftn      instance void Program/'<>c'::'<Main>b__1_7'()
    IL_02e0:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02e5:  dup
    IL_02e6:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_7'
    IL_02eb:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02f0:  ret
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
