// A generic virtual method is chosen by the object's class, then specialised by the call's types.
// Generated from generic_virtual_methods.cs by regenerate.py.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly generic_virtual_methods
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module generic_virtual_methods.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class interface private abstract auto ansi beforefieldinit IMapper
{
  .method public hidebysig newslot abstract virtual
          instance !!U  Map<T,U>(!!T 'value',
                                 class [System.Runtime]System.Func`2<!!T,!!U> map) cil managed
  {
  } // end of method IMapper::Map
} // end of class IMapper
.class private abstract auto ansi beforefieldinit Base
       extends [System.Runtime]System.Object
       implements IMapper
{
  .method public hidebysig newslot virtual
          instance string  Name<T>() cil managed
  {
    // Code size       31 (0x1f)
    .maxstack  8
    IL_0000:  ldstr      "Base<"
    IL_0005:  ldtoken    !!T
    IL_000a:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0014:  ldstr      ">"
    IL_0019:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_001e:  ret
  } // end of method Base::Name
  .method public hidebysig newslot abstract virtual
          instance !!T  Pick<T>(!!T first,
                                !!T second) cil managed
  {
  } // end of method Base::Pick
  .method public hidebysig newslot virtual
          instance !!U  Map<T,U>(!!T 'value',
                                 class [System.Runtime]System.Func`2<!!T,!!U> map) cil managed
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.2
    IL_0001:  ldarg.1
    IL_0002:  callvirt   instance !1 class [System.Runtime]System.Func`2<!!T,!!U>::Invoke(!0)
    IL_0007:  ret
  } // end of method Base::Map
  .method public hidebysig newslot virtual
          instance string  Nest<T>(int32 depth) cil managed
  {
    // Code size       29 (0x1d)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_000d
    IL_0003:  ldarg.0
    IL_0004:  ldarg.1
    IL_0005:  ldc.i4.1
    IL_0006:  sub
    IL_0007:  callvirt   instance string Base::Nest<class [System.Collections]System.Collections.Generic.List`1<!!0>>(int32)
    IL_000c:  ret
    IL_000d:  ldtoken    !!T
    IL_0012:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0017:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001c:  ret
  } // end of method Base::Nest
  .method family hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Base::.ctor
} // end of class Base
.class private auto ansi beforefieldinit Middle`1<S>
       extends Base
{
  .method public hidebysig virtual instance string
          Name<T>() cil managed
  {
    // Code size       81 (0x51)
    .maxstack  4
    IL_0000:  ldc.i4.6
    IL_0001:  newarr     [System.Runtime]System.String
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldstr      "Middle<"
    IL_000d:  stelem.ref
    IL_000e:  dup
    IL_000f:  ldc.i4.1
    IL_0010:  ldtoken    !S
    IL_0015:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_001a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_001f:  stelem.ref
    IL_0020:  dup
    IL_0021:  ldc.i4.2
    IL_0022:  ldstr      ","
    IL_0027:  stelem.ref
    IL_0028:  dup
    IL_0029:  ldc.i4.3
    IL_002a:  ldtoken    !!T
    IL_002f:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0034:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0039:  stelem.ref
    IL_003a:  dup
    IL_003b:  ldc.i4.4
    IL_003c:  ldstr      "> on "
    IL_0041:  stelem.ref
    IL_0042:  dup
    IL_0043:  ldc.i4.5
    IL_0044:  ldarg.0
    IL_0045:  call       instance string Base::Name<!!0[]>()
    IL_004a:  stelem.ref
    IL_004b:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0050:  ret
  } // end of method Middle`1::Name
  .method public hidebysig virtual instance !!T
          Pick<T>(!!T first,
                  !!T second) cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ret
  } // end of method Middle`1::Pick
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Base::.ctor()
    IL_0006:  ret
  } // end of method Middle`1::.ctor
} // end of class Middle`1
.class private auto ansi beforefieldinit Leaf
       extends class Middle`1<int64>
{
  .method public hidebysig virtual final
          instance !!T  Pick<T>(!!T first,
                                !!T second) cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldarg.2
    IL_0001:  ret
  } // end of method Leaf::Pick
  .method public hidebysig virtual instance !!U
          Map<T,U>(!!T 'value',
                   class [System.Runtime]System.Func`2<!!T,!!U> map) cil managed
  {
    // Code size       10 (0xa)
    .maxstack  1
    .locals init (!!U V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    !!U
    IL_0008:  ldloc.0
    IL_0009:  ret
  } // end of method Leaf::Map
  .method public hidebysig virtual instance string
          Nest<T>(int32 depth) cil managed
  {
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldstr      "."
    IL_0005:  ldarg.0
    IL_0006:  ldarg.1
    IL_0007:  call       instance string Base::Nest<!!0>(int32)
    IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0011:  ret
  } // end of method Leaf::Nest
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void class Middle`1<int64>::.ctor()
    IL_0006:  ret
  } // end of method Leaf::.ctor
} // end of class Leaf
.class private auto ansi beforefieldinit Hider
       extends class Middle`1<string>
       implements IMapper
{
  .method public hidebysig newslot virtual
          instance string  Name<T>() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "Hider"
    IL_0005:  ret
  } // end of method Hider::Name
  .method private hidebysig newslot virtual final
          instance !!U  IMapper.Map<T,U>(!!T 'value',
                                         class [System.Runtime]System.Func`2<!!T,!!U> map) cil managed
  {
    .override IMapper::Map
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldarg.2
    IL_0001:  ldarg.1
    IL_0002:  callvirt   instance !1 class [System.Runtime]System.Func`2<!!T,!!U>::Invoke(!0)
    IL_0007:  pop
    IL_0008:  ldarg.2
    IL_0009:  ldarg.1
    IL_000a:  callvirt   instance !1 class [System.Runtime]System.Func`2<!!T,!!U>::Invoke(!0)
    IL_000f:  ret
  } // end of method Hider::IMapper.Map
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void class Middle`1<string>::.ctor()
    IL_0006:  ret
  } // end of method Hider::.ctor
} // end of class Hider
.class private sequential ansi sealed beforefieldinit Counting
       extends [System.Runtime]System.ValueType
       implements IMapper
{
  .field public int32 Calls
  .method public hidebysig newslot virtual final
          instance !!U  Map<T,U>(!!T 'value',
                                 class [System.Runtime]System.Func`2<!!T,!!U> map) cil managed
  {
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Counting::Calls
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stfld      int32 Counting::Calls
    IL_000e:  ldarg.2
    IL_000f:  ldarg.1
    IL_0010:  callvirt   instance !1 class [System.Runtime]System.Func`2<!!T,!!U>::Invoke(!0)
    IL_0015:  ret
  } // end of method Counting::Map
} // end of class Counting
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Func`2<int32,float64> '<>9__0_0'
    .field public static class [System.Runtime]System.Func`2<char,valuetype [System.Runtime]System.ValueTuple`2<char,char>> '<>9__0_1'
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
    .method assembly hidebysig instance float64
            '<Main>b__0_0'(int32 n) cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.r8
      IL_0002:  ldc.r8     0.25
      IL_000b:  mul
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__0_0'
    .method assembly hidebysig instance valuetype [System.Runtime]System.ValueTuple`2<char,char>
            '<Main>b__0_1'(char c) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.1
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<char,char>::.ctor(!0,
                                                                                               !1)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__0_1'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32 calls
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor
    .method assembly hidebysig instance int32
            '<Main>b__2'(string text) cil managed
    {
      // Code size       25 (0x19)
      .maxstack  4
      .locals init (int32 V_0)
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32 Program/'<>c__DisplayClass0_0'::calls
      IL_000c:  stloc.0
      IL_000d:  ldarg.0
      IL_000e:  ldloc.0
      IL_000f:  ldc.i4.1
      IL_0010:  add
      IL_0011:  stfld      int32 Program/'<>c__DisplayClass0_0'::calls
      IL_0016:  ldloc.0
      IL_0017:  add
      IL_0018:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__2'
  } // end of class '<>c__DisplayClass0_0'
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       434 (0x1b2)
    .maxstack  9
    .locals init (class IMapper V_0,
             class Base[] V_1,
             int32 V_2,
             class Base V_3,
             class Program/'<>c__DisplayClass0_0' V_4,
             valuetype [System.Runtime]System.Nullable`1<int32> V_5,
             class Counting V_6)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     Base
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  newobj     instance void class Middle`1<uint8>::.ctor()
    IL_000d:  stelem.ref
    IL_000e:  dup
    IL_000f:  ldc.i4.1
    IL_0010:  newobj     instance void Leaf::.ctor()
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.2
    IL_0018:  newobj     instance void Hider::.ctor()
    IL_001d:  stelem.ref
    IL_001e:  stloc.1
    IL_001f:  ldc.i4.0
    IL_0020:  stloc.2
    IL_0021:  br         IL_0118
    IL_0026:  ldloc.1
    IL_0027:  ldloc.2
    IL_0028:  ldelem.ref
    IL_0029:  stloc.3
    IL_002a:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_002f:  stloc.s    V_4
    IL_0031:  ldloc.s    V_4
    IL_0033:  ldc.i4.0
    IL_0034:  stfld      int32 Program/'<>c__DisplayClass0_0'::calls
    IL_0039:  ldstr      "{0} | {1}"
    IL_003e:  ldloc.3
    IL_003f:  callvirt   instance string Base::Name<int32>()
    IL_0044:  ldloc.3
    IL_0045:  dup
    IL_0046:  ldvirtftn  instance string Base::Name<string>()
    IL_004c:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0051:  callvirt   instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    IL_0056:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object)
    IL_005b:  ldstr      "  {0} {1} {2} {3}"
    IL_0060:  ldc.i4.4
    IL_0061:  newarr     [System.Runtime]System.Object
    IL_0066:  dup
    IL_0067:  ldc.i4.0
    IL_0068:  ldloc.3
    IL_0069:  ldc.r8     1.5
    IL_0072:  ldc.r8     2.5
    IL_007b:  callvirt   instance !!0 Base::Pick<float64>(!!0,
                                                          !!0)
    IL_0080:  box        [System.Runtime]System.Double
    IL_0085:  stelem.ref
    IL_0086:  dup
    IL_0087:  ldc.i4.1
    IL_0088:  ldloc.3
    IL_0089:  ldstr      "a"
    IL_008e:  ldstr      "b"
    IL_0093:  callvirt   instance !!0 Base::Pick<string>(!!0,
                                                         !!0)
    IL_0098:  stelem.ref
    IL_0099:  dup
    IL_009a:  ldc.i4.2
    IL_009b:  ldloc.3
    IL_009c:  ldc.i4.1
    IL_009d:  conv.i8
    IL_009e:  ldstr      "x"
    IL_00a3:  ldc.i4.2
    IL_00a4:  conv.i8
    IL_00a5:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`3<int64,string,int64>::.ctor(!0,
                                                                                                      !1,
                                                                                                      !2)
    IL_00aa:  ldc.i4.3
    IL_00ab:  conv.i8
    IL_00ac:  ldstr      "y"
    IL_00b1:  ldc.i4.4
    IL_00b2:  conv.i8
    IL_00b3:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`3<int64,string,int64>::.ctor(!0,
                                                                                                      !1,
                                                                                                      !2)
    IL_00b8:  callvirt   instance !!0 Base::Pick<valuetype [System.Runtime]System.ValueTuple`3<int64,string,int64>>(!!0,
                                                                                                          !!0)
    IL_00bd:  box        valuetype [System.Runtime]System.ValueTuple`3<int64,string,int64>
    IL_00c2:  stelem.ref
    IL_00c3:  dup
    IL_00c4:  ldc.i4.3
    IL_00c5:  ldloc.3
    IL_00c6:  ldloca.s   V_5
    IL_00c8:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
    IL_00ce:  ldloc.s    V_5
    IL_00d0:  ldc.i4.1
    IL_00d1:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_00d6:  callvirt   instance !!0 Base::Pick<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0,
                                                                                           !!0)
    IL_00db:  box        valuetype [System.Runtime]System.Nullable`1<int32>
    IL_00e0:  stelem.ref
    IL_00e1:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_00e6:  ldstr      "  {0} {1}"
    IL_00eb:  ldloc.3
    IL_00ec:  ldstr      "four"
    IL_00f1:  ldloc.s    V_4
    IL_00f3:  ldftn      instance int32 Program/'<>c__DisplayClass0_0'::'<Main>b__2'(string)
    IL_00f9:  newobj     instance void class [System.Runtime]System.Func`2<string,int32>::.ctor(object,
                                                                                          native int)
    IL_00fe:  callvirt   instance !!1 IMapper::Map<string,int32>(!!0,
                                                                 class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0103:  box        [System.Runtime]System.Int32
    IL_0108:  ldloc.3
    IL_0109:  ldc.i4.2
    IL_010a:  callvirt   instance string Base::Nest<int32>(int32)
    IL_010f:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object)
    IL_0114:  ldloc.2
    IL_0115:  ldc.i4.1
    IL_0116:  add
    IL_0117:  stloc.2
    IL_0118:  ldloc.2
    IL_0119:  ldloc.1
    IL_011a:  ldlen
    IL_011b:  conv.i4
    IL_011c:  blt        IL_0026
    IL_0121:  newobj     instance void Hider::.ctor()
    IL_0126:  callvirt   instance string Hider::Name<int32>()
    IL_012b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0130:  ldloca.s   V_6
    IL_0132:  initobj    Counting
    IL_0138:  ldloc.s    V_6
    IL_013a:  box        Counting
    IL_013f:  stloc.0
    IL_0140:  ldstr      "{0} {1} {2}"
    IL_0145:  ldloc.0
    IL_0146:  ldc.i4.2
    IL_0147:  ldsfld     class [System.Runtime]System.Func`2<int32,float64> Program/'<>c'::'<>9__0_0'
    IL_014c:  dup
    IL_014d:  brtrue.s   IL_0166
    IL_014f:  pop
    IL_0150:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0155:  ldftn      instance float64 Program/'<>c'::'<Main>b__0_0'(int32)
    IL_015b:  newobj     instance void class [System.Runtime]System.Func`2<int32,float64>::.ctor(object,
                                                                                           native int)
    IL_0160:  dup
    IL_0161:  stsfld     class [System.Runtime]System.Func`2<int32,float64> Program/'<>c'::'<>9__0_0'
    IL_0166:  callvirt   instance !!1 IMapper::Map<int32,float64>(!!0,
                                                                  class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_016b:  box        [System.Runtime]System.Double
    IL_0170:  ldloc.0
    IL_0171:  ldc.i4.s   99
    IL_0173:  ldsfld     class [System.Runtime]System.Func`2<char,valuetype [System.Runtime]System.ValueTuple`2<char,char>> Program/'<>c'::'<>9__0_1'
    IL_0178:  dup
    IL_0179:  brtrue.s   IL_0192
    IL_017b:  pop
    IL_017c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0181:  ldftn      instance valuetype [System.Runtime]System.ValueTuple`2<char,char> Program/'<>c'::'<Main>b__0_1'(char)
    IL_0187:  newobj     instance void class [System.Runtime]System.Func`2<char,valuetype [System.Runtime]System.ValueTuple`2<char,char>>::.ctor(object,
                                                                                                                                 native int)
    IL_018c:  dup
    IL_018d:  stsfld     class [System.Runtime]System.Func`2<char,valuetype [System.Runtime]System.ValueTuple`2<char,char>> Program/'<>c'::'<>9__0_1'
    IL_0192:  callvirt   instance !!1 IMapper::Map<char,valuetype [System.Runtime]System.ValueTuple`2<char,char>>(!!0,
                                                                                                        class [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0197:  box        valuetype [System.Runtime]System.ValueTuple`2<char,char>
    IL_019c:  ldloc.0
    IL_019d:  unbox      Counting
    IL_01a2:  ldfld      int32 Counting::Calls
    IL_01a7:  box        [System.Runtime]System.Int32
    IL_01ac:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_01b1:  ret
  } // end of method Program::Main
} // end of class Program
