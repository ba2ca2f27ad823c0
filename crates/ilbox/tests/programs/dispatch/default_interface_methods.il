// A class's method beats any default, and among defaults the most specific interface wins.
// Generated from default_interface_methods.cs by regenerate.py.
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
.assembly default_interface_methods
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module default_interface_methods.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class interface private abstract auto ansi beforefieldinit IGreeter
{
  .method public hidebysig newslot specialname virtual
          instance string  get_Name() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "nobody"
    IL_0005:  ret
  } // end of method IGreeter::get_Name
  .method public hidebysig newslot virtual
          instance string  Greet() cil managed
  {
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldstr      "hello, "
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance string IGreeter::get_Name()
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  call       string IGreeter::Frame(string)
    IL_0015:  ret
  } // end of method IGreeter::Greet
  .method public hidebysig newslot virtual
          instance string  Wrap<T>(!!T 'value') cil managed
  {
    // Code size       37 (0x25)
    .maxstack  2
    .locals init (!!T V_0)
    IL_0000:  ldstr      "default "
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
  } // end of method IGreeter::Wrap
  .method public hidebysig instance string
          Twice() cil managed
  {
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance string IGreeter::Greet()
    IL_0006:  ldarg.0
    IL_0007:  callvirt   instance string IGreeter::Greet()
    IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0011:  ret
  } // end of method IGreeter::Twice
  .method private hidebysig static string
          Frame(string text) cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldstr      "["
    IL_0005:  ldarg.0
    IL_0006:  ldstr      "]"
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0010:  ret
  } // end of method IGreeter::Frame
  .property instance string Name()
  {
    .get instance string IGreeter::get_Name()
  } // end of property IGreeter::Name
} // end of class IGreeter
.class interface private abstract auto ansi beforefieldinit ILoud
       implements IGreeter
{
  .method private hidebysig virtual final
          instance string  IGreeter.Greet() cil managed
  {
    .override IGreeter::Greet
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldstr      "HELLO, "
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance string IGreeter::get_Name()
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  ret
  } // end of method ILoud::IGreeter.Greet
  .method private hidebysig virtual final
          instance string  IGreeter.Wrap<T>(!!T 'value') cil managed
  {
    .override IGreeter::Wrap
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldstr      "loud "
    IL_0005:  ldtoken    !!T
    IL_000a:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0014:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0019:  ret
  } // end of method ILoud::IGreeter.Wrap
} // end of class ILoud
.class interface private abstract auto ansi beforefieldinit IQuiet
       implements IGreeter
{
  .method private hidebysig virtual final
          instance string  IGreeter.Greet() cil managed
  {
    .override IGreeter::Greet
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "psst"
    IL_0005:  ret
  } // end of method IQuiet::IGreeter.Greet
} // end of class IQuiet
.class interface private abstract auto ansi beforefieldinit IModerate
       implements ILoud,
                  IGreeter,
                  IQuiet
{
  .method private hidebysig virtual final
          instance string  IGreeter.Greet() cil managed
  {
    .override IGreeter::Greet
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "good day"
    IL_0005:  ret
  } // end of method IModerate::IGreeter.Greet
} // end of class IModerate
.class interface private abstract auto ansi beforefieldinit IUndecided
       implements ILoud,
                  IGreeter
{
  .method private hidebysig abstract virtual final
          instance string  IGreeter.Greet() cil managed
  {
    .override IGreeter::Greet
  } // end of method IUndecided::IGreeter.Greet
} // end of class IUndecided
.class private auto ansi beforefieldinit Plain
       extends [System.Runtime]System.Object
       implements IGreeter
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Plain::.ctor
} // end of class Plain
.class private auto ansi beforefieldinit Loud
       extends [System.Runtime]System.Object
       implements ILoud,
                  IGreeter
{
  .method public hidebysig newslot specialname virtual final
          instance string  get_Name() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "loud"
    IL_0005:  ret
  } // end of method Loud::get_Name
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Loud::.ctor
  .property instance string Name()
  {
    .get instance string Loud::get_Name()
  } // end of property Loud::Name
} // end of class Loud
.class private auto ansi beforefieldinit Diamond
       extends [System.Runtime]System.Object
       implements IQuiet,
                  IGreeter,
                  IModerate,
                  ILoud
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Diamond::.ctor
} // end of class Diamond
.class private auto ansi beforefieldinit Decided
       extends [System.Runtime]System.Object
       implements IUndecided,
                  ILoud,
                  IGreeter
{
  .method public hidebysig newslot virtual final
          instance string  Greet() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "decided"
    IL_0005:  ret
  } // end of method Decided::Greet
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Decided::.ctor
} // end of class Decided
.class private auto ansi beforefieldinit Unlisted
       extends Plain
{
  .method public hidebysig instance string
          Greet() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "unlisted"
    IL_0005:  ret
  } // end of method Unlisted::Greet
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Plain::.ctor()
    IL_0006:  ret
  } // end of method Unlisted::.ctor
} // end of class Unlisted
.class private auto ansi beforefieldinit Listed
       extends Plain
       implements IGreeter
{
  .method public hidebysig newslot virtual
          instance string  Greet() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "listed"
    IL_0005:  ret
  } // end of method Listed::Greet
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Plain::.ctor()
    IL_0006:  ret
  } // end of method Listed::.ctor
} // end of class Listed
.class private auto ansi beforefieldinit ListedThenLoud
       extends Listed
       implements ILoud,
                  IGreeter
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Listed::.ctor()
    IL_0006:  ret
  } // end of method ListedThenLoud::.ctor
} // end of class ListedThenLoud
.class private auto ansi beforefieldinit PlainThenQuiet
       extends Plain
       implements IQuiet,
                  IGreeter
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Plain::.ctor()
    IL_0006:  ret
  } // end of method PlainThenQuiet::.ctor
} // end of class PlainThenQuiet
.class private sequential ansi sealed beforefieldinit Value
       extends [System.Runtime]System.ValueType
       implements ILoud,
                  IGreeter
{
  .pack 0
  .size 1
  .method public hidebysig newslot specialname virtual final
          instance string  get_Name() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "a struct"
    IL_0005:  ret
  } // end of method Value::get_Name
  .property instance string Name()
  {
    .get instance string Value::get_Name()
  } // end of property Value::Name
} // end of class Value
.class interface private abstract auto ansi beforefieldinit IHolder`1<+ T>
{
  .method public hidebysig newslot virtual
          instance string  Holds() cil managed
  {
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldstr      "holds "
    IL_0005:  ldtoken    !T
    IL_000a:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0014:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0019:  ret
  } // end of method IHolder`1::Holds
} // end of class IHolder`1
.class interface private abstract auto ansi beforefieldinit IArrayHolder`1<T>
       implements class IHolder`1<!T[]>
{
  .method private hidebysig virtual final
          instance string  'IHolder<T[]>.Holds'() cil managed
  {
    .override  method instance string class IHolder`1<!T[]>::Holds()
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldstr      "holds many "
    IL_0005:  ldtoken    !T
    IL_000a:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0014:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0019:  ret
  } // end of method IArrayHolder`1::'IHolder<T[]>.Holds'
} // end of class IArrayHolder`1
.class private auto ansi beforefieldinit Holder
       extends [System.Runtime]System.Object
       implements class IHolder`1<int32>,
                  class IHolder`1<string>,
                  class IArrayHolder`1<int64>,
                  class IHolder`1<int64[]>
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Holder::.ctor
} // end of class Holder
.class private auto ansi beforefieldinit TextHolder
       extends [System.Runtime]System.Object
       implements class IHolder`1<string>
{
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method TextHolder::.ctor
} // end of class TextHolder
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       232 (0xe8)
    .maxstack  6
    .locals init (class Holder V_0,
             class Value V_1,
             class IGreeter[] V_2,
             int32 V_3,
             class IGreeter V_4)
    IL_0000:  ldc.i4.s   9
    IL_0002:  newarr     IGreeter
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  newobj     instance void Plain::.ctor()
    IL_000e:  stelem.ref
    IL_000f:  dup
    IL_0010:  ldc.i4.1
    IL_0011:  newobj     instance void Loud::.ctor()
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.2
    IL_0019:  newobj     instance void Diamond::.ctor()
    IL_001e:  stelem.ref
    IL_001f:  dup
    IL_0020:  ldc.i4.3
    IL_0021:  newobj     instance void Decided::.ctor()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.4
    IL_0029:  newobj     instance void Unlisted::.ctor()
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.5
    IL_0031:  newobj     instance void Listed::.ctor()
    IL_0036:  stelem.ref
    IL_0037:  dup
    IL_0038:  ldc.i4.6
    IL_0039:  newobj     instance void ListedThenLoud::.ctor()
    IL_003e:  stelem.ref
    IL_003f:  dup
    IL_0040:  ldc.i4.7
    IL_0041:  newobj     instance void PlainThenQuiet::.ctor()
    IL_0046:  stelem.ref
    IL_0047:  dup
    IL_0048:  ldc.i4.8
    IL_0049:  ldloca.s   V_1
    IL_004b:  initobj    Value
    IL_0051:  ldloc.1
    IL_0052:  box        Value
    IL_0057:  stelem.ref
    IL_0058:  stloc.2
    IL_0059:  ldc.i4.0
    IL_005a:  stloc.3
    IL_005b:  br.s       IL_00b0
    IL_005d:  ldloc.2
    IL_005e:  ldloc.3
    IL_005f:  ldelem.ref
    IL_0060:  stloc.s    V_4
    IL_0062:  ldstr      "{0}: {1} | {2} | {3}"
    IL_0067:  ldc.i4.4
    IL_0068:  newarr     [System.Runtime]System.Object
    IL_006d:  dup
    IL_006e:  ldc.i4.0
    IL_006f:  ldloc.s    V_4
    IL_0071:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0076:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_007b:  stelem.ref
    IL_007c:  dup
    IL_007d:  ldc.i4.1
    IL_007e:  ldloc.s    V_4
    IL_0080:  callvirt   instance string IGreeter::Twice()
    IL_0085:  stelem.ref
    IL_0086:  dup
    IL_0087:  ldc.i4.2
    IL_0088:  ldloc.s    V_4
    IL_008a:  ldc.i4.5
    IL_008b:  callvirt   instance string IGreeter::Wrap<int32>(!!0)
    IL_0090:  stelem.ref
    IL_0091:  dup
    IL_0092:  ldc.i4.3
    IL_0093:  ldloc.s    V_4
    IL_0095:  dup
    IL_0096:  ldvirtftn  instance string IGreeter::Greet()
    IL_009c:  newobj     instance void class [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_00a1:  callvirt   instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
    IL_00a6:  stelem.ref
    IL_00a7:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_00ac:  ldloc.3
    IL_00ad:  ldc.i4.1
    IL_00ae:  add
    IL_00af:  stloc.3
    IL_00b0:  ldloc.3
    IL_00b1:  ldloc.2
    IL_00b2:  ldlen
    IL_00b3:  conv.i4
    IL_00b4:  blt.s      IL_005d
    IL_00b6:  newobj     instance void Holder::.ctor()
    IL_00bb:  stloc.0
    IL_00bc:  ldstr      "{0}, {1}, {2}"
    IL_00c1:  ldloc.0
    IL_00c2:  callvirt   instance string class IHolder`1<int32>::Holds()
    IL_00c7:  ldloc.0
    IL_00c8:  callvirt   instance string class IHolder`1<string>::Holds()
    IL_00cd:  ldloc.0
    IL_00ce:  callvirt   instance string class IHolder`1<int64[]>::Holds()
    IL_00d3:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_00d8:  newobj     instance void TextHolder::.ctor()
    IL_00dd:  callvirt   instance string class IHolder`1<object>::Holds()
    IL_00e2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00e7:  ret
  } // end of method Program::Main
} // end of class Program
