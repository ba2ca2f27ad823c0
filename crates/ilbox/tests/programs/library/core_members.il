
// Metadata version: v4.0.30319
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
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly core_members
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module core_members.dll
// MVID: {CDE26D9D-57AE-4A7D-821F-94E7717BB316}
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Check
       extends [System.Runtime]System.Object
{
  .field public static object Sink
  .method public hidebysig static void  Show([System.Runtime]System.Func`1<object> question) cil managed
  {
    // Code size       78 (0x4e)
    .maxstack  3
    .locals init (object V_0,
             [System.Runtime]System.Array V_1,
             [System.Runtime]System.Exception V_2)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  isinst     [System.Runtime]System.Array
      IL_000d:  stloc.1
      IL_000e:  ldloc.1
      IL_000f:  brtrue.s   IL_001d

      IL_0011:  ldloc.0
      IL_0012:  dup
      IL_0013:  brtrue.s   IL_0023

      IL_0015:  pop
      IL_0016:  ldstr      "null"
      IL_001b:  br.s       IL_0023

      IL_001d:  ldloc.1
      IL_001e:  call       string Check::Describe([System.Runtime]System.Array)
      IL_0023:  call       void [System.Console]System.Console::WriteLine(object)
      IL_0028:  leave.s    IL_004d

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_002a:  stloc.2
      IL_002b:  ldloc.2
      IL_002c:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0031:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0036:  ldstr      ": "
      IL_003b:  ldloc.2
      IL_003c:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0041:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0046:  call       void [System.Console]System.Console::WriteLine(string)
      IL_004b:  leave.s    IL_004d

    }  // end handler
    IL_004d:  ret
  } // end of method Check::Show

  .method private hidebysig static string 
          Describe([System.Runtime]System.Array parts) cil managed
  {
    // Code size       80 (0x50)
    .maxstack  4
    .locals init (string V_0,
             [System.Runtime]System.Collections.IEnumerator V_1,
             object V_2,
             [System.Runtime]System.IDisposable V_3)
    IL_0000:  ldstr      ""
    IL_0005:  stloc.0
    IL_0006:  ldarg.0
    IL_0007:  callvirt   instance [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Array::GetEnumerator()
    IL_000c:  stloc.1
    .try
    {
      IL_000d:  br.s       IL_0033

      IL_000f:  ldloc.1
      IL_0010:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
      IL_0015:  stloc.2
      IL_0016:  ldloc.0
      IL_0017:  ldstr      "["
      IL_001c:  ldloc.2
      IL_001d:  brtrue.s   IL_0022

      IL_001f:  ldnull
      IL_0020:  br.s       IL_0028

      IL_0022:  ldloc.2
      IL_0023:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0028:  ldstr      "]"
      IL_002d:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_0032:  stloc.0
      IL_0033:  ldloc.1
      IL_0034:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_0039:  brtrue.s   IL_000f

      IL_003b:  leave.s    IL_004e

    }  // end .try
    finally
    {
      IL_003d:  ldloc.1
      IL_003e:  isinst     [System.Runtime]System.IDisposable
      IL_0043:  stloc.3
      IL_0044:  ldloc.3
      IL_0045:  brfalse.s  IL_004d

      IL_0047:  ldloc.3
      IL_0048:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_004d:  endfinally
    }  // end handler
    IL_004e:  ldloc.0
    IL_004f:  ret
  } // end of method Check::Describe

  .method public hidebysig static void  Cost(string what,
                                             [System.Runtime]System.Func`1<object> work) cil managed
  {
    // Code size       60 (0x3c)
    .maxstack  3
    .locals init (int64 V_0,
             int64 V_1)
    IL_0000:  ldarg.1
    IL_0001:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
    IL_0006:  stsfld     object Check::Sink
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  ldarg.1
    IL_0012:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
    IL_0017:  stsfld     object Check::Sink
    IL_001c:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0021:  ldloc.0
    IL_0022:  sub
    IL_0023:  stloc.1
    IL_0024:  ldarg.0
    IL_0025:  ldstr      ": "
    IL_002a:  ldloca.s   V_1
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0036:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003b:  ret
  } // end of method Check::Cost

} // end of class Check

.class private auto ansi sealed Access
       extends [System.Runtime]System.Enum
{
  .custom instance void [System.Runtime]System.FlagsAttribute::.ctor() = ( 01 00 00 00 ) 
  .field public specialname rtspecialname uint8 value__
  .field public static literal class Access None = uint8(0x00)
  .field public static literal class Access Read = uint8(0x01)
  .field public static literal class Access Write = uint8(0x02)
  .field public static literal class Access Both = uint8(0x03)
  .field public static literal class Access Own = uint8(0x80)
} // end of class Access

.class private auto ansi sealed Signed
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int8 value__
  .field public static literal class Signed Low = int8(0xFF)
  .field public static literal class Signed Zero = int8(0x00)
  .field public static literal class Signed One = int8(0x01)
} // end of class Signed

.class private auto ansi sealed Wide
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint64 value__
  .field public static literal class Wide Top = uint64(0xFFFFFFFFFFFFFFFF)
} // end of class Wide

.class private sequential ansi sealed beforefieldinit Pair
       extends [System.Runtime]System.ValueType
{
  .field public int32 A
  .field public string B
} // end of class Pair

.class private sequential ansi sealed beforefieldinit Real
       extends [System.Runtime]System.ValueType
{
  .field public float64 X
} // end of class Real

.class private auto ansi beforefieldinit Thrower
       extends [System.Runtime]System.Object
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldstr      "no"
    IL_000b:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
    IL_0010:  throw
  } // end of method Thrower::.ctor

} // end of class Thrower

.class private auto ansi Broken
       extends [System.Runtime]System.Object
{
  .field public static int32 X
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
    IL_0005:  throw
  } // end of method Broken::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Broken::.ctor

} // end of class Broken

.class private auto ansi beforefieldinit Calls
       extends [System.Runtime]System.Object
{
  .field public static string Log
  .method public hidebysig static void  A() cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldsfld     string Calls::Log
    IL_0005:  ldstr      "a"
    IL_000a:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000f:  stsfld     string Calls::Log
    IL_0014:  ret
  } // end of method Calls::A

  .method public hidebysig static void  B() cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldsfld     string Calls::Log
    IL_0005:  ldstr      "b"
    IL_000a:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000f:  stsfld     string Calls::Log
    IL_0014:  ret
  } // end of method Calls::B

  .method public hidebysig static string 
          Run([System.Runtime]System.Action f) cil managed
  {
    // Code size       25 (0x19)
    .maxstack  8
    IL_0000:  ldstr      ""
    IL_0005:  stsfld     string Calls::Log
    IL_000a:  ldarg.0
    IL_000b:  brfalse.s  IL_0013

    IL_000d:  ldarg.0
    IL_000e:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0013:  ldsfld     string Calls::Log
    IL_0018:  ret
  } // end of method Calls::Run

  .method public hidebysig static !!T  New<.ctor T>() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<!!0>()
    IL_0005:  ret
  } // end of method Calls::New

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Calls::.ctor

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      ""
    IL_0005:  stsfld     string Calls::Log
    IL_000a:  ret
  } // end of method Calls::.cctor

} // end of class Calls

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_14'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_15'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_16'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_17'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_18'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_19'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_20'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_21'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_22'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_23'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_24'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_25'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_26'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_27'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_28'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_29'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_30'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_31'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_32'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_33'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_34'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_35'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_36'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_37'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_38'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_39'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_40'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_41'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_42'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_43'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_44'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_45'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_46'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_47'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_48'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_49'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_50'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_51'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_52'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_53'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_54'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_55'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_56'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_57'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_58'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_59'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_60'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_61'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_62'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_63'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_64'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_65'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_66'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_67'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_68'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_69'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_70'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_71'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_72'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_73'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_74'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_75'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_76'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_77'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_78'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_79'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_80'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_81'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_82'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_83'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_84'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_85'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_86'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_87'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__0_151'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_105'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_106'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_107'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_108'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_109'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_110'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_111'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_112'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_113'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_114'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_115'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_116'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_117'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_118'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_119'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_120'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_121'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_122'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_123'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_124'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_125'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_126'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_127'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_128'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_129'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_130'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_131'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_132'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_133'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_134'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_135'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_136'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_137'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_138'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__0_152'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_140'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_141'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_142'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_143'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_144'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_145'
    .field public static [System.Runtime]System.Func`1<string> '<>9__0_153'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_146'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_149'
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

    .method assembly hidebysig instance object 
            '<Main>b__0_0'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldc.i4     0x83
      IL_0005:  box        Access
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_0'

    .method assembly hidebysig instance object 
            '<Main>b__0_1'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  box        Access
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__0_1'

    .method assembly hidebysig instance object 
            '<Main>b__0_2'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldc.i4     0x83
      IL_0005:  box        Access
      IL_000a:  ldstr      "X"
      IL_000f:  call       instance string [System.Runtime]System.Enum::ToString(string)
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_2'

    .method assembly hidebysig instance object 
            '<Main>b__0_3'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  box        Access
      IL_0006:  ldstr      "D"
      IL_000b:  call       instance string [System.Runtime]System.Enum::ToString(string)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_3'

    .method assembly hidebysig instance object 
            '<Main>b__0_4'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  box        Signed
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__0_4'

    .method assembly hidebysig instance object 
            '<Main>b__0_5'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.s   -5
      IL_0002:  box        Signed
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__0_5'

    .method assembly hidebysig instance object 
            '<Main>b__0_6'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  box        Signed
      IL_0006:  ldstr      "x"
      IL_000b:  call       instance string [System.Runtime]System.Enum::ToString(string)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_6'

    .method assembly hidebysig instance object 
            '<Main>b__0_7'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  conv.i8
      IL_0002:  box        Wide
      IL_0007:  ldstr      "D"
      IL_000c:  call       instance string [System.Runtime]System.Enum::ToString(string)
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__0_7'

    .method assembly hidebysig instance object 
            '<Main>b__0_8'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  conv.i8
      IL_0002:  box        Wide
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__0_8'

    .method assembly hidebysig instance object 
            '<Main>b__0_9'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        Signed
      IL_0006:  ldstr      "Q"
      IL_000b:  call       instance string [System.Runtime]System.Enum::ToString(string)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_9'

    .method assembly hidebysig instance object 
            '<Main>b__0_10'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldstr      "{0:D} {0,6} {1:F}"
      IL_0005:  ldc.i4     0x80
      IL_000a:  box        Access
      IL_000f:  ldc.i4.1
      IL_0010:  box        Signed
      IL_0015:  call       string [System.Runtime]System.String::Format(string,
                                                                        object,
                                                                        object)
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__0_10'

    .method assembly hidebysig instance object 
            '<Main>b__0_11'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    Signed
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       string[] [System.Runtime]System.Enum::GetNames([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_11'

    .method assembly hidebysig instance object 
            '<Main>b__0_12'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    Access
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       [System.Runtime]System.Array [System.Runtime]System.Enum::GetValues([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_12'

    .method assembly hidebysig instance object 
            '<Main>b__0_13'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldtoken    Access
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ldstr      "read , Own"
      IL_000f:  ldc.i4.1
      IL_0010:  call       object [System.Runtime]System.Enum::Parse([System.Runtime]System.Type,
                                                                     string,
                                                                     bool)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__0_13'

    .method assembly hidebysig instance object 
            '<Main>b__0_14'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "-1"
      IL_0005:  call       !!0 [System.Runtime]System.Enum::Parse<class Signed>(string)
      IL_000a:  box        Signed
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_14'

    .method assembly hidebysig instance object 
            '<Main>b__0_15'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "x"
      IL_0005:  call       !!0 [System.Runtime]System.Enum::Parse<class Signed>(string)
      IL_000a:  box        Signed
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_15'

    .method assembly hidebysig instance object 
            '<Main>b__0_16'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  8
      IL_0000:  ldtoken    Signed
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ldstr      "One"
      IL_000f:  call       bool [System.Runtime]System.Enum::IsDefined([System.Runtime]System.Type,
                                                                       object)
      IL_0014:  box        [System.Runtime]System.Boolean
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__0_16'

    .method assembly hidebysig instance object 
            '<Main>b__0_17'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    Wide
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Enum::GetUnderlyingType([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_17'

    .method assembly hidebysig instance object 
            '<Main>b__0_18'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  2
      .locals init (class Signed V_0)
      IL_0000:  ldc.i4.m1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldc.i4.1
      IL_0005:  box        Signed
      IL_000a:  constrained. Signed
      IL_0010:  callvirt   instance int32 [System.Runtime]System.Enum::CompareTo(object)
      IL_0015:  box        [System.Runtime]System.Int32
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__0_18'

    .method assembly hidebysig instance object 
            '<Main>b__0_19'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  1
      .locals init (class Signed V_0)
      IL_0000:  ldc.i4.m1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  constrained. Signed
      IL_000a:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_19'

    .method assembly hidebysig instance object 
            '<Main>b__0_20'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  1
      .locals init (class Wide V_0)
      IL_0000:  ldc.i4.m1
      IL_0001:  conv.i8
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  constrained. Wide
      IL_000b:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__0_20'

    .method assembly hidebysig instance object 
            '<Main>b__0_21'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        Access
      IL_0006:  ldc.i4.1
      IL_0007:  box        Signed
      IL_000c:  call       instance bool [System.Runtime]System.Enum::HasFlag([System.Runtime]System.Enum)
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c'::'<Main>b__0_21'

    .method assembly hidebysig instance object 
            '<Main>b__0_22'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  2
      .locals init (class Access V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldc.i4.1
      IL_0005:  box        [System.Runtime]System.Byte
      IL_000a:  constrained. Access
      IL_0010:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_0015:  box        [System.Runtime]System.Boolean
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__0_22'

    .method assembly hidebysig instance object 
            '<Main>b__0_23'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldtoken    Access
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ldc.i4.2
      IL_000b:  call       object [System.Runtime]System.Enum::ToObject([System.Runtime]System.Type,
                                                                        int32)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_23'

    .method assembly hidebysig instance object 
            '<Main>b__0_24'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  1
      .locals init (int16 V_0)
      IL_0000:  ldc.i4.s   -2
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  call       instance int32 [System.Runtime]System.Int16::GetHashCode()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_24'

    .method assembly hidebysig instance object 
            '<Main>b__0_25'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  1
      .locals init (int8 V_0)
      IL_0000:  ldc.i4.s   -2
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  call       instance int32 [System.Runtime]System.SByte::GetHashCode()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_25'

    .method assembly hidebysig instance object 
            '<Main>b__0_26'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  1
      .locals init (char V_0)
      IL_0000:  ldc.i4.s   97
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  call       instance int32 [System.Runtime]System.Char::GetHashCode()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_26'

    .method assembly hidebysig instance object 
            '<Main>b__0_27'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  1
      .locals init (int64 V_0)
      IL_0000:  ldc.i4.s   -2
      IL_0002:  conv.i8
      IL_0003:  stloc.0
      IL_0004:  ldloca.s   V_0
      IL_0006:  call       instance int32 [System.Runtime]System.Int64::GetHashCode()
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_27'

    .method assembly hidebysig instance object 
            '<Main>b__0_28'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  1
      .locals init (float64 V_0)
      IL_0000:  ldc.r8     1.5
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  call       instance int32 [System.Runtime]System.Double::GetHashCode()
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c'::'<Main>b__0_28'

    .method assembly hidebysig instance object 
            '<Main>b__0_29'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  1
      .locals init (float32 V_0)
      IL_0000:  ldc.r4     1.5
      IL_0005:  stloc.0
      IL_0006:  ldloca.s   V_0
      IL_0008:  call       instance int32 [System.Runtime]System.Single::GetHashCode()
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__0_29'

    .method assembly hidebysig instance object 
            '<Main>b__0_30'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  1
      .locals init (float64 V_0)
      IL_0000:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  call       instance int32 [System.Runtime]System.Double::GetHashCode()
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c'::'<Main>b__0_30'

    .method assembly hidebysig instance object 
            '<Main>b__0_31'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  2
      .locals init (uint8 V_0)
      IL_0000:  ldc.i4.s   9
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  ldc.i4.1
      IL_0006:  call       instance int32 [System.Runtime]System.Byte::CompareTo(uint8)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_31'

    .method assembly hidebysig instance object 
            '<Main>b__0_32'() cil managed
    {
      // Code size       32 (0x20)
      .maxstack  2
      .locals init (float64 V_0)
      IL_0000:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldc.r8     1
      IL_0015:  call       instance int32 [System.Runtime]System.Double::CompareTo(float64)
      IL_001a:  box        [System.Runtime]System.Int32
      IL_001f:  ret
    } // end of method '<>c'::'<Main>b__0_32'

    .method assembly hidebysig instance object 
            '<Main>b__0_33'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldstr      "a"
      IL_0009:  call       instance int32 [System.Runtime]System.Int32::CompareTo(object)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_33'

    .method assembly hidebysig instance object 
            '<Main>b__0_34'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldc.i4.1
      IL_0005:  conv.i8
      IL_0006:  box        [System.Runtime]System.Int64
      IL_000b:  call       instance bool [System.Runtime]System.Int32::Equals(object)
      IL_0010:  box        [System.Runtime]System.Boolean
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__0_34'

    .method assembly hidebysig instance object 
            '<Main>b__0_35'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  box        [System.Runtime]System.UInt32
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__0_35'

    .method assembly hidebysig instance object 
            '<Main>b__0_36'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  2
      .locals init (uint32 V_0)
      IL_0000:  ldc.i4.m1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldstr      "N0"
      IL_0009:  call       instance string [System.Runtime]System.UInt32::ToString(string)
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_36'

    .method assembly hidebysig instance object 
            '<Main>b__0_37'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "4294967295"
      IL_0005:  call       uint32 [System.Runtime]System.UInt32::Parse(string)
      IL_000a:  box        [System.Runtime]System.UInt32
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_37'

    .method assembly hidebysig instance object 
            '<Main>b__0_38'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "256"
      IL_0005:  call       uint8 [System.Runtime]System.Byte::Parse(string)
      IL_000a:  box        [System.Runtime]System.Byte
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_38'

    .method assembly hidebysig instance object 
            '<Main>b__0_39'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "ff"
      IL_0005:  ldc.i4     0x203
      IL_000a:  call       int32 [System.Runtime]System.Int32::Parse(string,
                                                                     [System.Runtime]System.Globalization.NumberStyles)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_39'

    .method assembly hidebysig instance object 
            '<Main>b__0_40'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__0_40'

    .method assembly hidebysig instance object 
            '<Main>b__0_41'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "0.1"
      IL_0005:  call       float32 [System.Runtime]System.Single::Parse(string)
      IL_000a:  box        [System.Runtime]System.Single
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_41'

    .method assembly hidebysig instance object 
            '<Main>b__0_42'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "x"
      IL_0005:  call       float64 [System.Runtime]System.Double::Parse(string)
      IL_000a:  box        [System.Runtime]System.Double
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_42'

    .method assembly hidebysig instance object 
            '<Main>b__0_43'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      " tRue "
      IL_0005:  call       bool [System.Runtime]System.Boolean::Parse(string)
      IL_000a:  box        [System.Runtime]System.Boolean
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_43'

    .method assembly hidebysig instance object 
            '<Main>b__0_44'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.s   -5
      IL_0002:  newobj     instance void [System.Runtime]System.IntPtr::.ctor(int32)
      IL_0007:  box        [System.Runtime]System.IntPtr
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__0_44'

    .method assembly hidebysig instance object 
            '<Main>b__0_45'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldsfld     native uint [System.Runtime]System.UIntPtr::Zero
      IL_0005:  box        [System.Runtime]System.UIntPtr
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_45'

    .method assembly hidebysig instance object 
            '<Main>b__0_46'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldc.i4     0x1f4e6
      IL_0005:  call       string [System.Runtime]System.Char::ConvertFromUtf32(int32)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_46'

    .method assembly hidebysig instance object 
            '<Main>b__0_47'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  8
      IL_0000:  ldc.r8     2.5
      IL_0009:  box        [System.Runtime]System.Double
      IL_000e:  ldnull
      IL_000f:  callvirt   instance int32 [System.Runtime]System.IConvertible::ToInt32([System.Runtime]System.IFormatProvider)
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__0_47'

    .method assembly hidebysig instance object 
            '<Main>b__0_48'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "12"
      IL_0005:  ldnull
      IL_0006:  callvirt   instance float64 [System.Runtime]System.IConvertible::ToDouble([System.Runtime]System.IFormatProvider)
      IL_000b:  box        [System.Runtime]System.Double
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_48'

    .method assembly hidebysig instance object 
            '<Main>b__0_49'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     3.5
      IL_0009:  call       int32 [System.Runtime]System.Convert::ToInt32(float64)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_49'

    .method assembly hidebysig instance object 
            '<Main>b__0_50'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       uint8 [System.Runtime]System.Convert::ToByte(int32)
      IL_0006:  box        [System.Runtime]System.Byte
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__0_50'

    .method assembly hidebysig instance object 
            '<Main>b__0_51'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     1E+19
      IL_0009:  call       int64 [System.Runtime]System.Convert::ToInt64(float64)
      IL_000e:  box        [System.Runtime]System.Int64
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_51'

    .method assembly hidebysig instance object 
            '<Main>b__0_52'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     1E+19
      IL_0009:  call       uint64 [System.Runtime]System.Convert::ToUInt64(float64)
      IL_000e:  box        [System.Runtime]System.UInt64
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_52'

    .method assembly hidebysig instance object 
            '<Main>b__0_53'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.s   97
      IL_0002:  box        [System.Runtime]System.Char
      IL_0007:  call       int32 [System.Runtime]System.Convert::ToInt32(object)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__0_53'

    .method assembly hidebysig instance object 
            '<Main>b__0_54'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  box        Signed
      IL_0006:  call       int32 [System.Runtime]System.Convert::ToInt32(object)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_54'

    .method assembly hidebysig instance object 
            '<Main>b__0_55'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0005:  call       int32 [System.Runtime]System.Convert::ToInt32(object)
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_55'

    .method assembly hidebysig instance object 
            '<Main>b__0_56'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       int32 [System.Runtime]System.Convert::ToInt32(object)
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__0_56'

    .method assembly hidebysig instance object 
            '<Main>b__0_57'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  box        [System.Runtime]System.UInt32
      IL_0006:  call       float64 [System.Runtime]System.Convert::ToDouble(object)
      IL_000b:  box        [System.Runtime]System.Double
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_57'

    .method assembly hidebysig instance object 
            '<Main>b__0_58'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.s   65
      IL_0002:  call       char [System.Runtime]System.Convert::ToChar(int32)
      IL_0007:  box        [System.Runtime]System.Char
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__0_58'

    .method assembly hidebysig instance object 
            '<Main>b__0_59'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  box        [System.Runtime]System.Int32
      IL_0006:  call       bool [System.Runtime]System.Convert::ToBoolean(object)
      IL_000b:  box        [System.Runtime]System.Boolean
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_59'

    .method assembly hidebysig instance object 
            '<Main>b__0_60'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ldc.i4.s   16
      IL_0003:  call       string [System.Runtime]System.Convert::ToString(int32,
                                                                           int32)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__0_60'

    .method assembly hidebysig instance object 
            '<Main>b__0_61'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  conv.i8
      IL_0002:  ldc.i4.8
      IL_0003:  call       string [System.Runtime]System.Convert::ToString(int64,
                                                                           int32)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__0_61'

    .method assembly hidebysig instance object 
            '<Main>b__0_62'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "-12"
      IL_0005:  ldc.i4.s   10
      IL_0007:  call       int32 [System.Runtime]System.Convert::ToInt32(string,
                                                                         int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__0_62'

    .method assembly hidebysig instance object 
            '<Main>b__0_63'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "0xFFFFFFFF"
      IL_0005:  ldc.i4.s   16
      IL_0007:  call       int32 [System.Runtime]System.Convert::ToInt32(string,
                                                                         int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__0_63'

    .method assembly hidebysig instance object 
            '<Main>b__0_64'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "100000000"
      IL_0005:  ldc.i4.2
      IL_0006:  call       uint8 [System.Runtime]System.Convert::ToByte(string,
                                                                        int32)
      IL_000b:  box        [System.Runtime]System.Byte
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_64'

    .method assembly hidebysig instance object 
            '<Main>b__0_65'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  box        [System.Runtime]System.Int32
      IL_0006:  ldtoken    [System.Runtime]System.Int64
      IL_000b:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_0010:  call       object [System.Runtime]System.Convert::ChangeType(object,
                                                                             [System.Runtime]System.Type)
      IL_0015:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__0_65'

    .method assembly hidebysig instance object 
            '<Main>b__0_66'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  8
      IL_0000:  ldstr      "5"
      IL_0005:  ldtoken    [System.Runtime]System.Double
      IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000f:  call       object [System.Runtime]System.Convert::ChangeType(object,
                                                                             [System.Runtime]System.Type)
      IL_0014:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__0_66'

    .method assembly hidebysig instance object 
            '<Main>b__0_67'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldc.r4     1.5
      IL_0005:  call       uint8[] [System.Runtime]System.BitConverter::GetBytes(float32)
      IL_000a:  call       string [System.Runtime]System.BitConverter::ToString(uint8[])
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_67'

    .method assembly hidebysig instance object 
            '<Main>b__0_68'() cil managed
    {
      // Code size       34 (0x22)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  dup
      IL_0007:  ldc.i4.1
      IL_0008:  ldc.i4     0xfe
      IL_000d:  stelem.i1
      IL_000e:  dup
      IL_000f:  ldc.i4.2
      IL_0010:  ldc.i4     0xff
      IL_0015:  stelem.i1
      IL_0016:  ldc.i4.1
      IL_0017:  call       int16 [System.Runtime]System.BitConverter::ToInt16(uint8[],
                                                                              int32)
      IL_001c:  box        [System.Runtime]System.Int16
      IL_0021:  ret
    } // end of method '<>c'::'<Main>b__0_68'

    .method assembly hidebysig instance object 
            '<Main>b__0_69'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldc.r8     2.345
      IL_0009:  ldc.i4.2
      IL_000a:  call       float64 [System.Runtime]System.Math::Round(float64,
                                                                      int32)
      IL_000f:  box        [System.Runtime]System.Double
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_69'

    .method assembly hidebysig instance object 
            '<Main>b__0_70'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldc.r8     2.5
      IL_0009:  ldc.i4.1
      IL_000a:  call       float64 [System.Runtime]System.Math::Round(float64,
                                                                      [System.Runtime]System.MidpointRounding)
      IL_000f:  box        [System.Runtime]System.Double
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_70'

    .method assembly hidebysig instance object 
            '<Main>b__0_71'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     -0.0
      IL_0009:  ldc.r8     0.0
      IL_0012:  call       float64 [System.Runtime]System.Math::Max(float64,
                                                                    float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_71'

    .method assembly hidebysig instance object 
            '<Main>b__0_72'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     0.0
      IL_0009:  ldc.r8     -0.0
      IL_0012:  call       float64 [System.Runtime]System.Math::Min(float64,
                                                                    float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_72'

    .method assembly hidebysig instance object 
            '<Main>b__0_73'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     1
      IL_0009:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0012:  call       float64 [System.Runtime]System.Math::Min(float64,
                                                                    float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_73'

    .method assembly hidebysig instance object 
            '<Main>b__0_74'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     8
      IL_0009:  ldc.r8     2
      IL_0012:  call       float64 [System.Runtime]System.Math::Log(float64,
                                                                    float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_74'

    .method assembly hidebysig instance object 
            '<Main>b__0_75'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     7
      IL_0009:  ldc.r8     2
      IL_0012:  call       float64 [System.Runtime]System.Math::IEEERemainder(float64,
                                                                              float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_75'

    .method assembly hidebysig instance object 
            '<Main>b__0_76'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     5
      IL_0009:  ldc.r8     2
      IL_0012:  call       float64 [System.Runtime]System.Math::IEEERemainder(float64,
                                                                              float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_76'

    .method assembly hidebysig instance object 
            '<Main>b__0_77'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldc.i4.s   9
      IL_0002:  ldc.i4.1
      IL_0003:  ldc.i4.3
      IL_0004:  call       int32 [System.Runtime]System.Math::Clamp(int32,
                                                                    int32,
                                                                    int32)
      IL_0009:  box        [System.Runtime]System.Int32
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_77'

    .method assembly hidebysig instance object 
            '<Main>b__0_78'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.3
      IL_0002:  ldc.i4.2
      IL_0003:  call       int32 [System.Runtime]System.Math::Clamp(int32,
                                                                    int32,
                                                                    int32)
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__0_78'

    .method assembly hidebysig instance object 
            '<Main>b__0_79'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     -0.1
      IL_0009:  call       int32 [System.Runtime]System.Math::Sign(float64)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_79'

    .method assembly hidebysig instance object 
            '<Main>b__0_80'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldc.r4     -1.5
      IL_0005:  call       float32 [System.Runtime]System.Math::Abs(float32)
      IL_000a:  box        [System.Runtime]System.Single
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_80'

    .method assembly hidebysig instance object 
            '<Main>b__0_81'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldc.r4     1
      IL_0005:  call       float32 [System.Runtime]System.MathF::Sin(float32)
      IL_000a:  box        [System.Runtime]System.Single
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_81'

    .method assembly hidebysig instance object 
            '<Main>b__0_82'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldc.r4     2
      IL_0005:  call       float32 [System.Runtime]System.MathF::Sqrt(float32)
      IL_000a:  box        [System.Runtime]System.Single
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_82'

    .method assembly hidebysig instance object 
            '<Main>b__0_83'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     1
      IL_0009:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0012:  call       float64 [System.Runtime]System.Math::Pow(float64,
                                                                    float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_83'

    .method assembly hidebysig instance object 
            '<Main>b__0_84'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.r8     -1
      IL_0009:  ldc.r8     (00 00 00 00 00 00 F0 7F)
      IL_0012:  call       float64 [System.Runtime]System.Math::Pow(float64,
                                                                    float64)
      IL_0017:  box        [System.Runtime]System.Double
      IL_001c:  ret
    } // end of method '<>c'::'<Main>b__0_84'

    .method assembly hidebysig instance object 
            '<Main>b__0_85'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     0.7
      IL_0009:  call       float64 [System.Runtime]System.Math::Asinh(float64)
      IL_000e:  box        [System.Runtime]System.Double
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_85'

    .method assembly hidebysig instance object 
            '<Main>b__0_86'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     1.7
      IL_0009:  call       float64 [System.Runtime]System.Math::Acosh(float64)
      IL_000e:  box        [System.Runtime]System.Double
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_86'

    .method assembly hidebysig instance object 
            '<Main>b__0_87'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     0.7
      IL_0009:  call       float64 [System.Runtime]System.Math::Atanh(float64)
      IL_000e:  box        [System.Runtime]System.Double
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_87'

    .method assembly hidebysig instance int32 
            '<Main>b__0_151'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ret
    } // end of method '<>c'::'<Main>b__0_151'

    .method assembly hidebysig instance object 
            '<Main>b__0_105'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldtoken    [System.Collections]System.Collections.Generic.List`1<int32>
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_105'

    .method assembly hidebysig instance object 
            '<Main>b__0_106'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    int32[]
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_106'

    .method assembly hidebysig instance object 
            '<Main>b__0_107'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    Pair
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance string [System.Runtime]System.Type::get_Namespace()
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_107'

    .method assembly hidebysig instance object 
            '<Main>b__0_108'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    Access
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::get_BaseType()
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_108'

    .method assembly hidebysig instance object 
            '<Main>b__0_109'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Object
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::get_BaseType()
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_109'

    .method assembly hidebysig instance object 
            '<Main>b__0_110'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Nullable`1<int32>
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       instance bool [System.Runtime]System.Type::get_IsValueType()
      IL_000f:  box        [System.Runtime]System.Boolean
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_110'

    .method assembly hidebysig instance object 
            '<Main>b__0_111'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Nullable`1<int32>
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Nullable::GetUnderlyingType([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_111'

    .method assembly hidebysig instance object 
            '<Main>b__0_112'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    int32[]
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Type::GetElementType()
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_112'

    .method assembly hidebysig instance object 
            '<Main>b__0_113'() cil managed
    {
      // Code size       31 (0x1f)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.IComparable
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ldtoken    [System.Runtime]System.Int32
      IL_000f:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_0014:  callvirt   instance bool [System.Runtime]System.Type::IsAssignableFrom([System.Runtime]System.Type)
      IL_0019:  box        [System.Runtime]System.Boolean
      IL_001e:  ret
    } // end of method '<>c'::'<Main>b__0_113'

    .method assembly hidebysig instance object 
            '<Main>b__0_114'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldtoken    Wide
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       [System.Runtime]System.TypeCode [System.Runtime]System.Type::GetTypeCode([System.Runtime]System.Type)
      IL_000f:  box        [System.Runtime]System.TypeCode
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_114'

    .method assembly hidebysig instance object 
            '<Main>b__0_115'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  call       !!0 Calls::New<class Pair>()
      IL_0005:  box        Pair
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_115'

    .method assembly hidebysig instance object 
            '<Main>b__0_116'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  call       !!0 Calls::New<[System.Collections]System.Collections.Generic.List`1<int32>>()
      IL_0005:  callvirt   instance int32 [System.Collections]System.Collections.Generic.List`1<int32>::get_Count()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_116'

    .method assembly hidebysig instance object 
            '<Main>b__0_117'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  call       !!0 Calls::New<class Thrower>()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__0_117'

    .method assembly hidebysig instance object 
            '<Main>b__0_118'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldsfld     int32 Broken::X
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_118'

    .method assembly hidebysig instance object 
            '<Main>b__0_119'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  2
      .locals init ([System.Runtime]System.Nullable`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  dup
      IL_0003:  initobj    [System.Runtime]System.Nullable`1<int32>
      IL_0009:  call       instance !0 [System.Runtime]System.Nullable`1<int32>::get_Value()
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_119'

    .method assembly hidebysig instance object 
            '<Main>b__0_120'() cil managed
    {
      // Code size       32 (0x20)
      .maxstack  2
      .locals init ([System.Runtime]System.Nullable`1<int32> V_0)
      IL_0000:  ldc.i4.3
      IL_0001:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  ldc.i4.3
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  constrained. [System.Runtime]System.Nullable`1<int32>
      IL_0015:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_001a:  box        [System.Runtime]System.Boolean
      IL_001f:  ret
    } // end of method '<>c'::'<Main>b__0_120'

    .method assembly hidebysig instance object 
            '<Main>b__0_121'() cil managed
    {
      // Code size       81 (0x51)
      .maxstack  3
      .locals init (class Pair V_0,
               class Pair V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Pair
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.1
      IL_000b:  stfld      int32 Pair::A
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldstr      "x"
      IL_0017:  stfld      string Pair::B
      IL_001c:  ldloca.s   V_0
      IL_001e:  ldloca.s   V_1
      IL_0020:  initobj    Pair
      IL_0026:  ldloca.s   V_1
      IL_0028:  ldc.i4.1
      IL_0029:  stfld      int32 Pair::A
      IL_002e:  ldloca.s   V_1
      IL_0030:  ldstr      "x"
      IL_0035:  stfld      string Pair::B
      IL_003a:  ldloc.1
      IL_003b:  box        Pair
      IL_0040:  constrained. Pair
      IL_0046:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_004b:  box        [System.Runtime]System.Boolean
      IL_0050:  ret
    } // end of method '<>c'::'<Main>b__0_121'

    .method assembly hidebysig instance object 
            '<Main>b__0_122'() cil managed
    {
      // Code size       73 (0x49)
      .maxstack  3
      .locals init (class Real V_0,
               class Real V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Real
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.r8     0.0
      IL_0013:  stfld      float64 Real::X
      IL_0018:  ldloca.s   V_0
      IL_001a:  ldloca.s   V_1
      IL_001c:  initobj    Real
      IL_0022:  ldloca.s   V_1
      IL_0024:  ldc.r8     -0.0
      IL_002d:  stfld      float64 Real::X
      IL_0032:  ldloc.1
      IL_0033:  box        Real
      IL_0038:  constrained. Real
      IL_003e:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_0043:  box        [System.Runtime]System.Boolean
      IL_0048:  ret
    } // end of method '<>c'::'<Main>b__0_122'

    .method assembly hidebysig instance object 
            '<Main>b__0_123'() cil managed
    {
      // Code size       57 (0x39)
      .maxstack  3
      .locals init (class Pair V_0,
               class Pair V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Pair
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.1
      IL_000b:  stfld      int32 Pair::A
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldloca.s   V_1
      IL_0014:  initobj    Pair
      IL_001a:  ldloca.s   V_1
      IL_001c:  ldc.i4.1
      IL_001d:  stfld      int32 Pair::A
      IL_0022:  ldloc.1
      IL_0023:  box        Pair
      IL_0028:  constrained. Pair
      IL_002e:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_0033:  box        [System.Runtime]System.Boolean
      IL_0038:  ret
    } // end of method '<>c'::'<Main>b__0_123'

    .method assembly hidebysig instance object 
            '<Main>b__0_124'() cil managed
    {
      // Code size       40 (0x28)
      .maxstack  2
      .locals init (class Real V_0,
               class Real V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  dup
      IL_0003:  initobj    Real
      IL_0009:  ldloca.s   V_1
      IL_000b:  initobj    Real
      IL_0011:  ldloc.1
      IL_0012:  box        Real
      IL_0017:  constrained. Real
      IL_001d:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_0022:  box        [System.Runtime]System.Boolean
      IL_0027:  ret
    } // end of method '<>c'::'<Main>b__0_124'

    .method assembly hidebysig instance object 
            '<Main>b__0_125'() cil managed
    {
      // Code size       39 (0x27)
      .maxstack  2
      .locals init (class Pair V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Pair
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldstr      "x"
      IL_000f:  stfld      string Pair::B
      IL_0014:  ldloca.s   V_0
      IL_0016:  constrained. Pair
      IL_001c:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_0021:  box        [System.Runtime]System.Int32
      IL_0026:  ret
    } // end of method '<>c'::'<Main>b__0_125'

    .method assembly hidebysig instance object 
            '<Main>b__0_126'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  1
      .locals init (class Access V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  constrained. Access
      IL_000a:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_126'

    .method assembly hidebysig instance object 
            '<Main>b__0_127'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  1
      .locals init (class Access V_0)
      IL_0000:  ldc.i4     0x83
      IL_0005:  stloc.0
      IL_0006:  ldloca.s   V_0
      IL_0008:  constrained. Access
      IL_000e:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_127'

    .method assembly hidebysig instance object 
            '<Main>b__0_128'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  1
      .locals init (class Access V_0)
      IL_0000:  ldc.i4.4
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  constrained. Access
      IL_000a:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_128'

    .method assembly hidebysig instance object 
            '<Main>b__0_129'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  2
      .locals init (class Pair V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  dup
      IL_0003:  initobj    Pair
      IL_0009:  constrained. Pair
      IL_000f:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_129'

    .method assembly hidebysig instance object 
            '<Main>b__0_130'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Exception::.ctor()
      IL_0005:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_130'

    .method assembly hidebysig instance object 
            '<Main>b__0_131'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  8
      IL_0000:  ldstr      "a"
      IL_0005:  ldstr      "b"
      IL_000a:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
      IL_000f:  newobj     instance void [System.Runtime]System.Exception::.ctor(string,
                                                                                 [System.Runtime]System.Exception)
      IL_0014:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__0_131'

    .method assembly hidebysig instance object 
            '<Main>b__0_132'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "m"
      IL_0005:  ldstr      "p"
      IL_000a:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string,
                                                                                         string)
      IL_000f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_132'

    .method assembly hidebysig instance object 
            '<Main>b__0_133'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldstr      "p"
      IL_0005:  ldc.i4.3
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ldstr      "m"
      IL_0010:  newobj     instance void [System.Runtime]System.ArgumentOutOfRangeException::.ctor(string,
                                                                                                   object,
                                                                                                   string)
      IL_0015:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__0_133'

    .method assembly hidebysig instance object 
            '<Main>b__0_134'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "p"
      IL_0005:  newobj     instance void [System.Runtime]System.ArgumentNullException::.ctor(string)
      IL_000a:  call       instance int32 [System.Runtime]System.Exception::get_HResult()
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_134'

    .method assembly hidebysig instance object 
            '<Main>b__0_135'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      "m"
      IL_0005:  newobj     instance void [System.Runtime]System.Exception::.ctor(string)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_135'

    .method assembly hidebysig instance object 
            '<Main>b__0_136'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      "m"
      IL_0005:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_136'

    .method assembly hidebysig instance object 
            '<Main>b__0_137'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__0_137'

    .method assembly hidebysig instance object 
            '<Main>b__0_138'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      "m"
      IL_0005:  newobj     instance void [System.Runtime]System.TypeLoadException::.ctor(string)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_138'

    .method assembly hidebysig instance object 
            '<Main>b__0_140'() cil managed
    {
      // Code size       37 (0x25)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_152'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000e:  ldftn      instance int32 Program/'<>c'::'<Main>b__0_152'()
      IL_0014:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_152'
      IL_001f:  newobj     instance void [System.Runtime]System.Lazy`1<int32>::.ctor([System.Runtime]System.Func`1<!0>)
      IL_0024:  ret
    } // end of method '<>c'::'<Main>b__0_140'

    .method assembly hidebysig instance int32 
            '<Main>b__0_152'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ret
    } // end of method '<>c'::'<Main>b__0_152'

    .method assembly hidebysig instance object 
            '<Main>b__0_141'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "{01234567-89ab-cdef-0123-456789ABCDEF}"
      IL_0005:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::Parse(string)
      IL_000a:  box        [System.Runtime]System.Guid
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_141'

    .method assembly hidebysig instance object 
            '<Main>b__0_142'() cil managed
    {
      // Code size       39 (0x27)
      .maxstack  11
      .locals init ([System.Runtime]System.Guid V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  ldc.i4.3
      IL_0003:  ldc.i4.4
      IL_0004:  ldc.i4.5
      IL_0005:  ldc.i4.6
      IL_0006:  ldc.i4.7
      IL_0007:  ldc.i4.8
      IL_0008:  ldc.i4.s   9
      IL_000a:  ldc.i4.s   10
      IL_000c:  ldc.i4.s   11
      IL_000e:  newobj     instance void [System.Runtime]System.Guid::.ctor(int32,
                                                                            int16,
                                                                            int16,
                                                                            uint8,
                                                                            uint8,
                                                                            uint8,
                                                                            uint8,
                                                                            uint8,
                                                                            uint8,
                                                                            uint8,
                                                                            uint8)
      IL_0013:  stloc.0
      IL_0014:  ldloca.s   V_0
      IL_0016:  constrained. [System.Runtime]System.Guid
      IL_001c:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_0021:  box        [System.Runtime]System.Int32
      IL_0026:  ret
    } // end of method '<>c'::'<Main>b__0_142'

    .method assembly hidebysig instance object 
            '<Main>b__0_143'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.Guid [System.Runtime]System.Guid::Empty
      IL_0005:  ldstr      "N"
      IL_000a:  call       instance string [System.Runtime]System.Guid::ToString(string)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_143'

    .method assembly hidebysig instance object 
            '<Main>b__0_144'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
      IL_0005:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::NewGuid()
      IL_000a:  call       bool [System.Runtime]System.Guid::op_Equality([System.Runtime]System.Guid,
                                                                         [System.Runtime]System.Guid)
      IL_000f:  box        [System.Runtime]System.Boolean
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_144'

    .method assembly hidebysig instance object 
            '<Main>b__0_145'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Guid [System.Runtime]System.Guid::Empty
      IL_0005:  box        [System.Runtime]System.Guid
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_145'

    .method assembly hidebysig instance object 
            '<Main>b__0_146'() cil managed
    {
      // Code size       42 (0x2a)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__0_153'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000e:  ldftn      instance string Program/'<>c'::'<Main>b__0_153'()
      IL_0014:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                      native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__0_153'
      IL_001f:  newobj     instance void [System.Runtime]System.Lazy`1<string>::.ctor([System.Runtime]System.Func`1<!0>)
      IL_0024:  call       instance !0 [System.Runtime]System.Lazy`1<string>::get_Value()
      IL_0029:  ret
    } // end of method '<>c'::'<Main>b__0_146'

    .method assembly hidebysig instance string 
            '<Main>b__0_153'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldstr      "made"
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__0_153'

    .method assembly hidebysig instance object 
            '<Main>b__0_149'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  dup
      IL_0003:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
      IL_0009:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_149'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Action aba
    .field public [System.Runtime]System.Action a
    .field public [System.Runtime]System.Action ab
    .field public [System.Runtime]System.Action b
    .field public int32 n
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__88'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  call       string Calls::Run([System.Runtime]System.Action)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__88'

    .method assembly hidebysig instance object 
            '<Main>b__89'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                   [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  call       string Calls::Run([System.Runtime]System.Action)
      IL_001b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__89'

    .method assembly hidebysig instance object 
            '<Main>b__90'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::ab
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                   [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  call       string Calls::Run([System.Runtime]System.Action)
      IL_001b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__90'

    .method assembly hidebysig instance object 
            '<Main>b__91'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                   [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  call       string Calls::Run([System.Runtime]System.Action)
      IL_001b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__91'

    .method assembly hidebysig instance object 
            '<Main>b__92'() cil managed
    {
      // Code size       60 (0x3c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::ab
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::ab
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ldarg.0
      IL_0017:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::b
      IL_001c:  ldarg.0
      IL_001d:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0022:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0027:  castclass  [System.Runtime]System.Action
      IL_002c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                   [System.Runtime]System.Delegate)
      IL_0031:  castclass  [System.Runtime]System.Action
      IL_0036:  call       string Calls::Run([System.Runtime]System.Action)
      IL_003b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__92'

    .method assembly hidebysig instance object 
            '<Main>b__93'() cil managed
    {
      // Code size       60 (0x3c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  call       string Calls::Run([System.Runtime]System.Action)
      IL_001b:  ldarg.0
      IL_001c:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0021:  ldarg.0
      IL_0022:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::b
      IL_0027:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_002c:  castclass  [System.Runtime]System.Action
      IL_0031:  call       string Calls::Run([System.Runtime]System.Action)
      IL_0036:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_003b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__93'

    .method assembly hidebysig instance object 
            '<Main>b__94'() cil managed
    {
      // Code size       39 (0x27)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::ab
      IL_000c:  ldarg.0
      IL_000d:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0012:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0017:  castclass  [System.Runtime]System.Action
      IL_001c:  call       bool [System.Runtime]System.Delegate::op_Equality([System.Runtime]System.Delegate,
                                                                             [System.Runtime]System.Delegate)
      IL_0021:  box        [System.Runtime]System.Boolean
      IL_0026:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__94'

    .method assembly hidebysig instance object 
            '<Main>b__95'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  ldnull
      IL_0007:  ldftn      void Calls::A()
      IL_000d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                              native int)
      IL_0012:  call       bool [System.Runtime]System.Delegate::op_Equality([System.Runtime]System.Delegate,
                                                                             [System.Runtime]System.Delegate)
      IL_0017:  box        [System.Runtime]System.Boolean
      IL_001c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__95'

    .method assembly hidebysig instance object 
            '<Main>b__96'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::b
      IL_000c:  call       bool [System.Runtime]System.Delegate::op_Equality([System.Runtime]System.Delegate,
                                                                             [System.Runtime]System.Delegate)
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__96'

    .method assembly hidebysig instance object 
            '<Main>b__97'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  callvirt   instance [System.Runtime]System.Delegate[] [System.Runtime]System.Delegate::GetInvocationList()
      IL_000b:  ldlen
      IL_000c:  conv.i4
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__97'

    .method assembly hidebysig instance object 
            '<Main>b__98'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  callvirt   instance object [System.Runtime]System.Delegate::get_Target()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__98'

    .method assembly hidebysig instance object 
            '<Main>b__99'() cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_151'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance int32 Program/'<>c'::'<Main>b__0_151'()
      IL_001a:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_151'
      IL_0025:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_002a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__99'

    .method assembly hidebysig instance object 
            '<Main>b__100'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::b
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__100'

    .method assembly hidebysig instance object 
            '<Main>b__101'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::ab
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__101'

    .method assembly hidebysig instance object 
            '<Main>b__102'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__102'

    .method assembly hidebysig instance object 
            '<Main>b__103'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                   [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__103'

    .method assembly hidebysig instance object 
            '<Main>b__104'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::ab
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_000c:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                   [System.Runtime]System.Delegate)
      IL_0011:  castclass  [System.Runtime]System.Action
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__104'

    .method assembly hidebysig instance object 
            '<Main>b__139'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__139'

    .method assembly hidebysig instance object 
            '<Main>b__147'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  ldc.i4.1
      IL_0007:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object,
                                                                                     bool)
      IL_000c:  callvirt   instance bool [System.Runtime]System.WeakReference::get_TrackResurrection()
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__147'

    .method assembly hidebysig instance object 
            '<Main>b__148'() cil managed
    {
      // Code size       30 (0x1e)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
      IL_000b:  callvirt   instance object [System.Runtime]System.WeakReference::get_Target()
      IL_0010:  ldarg.0
      IL_0011:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0016:  ceq
      IL_0018:  box        [System.Runtime]System.Boolean
      IL_001d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__148'

    .method assembly hidebysig instance object 
            '<Main>b__154'() cil managed
    {
      // Code size       70 (0x46)
      .maxstack  5
      .locals init (bool V_0,
               int32 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
      IL_0006:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_0013:  ldstr      " "
      IL_0018:  ldarg.0
      IL_0019:  ldflda     int32 Program/'<>c__DisplayClass0_0'::n
      IL_001e:  ldc.i4.5
      IL_001f:  ldc.i4.1
      IL_0020:  call       int32 [System.Threading]System.Threading.Interlocked::CompareExchange(int32&,
                                                                                                 int32,
                                                                                                 int32)
      IL_0025:  stloc.1
      IL_0026:  ldloca.s   V_1
      IL_0028:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_002d:  ldarg.0
      IL_002e:  ldflda     int32 Program/'<>c__DisplayClass0_0'::n
      IL_0033:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
      IL_0038:  stloc.1
      IL_0039:  ldloca.s   V_1
      IL_003b:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0040:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_0045:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__154'

    .method assembly hidebysig instance object 
            '<Main>b__150'() cil managed
    {
      // Code size       38 (0x26)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::n
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       void [System.Threading]System.Threading.Monitor::Enter(object)
      IL_0010:  ldarg.0
      IL_0011:  ldfld      int32 Program/'<>c__DisplayClass0_0'::n
      IL_0016:  box        [System.Runtime]System.Int32
      IL_001b:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0020:  ldstr      "unlocked"
      IL_0025:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__150'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       5300 (0x14b4)
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Runtime]System.Action V_1,
             bool V_2)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_0'
    IL_000b:  dup
    IL_000c:  brtrue.s   IL_0025

    IL_000e:  pop
    IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0014:  ldftn      instance object Program/'<>c'::'<Main>b__0_0'()
    IL_001a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001f:  dup
    IL_0020:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_0'
    IL_0025:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_002a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_1'
    IL_002f:  dup
    IL_0030:  brtrue.s   IL_0049

    IL_0032:  pop
    IL_0033:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0038:  ldftn      instance object Program/'<>c'::'<Main>b__0_1'()
    IL_003e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0043:  dup
    IL_0044:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_1'
    IL_0049:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_004e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_2'
    IL_0053:  dup
    IL_0054:  brtrue.s   IL_006d

    IL_0056:  pop
    IL_0057:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_005c:  ldftn      instance object Program/'<>c'::'<Main>b__0_2'()
    IL_0062:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0067:  dup
    IL_0068:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_2'
    IL_006d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0072:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0077:  dup
    IL_0078:  brtrue.s   IL_0091

    IL_007a:  pop
    IL_007b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0080:  ldftn      instance object Program/'<>c'::'<Main>b__0_3'()
    IL_0086:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_008b:  dup
    IL_008c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0091:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0096:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_009b:  dup
    IL_009c:  brtrue.s   IL_00b5

    IL_009e:  pop
    IL_009f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00a4:  ldftn      instance object Program/'<>c'::'<Main>b__0_4'()
    IL_00aa:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00af:  dup
    IL_00b0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_00b5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_00ba:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_5'
    IL_00bf:  dup
    IL_00c0:  brtrue.s   IL_00d9

    IL_00c2:  pop
    IL_00c3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c8:  ldftn      instance object Program/'<>c'::'<Main>b__0_5'()
    IL_00ce:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00d3:  dup
    IL_00d4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_5'
    IL_00d9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_00de:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_6'
    IL_00e3:  dup
    IL_00e4:  brtrue.s   IL_00fd

    IL_00e6:  pop
    IL_00e7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00ec:  ldftn      instance object Program/'<>c'::'<Main>b__0_6'()
    IL_00f2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00f7:  dup
    IL_00f8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_6'
    IL_00fd:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0102:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_7'
    IL_0107:  dup
    IL_0108:  brtrue.s   IL_0121

    IL_010a:  pop
    IL_010b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0110:  ldftn      instance object Program/'<>c'::'<Main>b__0_7'()
    IL_0116:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_011b:  dup
    IL_011c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_7'
    IL_0121:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0126:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_8'
    IL_012b:  dup
    IL_012c:  brtrue.s   IL_0145

    IL_012e:  pop
    IL_012f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0134:  ldftn      instance object Program/'<>c'::'<Main>b__0_8'()
    IL_013a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_013f:  dup
    IL_0140:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_8'
    IL_0145:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_014a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_014f:  dup
    IL_0150:  brtrue.s   IL_0169

    IL_0152:  pop
    IL_0153:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0158:  ldftn      instance object Program/'<>c'::'<Main>b__0_9'()
    IL_015e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0163:  dup
    IL_0164:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_0169:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_016e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_10'
    IL_0173:  dup
    IL_0174:  brtrue.s   IL_018d

    IL_0176:  pop
    IL_0177:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_017c:  ldftn      instance object Program/'<>c'::'<Main>b__0_10'()
    IL_0182:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0187:  dup
    IL_0188:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_10'
    IL_018d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0192:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_11'
    IL_0197:  dup
    IL_0198:  brtrue.s   IL_01b1

    IL_019a:  pop
    IL_019b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01a0:  ldftn      instance object Program/'<>c'::'<Main>b__0_11'()
    IL_01a6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01ab:  dup
    IL_01ac:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_11'
    IL_01b1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01b6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_12'
    IL_01bb:  dup
    IL_01bc:  brtrue.s   IL_01d5

    IL_01be:  pop
    IL_01bf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c4:  ldftn      instance object Program/'<>c'::'<Main>b__0_12'()
    IL_01ca:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01cf:  dup
    IL_01d0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_12'
    IL_01d5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01da:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_13'
    IL_01df:  dup
    IL_01e0:  brtrue.s   IL_01f9

    IL_01e2:  pop
    IL_01e3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01e8:  ldftn      instance object Program/'<>c'::'<Main>b__0_13'()
    IL_01ee:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01f3:  dup
    IL_01f4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_13'
    IL_01f9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01fe:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_14'
    IL_0203:  dup
    IL_0204:  brtrue.s   IL_021d

    IL_0206:  pop
    IL_0207:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_020c:  ldftn      instance object Program/'<>c'::'<Main>b__0_14'()
    IL_0212:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0217:  dup
    IL_0218:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_14'
    IL_021d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0222:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_15'
    IL_0227:  dup
    IL_0228:  brtrue.s   IL_0241

    IL_022a:  pop
    IL_022b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0230:  ldftn      instance object Program/'<>c'::'<Main>b__0_15'()
    IL_0236:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_023b:  dup
    IL_023c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_15'
    IL_0241:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0246:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_16'
    IL_024b:  dup
    IL_024c:  brtrue.s   IL_0265

    IL_024e:  pop
    IL_024f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0254:  ldftn      instance object Program/'<>c'::'<Main>b__0_16'()
    IL_025a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_025f:  dup
    IL_0260:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_16'
    IL_0265:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_026a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_17'
    IL_026f:  dup
    IL_0270:  brtrue.s   IL_0289

    IL_0272:  pop
    IL_0273:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0278:  ldftn      instance object Program/'<>c'::'<Main>b__0_17'()
    IL_027e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0283:  dup
    IL_0284:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_17'
    IL_0289:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_028e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_18'
    IL_0293:  dup
    IL_0294:  brtrue.s   IL_02ad

    IL_0296:  pop
    IL_0297:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_029c:  ldftn      instance object Program/'<>c'::'<Main>b__0_18'()
    IL_02a2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02a7:  dup
    IL_02a8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_18'
    IL_02ad:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02b2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_19'
    IL_02b7:  dup
    IL_02b8:  brtrue.s   IL_02d1

    IL_02ba:  pop
    IL_02bb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02c0:  ldftn      instance object Program/'<>c'::'<Main>b__0_19'()
    IL_02c6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02cb:  dup
    IL_02cc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_19'
    IL_02d1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02d6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_20'
    IL_02db:  dup
    IL_02dc:  brtrue.s   IL_02f5

    IL_02de:  pop
    IL_02df:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02e4:  ldftn      instance object Program/'<>c'::'<Main>b__0_20'()
    IL_02ea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02ef:  dup
    IL_02f0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_20'
    IL_02f5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02fa:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_21'
    IL_02ff:  dup
    IL_0300:  brtrue.s   IL_0319

    IL_0302:  pop
    IL_0303:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0308:  ldftn      instance object Program/'<>c'::'<Main>b__0_21'()
    IL_030e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0313:  dup
    IL_0314:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_21'
    IL_0319:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_031e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_22'
    IL_0323:  dup
    IL_0324:  brtrue.s   IL_033d

    IL_0326:  pop
    IL_0327:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_032c:  ldftn      instance object Program/'<>c'::'<Main>b__0_22'()
    IL_0332:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0337:  dup
    IL_0338:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_22'
    IL_033d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0342:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_23'
    IL_0347:  dup
    IL_0348:  brtrue.s   IL_0361

    IL_034a:  pop
    IL_034b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0350:  ldftn      instance object Program/'<>c'::'<Main>b__0_23'()
    IL_0356:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_035b:  dup
    IL_035c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_23'
    IL_0361:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0366:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_24'
    IL_036b:  dup
    IL_036c:  brtrue.s   IL_0385

    IL_036e:  pop
    IL_036f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0374:  ldftn      instance object Program/'<>c'::'<Main>b__0_24'()
    IL_037a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_037f:  dup
    IL_0380:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_24'
    IL_0385:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_038a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_25'
    IL_038f:  dup
    IL_0390:  brtrue.s   IL_03a9

    IL_0392:  pop
    IL_0393:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0398:  ldftn      instance object Program/'<>c'::'<Main>b__0_25'()
    IL_039e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03a3:  dup
    IL_03a4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_25'
    IL_03a9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_03ae:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_26'
    IL_03b3:  dup
    IL_03b4:  brtrue.s   IL_03cd

    IL_03b6:  pop
    IL_03b7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03bc:  ldftn      instance object Program/'<>c'::'<Main>b__0_26'()
    IL_03c2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03c7:  dup
    IL_03c8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_26'
    IL_03cd:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_03d2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_27'
    IL_03d7:  dup
    IL_03d8:  brtrue.s   IL_03f1

    IL_03da:  pop
    IL_03db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03e0:  ldftn      instance object Program/'<>c'::'<Main>b__0_27'()
    IL_03e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03eb:  dup
    IL_03ec:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_27'
    IL_03f1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_03f6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_28'
    IL_03fb:  dup
    IL_03fc:  brtrue.s   IL_0415

    IL_03fe:  pop
    IL_03ff:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0404:  ldftn      instance object Program/'<>c'::'<Main>b__0_28'()
    IL_040a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_040f:  dup
    IL_0410:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_28'
    IL_0415:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_041a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_29'
    IL_041f:  dup
    IL_0420:  brtrue.s   IL_0439

    IL_0422:  pop
    IL_0423:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0428:  ldftn      instance object Program/'<>c'::'<Main>b__0_29'()
    IL_042e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0433:  dup
    IL_0434:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_29'
    IL_0439:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_043e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_30'
    IL_0443:  dup
    IL_0444:  brtrue.s   IL_045d

    IL_0446:  pop
    IL_0447:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_044c:  ldftn      instance object Program/'<>c'::'<Main>b__0_30'()
    IL_0452:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0457:  dup
    IL_0458:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_30'
    IL_045d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0462:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_31'
    IL_0467:  dup
    IL_0468:  brtrue.s   IL_0481

    IL_046a:  pop
    IL_046b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0470:  ldftn      instance object Program/'<>c'::'<Main>b__0_31'()
    IL_0476:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_047b:  dup
    IL_047c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_31'
    IL_0481:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0486:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_32'
    IL_048b:  dup
    IL_048c:  brtrue.s   IL_04a5

    IL_048e:  pop
    IL_048f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0494:  ldftn      instance object Program/'<>c'::'<Main>b__0_32'()
    IL_049a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_049f:  dup
    IL_04a0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_32'
    IL_04a5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_04aa:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_33'
    IL_04af:  dup
    IL_04b0:  brtrue.s   IL_04c9

    IL_04b2:  pop
    IL_04b3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04b8:  ldftn      instance object Program/'<>c'::'<Main>b__0_33'()
    IL_04be:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04c3:  dup
    IL_04c4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_33'
    IL_04c9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_04ce:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_34'
    IL_04d3:  dup
    IL_04d4:  brtrue.s   IL_04ed

    IL_04d6:  pop
    IL_04d7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04dc:  ldftn      instance object Program/'<>c'::'<Main>b__0_34'()
    IL_04e2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04e7:  dup
    IL_04e8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_34'
    IL_04ed:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_04f2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_35'
    IL_04f7:  dup
    IL_04f8:  brtrue.s   IL_0511

    IL_04fa:  pop
    IL_04fb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0500:  ldftn      instance object Program/'<>c'::'<Main>b__0_35'()
    IL_0506:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_050b:  dup
    IL_050c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_35'
    IL_0511:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0516:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_36'
    IL_051b:  dup
    IL_051c:  brtrue.s   IL_0535

    IL_051e:  pop
    IL_051f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0524:  ldftn      instance object Program/'<>c'::'<Main>b__0_36'()
    IL_052a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_052f:  dup
    IL_0530:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_36'
    IL_0535:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_053a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_37'
    IL_053f:  dup
    IL_0540:  brtrue.s   IL_0559

    IL_0542:  pop
    IL_0543:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0548:  ldftn      instance object Program/'<>c'::'<Main>b__0_37'()
    IL_054e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0553:  dup
    IL_0554:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_37'
    IL_0559:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_055e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_38'
    IL_0563:  dup
    IL_0564:  brtrue.s   IL_057d

    IL_0566:  pop
    IL_0567:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_056c:  ldftn      instance object Program/'<>c'::'<Main>b__0_38'()
    IL_0572:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0577:  dup
    IL_0578:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_38'
    IL_057d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0582:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_39'
    IL_0587:  dup
    IL_0588:  brtrue.s   IL_05a1

    IL_058a:  pop
    IL_058b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0590:  ldftn      instance object Program/'<>c'::'<Main>b__0_39'()
    IL_0596:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_059b:  dup
    IL_059c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_39'
    IL_05a1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_05a6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_40'
    IL_05ab:  dup
    IL_05ac:  brtrue.s   IL_05c5

    IL_05ae:  pop
    IL_05af:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05b4:  ldftn      instance object Program/'<>c'::'<Main>b__0_40'()
    IL_05ba:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05bf:  dup
    IL_05c0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_40'
    IL_05c5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_05ca:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_41'
    IL_05cf:  dup
    IL_05d0:  brtrue.s   IL_05e9

    IL_05d2:  pop
    IL_05d3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05d8:  ldftn      instance object Program/'<>c'::'<Main>b__0_41'()
    IL_05de:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05e3:  dup
    IL_05e4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_41'
    IL_05e9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_05ee:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_42'
    IL_05f3:  dup
    IL_05f4:  brtrue.s   IL_060d

    IL_05f6:  pop
    IL_05f7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05fc:  ldftn      instance object Program/'<>c'::'<Main>b__0_42'()
    IL_0602:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0607:  dup
    IL_0608:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_42'
    IL_060d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0612:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_43'
    IL_0617:  dup
    IL_0618:  brtrue.s   IL_0631

    IL_061a:  pop
    IL_061b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0620:  ldftn      instance object Program/'<>c'::'<Main>b__0_43'()
    IL_0626:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_062b:  dup
    IL_062c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_43'
    IL_0631:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0636:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_44'
    IL_063b:  dup
    IL_063c:  brtrue.s   IL_0655

    IL_063e:  pop
    IL_063f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0644:  ldftn      instance object Program/'<>c'::'<Main>b__0_44'()
    IL_064a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_064f:  dup
    IL_0650:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_44'
    IL_0655:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_065a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_45'
    IL_065f:  dup
    IL_0660:  brtrue.s   IL_0679

    IL_0662:  pop
    IL_0663:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0668:  ldftn      instance object Program/'<>c'::'<Main>b__0_45'()
    IL_066e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0673:  dup
    IL_0674:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_45'
    IL_0679:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_067e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_46'
    IL_0683:  dup
    IL_0684:  brtrue.s   IL_069d

    IL_0686:  pop
    IL_0687:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_068c:  ldftn      instance object Program/'<>c'::'<Main>b__0_46'()
    IL_0692:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0697:  dup
    IL_0698:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_46'
    IL_069d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_06a2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_47'
    IL_06a7:  dup
    IL_06a8:  brtrue.s   IL_06c1

    IL_06aa:  pop
    IL_06ab:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06b0:  ldftn      instance object Program/'<>c'::'<Main>b__0_47'()
    IL_06b6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06bb:  dup
    IL_06bc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_47'
    IL_06c1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_06c6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_48'
    IL_06cb:  dup
    IL_06cc:  brtrue.s   IL_06e5

    IL_06ce:  pop
    IL_06cf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06d4:  ldftn      instance object Program/'<>c'::'<Main>b__0_48'()
    IL_06da:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06df:  dup
    IL_06e0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_48'
    IL_06e5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_06ea:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_49'
    IL_06ef:  dup
    IL_06f0:  brtrue.s   IL_0709

    IL_06f2:  pop
    IL_06f3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06f8:  ldftn      instance object Program/'<>c'::'<Main>b__0_49'()
    IL_06fe:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0703:  dup
    IL_0704:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_49'
    IL_0709:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_070e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_50'
    IL_0713:  dup
    IL_0714:  brtrue.s   IL_072d

    IL_0716:  pop
    IL_0717:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_071c:  ldftn      instance object Program/'<>c'::'<Main>b__0_50'()
    IL_0722:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0727:  dup
    IL_0728:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_50'
    IL_072d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0732:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_51'
    IL_0737:  dup
    IL_0738:  brtrue.s   IL_0751

    IL_073a:  pop
    IL_073b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0740:  ldftn      instance object Program/'<>c'::'<Main>b__0_51'()
    IL_0746:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_074b:  dup
    IL_074c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_51'
    IL_0751:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0756:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_52'
    IL_075b:  dup
    IL_075c:  brtrue.s   IL_0775

    IL_075e:  pop
    IL_075f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0764:  ldftn      instance object Program/'<>c'::'<Main>b__0_52'()
    IL_076a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_076f:  dup
    IL_0770:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_52'
    IL_0775:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_077a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_53'
    IL_077f:  dup
    IL_0780:  brtrue.s   IL_0799

    IL_0782:  pop
    IL_0783:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0788:  ldftn      instance object Program/'<>c'::'<Main>b__0_53'()
    IL_078e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0793:  dup
    IL_0794:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_53'
    IL_0799:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_079e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_54'
    IL_07a3:  dup
    IL_07a4:  brtrue.s   IL_07bd

    IL_07a6:  pop
    IL_07a7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07ac:  ldftn      instance object Program/'<>c'::'<Main>b__0_54'()
    IL_07b2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07b7:  dup
    IL_07b8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_54'
    IL_07bd:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_07c2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_55'
    IL_07c7:  dup
    IL_07c8:  brtrue.s   IL_07e1

    IL_07ca:  pop
    IL_07cb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07d0:  ldftn      instance object Program/'<>c'::'<Main>b__0_55'()
    IL_07d6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07db:  dup
    IL_07dc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_55'
    IL_07e1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_07e6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_56'
    IL_07eb:  dup
    IL_07ec:  brtrue.s   IL_0805

    IL_07ee:  pop
    IL_07ef:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07f4:  ldftn      instance object Program/'<>c'::'<Main>b__0_56'()
    IL_07fa:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07ff:  dup
    IL_0800:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_56'
    IL_0805:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_080a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_57'
    IL_080f:  dup
    IL_0810:  brtrue.s   IL_0829

    IL_0812:  pop
    IL_0813:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0818:  ldftn      instance object Program/'<>c'::'<Main>b__0_57'()
    IL_081e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0823:  dup
    IL_0824:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_57'
    IL_0829:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_082e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_58'
    IL_0833:  dup
    IL_0834:  brtrue.s   IL_084d

    IL_0836:  pop
    IL_0837:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_083c:  ldftn      instance object Program/'<>c'::'<Main>b__0_58'()
    IL_0842:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0847:  dup
    IL_0848:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_58'
    IL_084d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0852:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_59'
    IL_0857:  dup
    IL_0858:  brtrue.s   IL_0871

    IL_085a:  pop
    IL_085b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0860:  ldftn      instance object Program/'<>c'::'<Main>b__0_59'()
    IL_0866:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_086b:  dup
    IL_086c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_59'
    IL_0871:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0876:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_087b:  dup
    IL_087c:  brtrue.s   IL_0895

    IL_087e:  pop
    IL_087f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0884:  ldftn      instance object Program/'<>c'::'<Main>b__0_60'()
    IL_088a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_088f:  dup
    IL_0890:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_0895:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_089a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_089f:  dup
    IL_08a0:  brtrue.s   IL_08b9

    IL_08a2:  pop
    IL_08a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08a8:  ldftn      instance object Program/'<>c'::'<Main>b__0_61'()
    IL_08ae:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08b3:  dup
    IL_08b4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_08b9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_08be:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_08c3:  dup
    IL_08c4:  brtrue.s   IL_08dd

    IL_08c6:  pop
    IL_08c7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08cc:  ldftn      instance object Program/'<>c'::'<Main>b__0_62'()
    IL_08d2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08d7:  dup
    IL_08d8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_08dd:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_08e2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_08e7:  dup
    IL_08e8:  brtrue.s   IL_0901

    IL_08ea:  pop
    IL_08eb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08f0:  ldftn      instance object Program/'<>c'::'<Main>b__0_63'()
    IL_08f6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08fb:  dup
    IL_08fc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_0901:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0906:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_090b:  dup
    IL_090c:  brtrue.s   IL_0925

    IL_090e:  pop
    IL_090f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0914:  ldftn      instance object Program/'<>c'::'<Main>b__0_64'()
    IL_091a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_091f:  dup
    IL_0920:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_0925:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_092a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_092f:  dup
    IL_0930:  brtrue.s   IL_0949

    IL_0932:  pop
    IL_0933:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0938:  ldftn      instance object Program/'<>c'::'<Main>b__0_65'()
    IL_093e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0943:  dup
    IL_0944:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_0949:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_094e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_66'
    IL_0953:  dup
    IL_0954:  brtrue.s   IL_096d

    IL_0956:  pop
    IL_0957:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_095c:  ldftn      instance object Program/'<>c'::'<Main>b__0_66'()
    IL_0962:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0967:  dup
    IL_0968:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_66'
    IL_096d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0972:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_67'
    IL_0977:  dup
    IL_0978:  brtrue.s   IL_0991

    IL_097a:  pop
    IL_097b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0980:  ldftn      instance object Program/'<>c'::'<Main>b__0_67'()
    IL_0986:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_098b:  dup
    IL_098c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_67'
    IL_0991:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0996:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_68'
    IL_099b:  dup
    IL_099c:  brtrue.s   IL_09b5

    IL_099e:  pop
    IL_099f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09a4:  ldftn      instance object Program/'<>c'::'<Main>b__0_68'()
    IL_09aa:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09af:  dup
    IL_09b0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_68'
    IL_09b5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_09ba:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_69'
    IL_09bf:  dup
    IL_09c0:  brtrue.s   IL_09d9

    IL_09c2:  pop
    IL_09c3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09c8:  ldftn      instance object Program/'<>c'::'<Main>b__0_69'()
    IL_09ce:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09d3:  dup
    IL_09d4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_69'
    IL_09d9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_09de:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_70'
    IL_09e3:  dup
    IL_09e4:  brtrue.s   IL_09fd

    IL_09e6:  pop
    IL_09e7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09ec:  ldftn      instance object Program/'<>c'::'<Main>b__0_70'()
    IL_09f2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09f7:  dup
    IL_09f8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_70'
    IL_09fd:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0a02:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_71'
    IL_0a07:  dup
    IL_0a08:  brtrue.s   IL_0a21

    IL_0a0a:  pop
    IL_0a0b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a10:  ldftn      instance object Program/'<>c'::'<Main>b__0_71'()
    IL_0a16:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a1b:  dup
    IL_0a1c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_71'
    IL_0a21:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0a26:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_72'
    IL_0a2b:  dup
    IL_0a2c:  brtrue.s   IL_0a45

    IL_0a2e:  pop
    IL_0a2f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a34:  ldftn      instance object Program/'<>c'::'<Main>b__0_72'()
    IL_0a3a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a3f:  dup
    IL_0a40:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_72'
    IL_0a45:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0a4a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_73'
    IL_0a4f:  dup
    IL_0a50:  brtrue.s   IL_0a69

    IL_0a52:  pop
    IL_0a53:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a58:  ldftn      instance object Program/'<>c'::'<Main>b__0_73'()
    IL_0a5e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a63:  dup
    IL_0a64:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_73'
    IL_0a69:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0a6e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_74'
    IL_0a73:  dup
    IL_0a74:  brtrue.s   IL_0a8d

    IL_0a76:  pop
    IL_0a77:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a7c:  ldftn      instance object Program/'<>c'::'<Main>b__0_74'()
    IL_0a82:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a87:  dup
    IL_0a88:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_74'
    IL_0a8d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0a92:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_75'
    IL_0a97:  dup
    IL_0a98:  brtrue.s   IL_0ab1

    IL_0a9a:  pop
    IL_0a9b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0aa0:  ldftn      instance object Program/'<>c'::'<Main>b__0_75'()
    IL_0aa6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0aab:  dup
    IL_0aac:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_75'
    IL_0ab1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0ab6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_76'
    IL_0abb:  dup
    IL_0abc:  brtrue.s   IL_0ad5

    IL_0abe:  pop
    IL_0abf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0ac4:  ldftn      instance object Program/'<>c'::'<Main>b__0_76'()
    IL_0aca:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0acf:  dup
    IL_0ad0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_76'
    IL_0ad5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0ada:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_0adf:  dup
    IL_0ae0:  brtrue.s   IL_0af9

    IL_0ae2:  pop
    IL_0ae3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0ae8:  ldftn      instance object Program/'<>c'::'<Main>b__0_77'()
    IL_0aee:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0af3:  dup
    IL_0af4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_0af9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0afe:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_78'
    IL_0b03:  dup
    IL_0b04:  brtrue.s   IL_0b1d

    IL_0b06:  pop
    IL_0b07:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b0c:  ldftn      instance object Program/'<>c'::'<Main>b__0_78'()
    IL_0b12:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b17:  dup
    IL_0b18:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_78'
    IL_0b1d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0b22:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_79'
    IL_0b27:  dup
    IL_0b28:  brtrue.s   IL_0b41

    IL_0b2a:  pop
    IL_0b2b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b30:  ldftn      instance object Program/'<>c'::'<Main>b__0_79'()
    IL_0b36:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b3b:  dup
    IL_0b3c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_79'
    IL_0b41:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0b46:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_80'
    IL_0b4b:  dup
    IL_0b4c:  brtrue.s   IL_0b65

    IL_0b4e:  pop
    IL_0b4f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b54:  ldftn      instance object Program/'<>c'::'<Main>b__0_80'()
    IL_0b5a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b5f:  dup
    IL_0b60:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_80'
    IL_0b65:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0b6a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_81'
    IL_0b6f:  dup
    IL_0b70:  brtrue.s   IL_0b89

    IL_0b72:  pop
    IL_0b73:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b78:  ldftn      instance object Program/'<>c'::'<Main>b__0_81'()
    IL_0b7e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b83:  dup
    IL_0b84:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_81'
    IL_0b89:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0b8e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_82'
    IL_0b93:  dup
    IL_0b94:  brtrue.s   IL_0bad

    IL_0b96:  pop
    IL_0b97:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b9c:  ldftn      instance object Program/'<>c'::'<Main>b__0_82'()
    IL_0ba2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ba7:  dup
    IL_0ba8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_82'
    IL_0bad:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0bb2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_83'
    IL_0bb7:  dup
    IL_0bb8:  brtrue.s   IL_0bd1

    IL_0bba:  pop
    IL_0bbb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0bc0:  ldftn      instance object Program/'<>c'::'<Main>b__0_83'()
    IL_0bc6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bcb:  dup
    IL_0bcc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_83'
    IL_0bd1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0bd6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_84'
    IL_0bdb:  dup
    IL_0bdc:  brtrue.s   IL_0bf5

    IL_0bde:  pop
    IL_0bdf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0be4:  ldftn      instance object Program/'<>c'::'<Main>b__0_84'()
    IL_0bea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bef:  dup
    IL_0bf0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_84'
    IL_0bf5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0bfa:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_85'
    IL_0bff:  dup
    IL_0c00:  brtrue.s   IL_0c19

    IL_0c02:  pop
    IL_0c03:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c08:  ldftn      instance object Program/'<>c'::'<Main>b__0_85'()
    IL_0c0e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c13:  dup
    IL_0c14:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_85'
    IL_0c19:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0c1e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_86'
    IL_0c23:  dup
    IL_0c24:  brtrue.s   IL_0c3d

    IL_0c26:  pop
    IL_0c27:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c2c:  ldftn      instance object Program/'<>c'::'<Main>b__0_86'()
    IL_0c32:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c37:  dup
    IL_0c38:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_86'
    IL_0c3d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0c42:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_87'
    IL_0c47:  dup
    IL_0c48:  brtrue.s   IL_0c61

    IL_0c4a:  pop
    IL_0c4b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c50:  ldftn      instance object Program/'<>c'::'<Main>b__0_87'()
    IL_0c56:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c5b:  dup
    IL_0c5c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_87'
    IL_0c61:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0c66:  ldloc.0
    IL_0c67:  ldnull
    IL_0c68:  ldftn      void Calls::A()
    IL_0c6e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0c73:  stfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
    IL_0c78:  ldloc.0
    IL_0c79:  ldnull
    IL_0c7a:  ldftn      void Calls::B()
    IL_0c80:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0c85:  stfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::b
    IL_0c8a:  ldloc.0
    IL_0c8b:  ldloc.0
    IL_0c8c:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
    IL_0c91:  ldloc.0
    IL_0c92:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::b
    IL_0c97:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0c9c:  castclass  [System.Runtime]System.Action
    IL_0ca1:  ldloc.0
    IL_0ca2:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
    IL_0ca7:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0cac:  castclass  [System.Runtime]System.Action
    IL_0cb1:  stfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::aba
    IL_0cb6:  ldloc.0
    IL_0cb7:  ldloc.0
    IL_0cb8:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
    IL_0cbd:  ldloc.0
    IL_0cbe:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::b
    IL_0cc3:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0cc8:  castclass  [System.Runtime]System.Action
    IL_0ccd:  stfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::ab
    IL_0cd2:  ldloc.0
    IL_0cd3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__88'()
    IL_0cd9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cde:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0ce3:  ldloc.0
    IL_0ce4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__89'()
    IL_0cea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cef:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0cf4:  ldloc.0
    IL_0cf5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__90'()
    IL_0cfb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d00:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d05:  ldloc.0
    IL_0d06:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__91'()
    IL_0d0c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d11:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d16:  ldloc.0
    IL_0d17:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__92'()
    IL_0d1d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d22:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d27:  ldloc.0
    IL_0d28:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__93'()
    IL_0d2e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d33:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d38:  ldloc.0
    IL_0d39:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__94'()
    IL_0d3f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d44:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d49:  ldloc.0
    IL_0d4a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__95'()
    IL_0d50:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d55:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d5a:  ldloc.0
    IL_0d5b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__96'()
    IL_0d61:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d66:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d6b:  ldloc.0
    IL_0d6c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__97'()
    IL_0d72:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d77:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d7c:  ldloc.0
    IL_0d7d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__98'()
    IL_0d83:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d88:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d8d:  ldloc.0
    IL_0d8e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__99'()
    IL_0d94:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d99:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0d9e:  ldstr      "a + b"
    IL_0da3:  ldloc.0
    IL_0da4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__100'()
    IL_0daa:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0daf:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0db4:  ldstr      "ab + a"
    IL_0db9:  ldloc.0
    IL_0dba:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__101'()
    IL_0dc0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0dc5:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0dca:  ldstr      "aba + a"
    IL_0dcf:  ldloc.0
    IL_0dd0:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__102'()
    IL_0dd6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ddb:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0de0:  ldstr      "aba - a"
    IL_0de5:  ldloc.0
    IL_0de6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__103'()
    IL_0dec:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0df1:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0df6:  ldstr      "ab - a"
    IL_0dfb:  ldloc.0
    IL_0dfc:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__104'()
    IL_0e02:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e07:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0e0c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_105'
    IL_0e11:  dup
    IL_0e12:  brtrue.s   IL_0e2b

    IL_0e14:  pop
    IL_0e15:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e1a:  ldftn      instance object Program/'<>c'::'<Main>b__0_105'()
    IL_0e20:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e25:  dup
    IL_0e26:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_105'
    IL_0e2b:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0e30:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0e35:  dup
    IL_0e36:  brtrue.s   IL_0e4f

    IL_0e38:  pop
    IL_0e39:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e3e:  ldftn      instance object Program/'<>c'::'<Main>b__0_106'()
    IL_0e44:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e49:  dup
    IL_0e4a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0e4f:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0e54:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0e59:  dup
    IL_0e5a:  brtrue.s   IL_0e73

    IL_0e5c:  pop
    IL_0e5d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e62:  ldftn      instance object Program/'<>c'::'<Main>b__0_107'()
    IL_0e68:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e6d:  dup
    IL_0e6e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0e73:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0e78:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0e7d:  dup
    IL_0e7e:  brtrue.s   IL_0e97

    IL_0e80:  pop
    IL_0e81:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e86:  ldftn      instance object Program/'<>c'::'<Main>b__0_108'()
    IL_0e8c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e91:  dup
    IL_0e92:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0e97:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0e9c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_109'
    IL_0ea1:  dup
    IL_0ea2:  brtrue.s   IL_0ebb

    IL_0ea4:  pop
    IL_0ea5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0eaa:  ldftn      instance object Program/'<>c'::'<Main>b__0_109'()
    IL_0eb0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0eb5:  dup
    IL_0eb6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_109'
    IL_0ebb:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0ec0:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_110'
    IL_0ec5:  dup
    IL_0ec6:  brtrue.s   IL_0edf

    IL_0ec8:  pop
    IL_0ec9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0ece:  ldftn      instance object Program/'<>c'::'<Main>b__0_110'()
    IL_0ed4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ed9:  dup
    IL_0eda:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_110'
    IL_0edf:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0ee4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_111'
    IL_0ee9:  dup
    IL_0eea:  brtrue.s   IL_0f03

    IL_0eec:  pop
    IL_0eed:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0ef2:  ldftn      instance object Program/'<>c'::'<Main>b__0_111'()
    IL_0ef8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0efd:  dup
    IL_0efe:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_111'
    IL_0f03:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0f08:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_112'
    IL_0f0d:  dup
    IL_0f0e:  brtrue.s   IL_0f27

    IL_0f10:  pop
    IL_0f11:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f16:  ldftn      instance object Program/'<>c'::'<Main>b__0_112'()
    IL_0f1c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f21:  dup
    IL_0f22:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_112'
    IL_0f27:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0f2c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_113'
    IL_0f31:  dup
    IL_0f32:  brtrue.s   IL_0f4b

    IL_0f34:  pop
    IL_0f35:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f3a:  ldftn      instance object Program/'<>c'::'<Main>b__0_113'()
    IL_0f40:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f45:  dup
    IL_0f46:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_113'
    IL_0f4b:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0f50:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_114'
    IL_0f55:  dup
    IL_0f56:  brtrue.s   IL_0f6f

    IL_0f58:  pop
    IL_0f59:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f5e:  ldftn      instance object Program/'<>c'::'<Main>b__0_114'()
    IL_0f64:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f69:  dup
    IL_0f6a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_114'
    IL_0f6f:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0f74:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_115'
    IL_0f79:  dup
    IL_0f7a:  brtrue.s   IL_0f93

    IL_0f7c:  pop
    IL_0f7d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f82:  ldftn      instance object Program/'<>c'::'<Main>b__0_115'()
    IL_0f88:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f8d:  dup
    IL_0f8e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_115'
    IL_0f93:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0f98:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_116'
    IL_0f9d:  dup
    IL_0f9e:  brtrue.s   IL_0fb7

    IL_0fa0:  pop
    IL_0fa1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0fa6:  ldftn      instance object Program/'<>c'::'<Main>b__0_116'()
    IL_0fac:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0fb1:  dup
    IL_0fb2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_116'
    IL_0fb7:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0fbc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_117'
    IL_0fc1:  dup
    IL_0fc2:  brtrue.s   IL_0fdb

    IL_0fc4:  pop
    IL_0fc5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0fca:  ldftn      instance object Program/'<>c'::'<Main>b__0_117'()
    IL_0fd0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0fd5:  dup
    IL_0fd6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_117'
    IL_0fdb:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0fe0:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_118'
    IL_0fe5:  dup
    IL_0fe6:  brtrue.s   IL_0fff

    IL_0fe8:  pop
    IL_0fe9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0fee:  ldftn      instance object Program/'<>c'::'<Main>b__0_118'()
    IL_0ff4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ff9:  dup
    IL_0ffa:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_118'
    IL_0fff:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1004:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_119'
    IL_1009:  dup
    IL_100a:  brtrue.s   IL_1023

    IL_100c:  pop
    IL_100d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1012:  ldftn      instance object Program/'<>c'::'<Main>b__0_119'()
    IL_1018:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_101d:  dup
    IL_101e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_119'
    IL_1023:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1028:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_120'
    IL_102d:  dup
    IL_102e:  brtrue.s   IL_1047

    IL_1030:  pop
    IL_1031:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1036:  ldftn      instance object Program/'<>c'::'<Main>b__0_120'()
    IL_103c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1041:  dup
    IL_1042:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_120'
    IL_1047:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_104c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_121'
    IL_1051:  dup
    IL_1052:  brtrue.s   IL_106b

    IL_1054:  pop
    IL_1055:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_105a:  ldftn      instance object Program/'<>c'::'<Main>b__0_121'()
    IL_1060:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1065:  dup
    IL_1066:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_121'
    IL_106b:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1070:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_122'
    IL_1075:  dup
    IL_1076:  brtrue.s   IL_108f

    IL_1078:  pop
    IL_1079:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_107e:  ldftn      instance object Program/'<>c'::'<Main>b__0_122'()
    IL_1084:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1089:  dup
    IL_108a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_122'
    IL_108f:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1094:  ldstr      "new Pair { A = 1 }.Equals(new Pair { A = 1 })"
    IL_1099:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_123'
    IL_109e:  dup
    IL_109f:  brtrue.s   IL_10b8

    IL_10a1:  pop
    IL_10a2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_10a7:  ldftn      instance object Program/'<>c'::'<Main>b__0_123'()
    IL_10ad:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_10b2:  dup
    IL_10b3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_123'
    IL_10b8:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_10bd:  ldstr      "new Real().Equals(new Real())"
    IL_10c2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_124'
    IL_10c7:  dup
    IL_10c8:  brtrue.s   IL_10e1

    IL_10ca:  pop
    IL_10cb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_10d0:  ldftn      instance object Program/'<>c'::'<Main>b__0_124'()
    IL_10d6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_10db:  dup
    IL_10dc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_124'
    IL_10e1:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_10e6:  ldstr      "new Pair { B = \"x\" }.GetHashCode()"
    IL_10eb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_125'
    IL_10f0:  dup
    IL_10f1:  brtrue.s   IL_110a

    IL_10f3:  pop
    IL_10f4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_10f9:  ldftn      instance object Program/'<>c'::'<Main>b__0_125'()
    IL_10ff:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1104:  dup
    IL_1105:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_125'
    IL_110a:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_110f:  ldstr      "Access.Read.ToString()"
    IL_1114:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_126'
    IL_1119:  dup
    IL_111a:  brtrue.s   IL_1133

    IL_111c:  pop
    IL_111d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1122:  ldftn      instance object Program/'<>c'::'<Main>b__0_126'()
    IL_1128:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_112d:  dup
    IL_112e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_126'
    IL_1133:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_1138:  ldstr      "((Access)131).ToString()"
    IL_113d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_127'
    IL_1142:  dup
    IL_1143:  brtrue.s   IL_115c

    IL_1145:  pop
    IL_1146:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_114b:  ldftn      instance object Program/'<>c'::'<Main>b__0_127'()
    IL_1151:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1156:  dup
    IL_1157:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_127'
    IL_115c:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_1161:  ldstr      "((Access)4).ToString()"
    IL_1166:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_128'
    IL_116b:  dup
    IL_116c:  brtrue.s   IL_1185

    IL_116e:  pop
    IL_116f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1174:  ldftn      instance object Program/'<>c'::'<Main>b__0_128'()
    IL_117a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_117f:  dup
    IL_1180:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_128'
    IL_1185:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_118a:  ldstr      "new Pair().ToString()"
    IL_118f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_129'
    IL_1194:  dup
    IL_1195:  brtrue.s   IL_11ae

    IL_1197:  pop
    IL_1198:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_119d:  ldftn      instance object Program/'<>c'::'<Main>b__0_129'()
    IL_11a3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_11a8:  dup
    IL_11a9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_129'
    IL_11ae:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_11b3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_130'
    IL_11b8:  dup
    IL_11b9:  brtrue.s   IL_11d2

    IL_11bb:  pop
    IL_11bc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_11c1:  ldftn      instance object Program/'<>c'::'<Main>b__0_130'()
    IL_11c7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_11cc:  dup
    IL_11cd:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_130'
    IL_11d2:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_11d7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_131'
    IL_11dc:  dup
    IL_11dd:  brtrue.s   IL_11f6

    IL_11df:  pop
    IL_11e0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_11e5:  ldftn      instance object Program/'<>c'::'<Main>b__0_131'()
    IL_11eb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_11f0:  dup
    IL_11f1:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_131'
    IL_11f6:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_11fb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_132'
    IL_1200:  dup
    IL_1201:  brtrue.s   IL_121a

    IL_1203:  pop
    IL_1204:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1209:  ldftn      instance object Program/'<>c'::'<Main>b__0_132'()
    IL_120f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1214:  dup
    IL_1215:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_132'
    IL_121a:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_121f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_133'
    IL_1224:  dup
    IL_1225:  brtrue.s   IL_123e

    IL_1227:  pop
    IL_1228:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_122d:  ldftn      instance object Program/'<>c'::'<Main>b__0_133'()
    IL_1233:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1238:  dup
    IL_1239:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_133'
    IL_123e:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1243:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_134'
    IL_1248:  dup
    IL_1249:  brtrue.s   IL_1262

    IL_124b:  pop
    IL_124c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1251:  ldftn      instance object Program/'<>c'::'<Main>b__0_134'()
    IL_1257:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_125c:  dup
    IL_125d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_134'
    IL_1262:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1267:  ldstr      "new Exception(\"m\")"
    IL_126c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_135'
    IL_1271:  dup
    IL_1272:  brtrue.s   IL_128b

    IL_1274:  pop
    IL_1275:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_127a:  ldftn      instance object Program/'<>c'::'<Main>b__0_135'()
    IL_1280:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1285:  dup
    IL_1286:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_135'
    IL_128b:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_1290:  ldstr      "new ArgumentException(\"m\")"
    IL_1295:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_136'
    IL_129a:  dup
    IL_129b:  brtrue.s   IL_12b4

    IL_129d:  pop
    IL_129e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_12a3:  ldftn      instance object Program/'<>c'::'<Main>b__0_136'()
    IL_12a9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_12ae:  dup
    IL_12af:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_136'
    IL_12b4:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_12b9:  ldstr      "new InvalidOperationException()"
    IL_12be:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_137'
    IL_12c3:  dup
    IL_12c4:  brtrue.s   IL_12dd

    IL_12c6:  pop
    IL_12c7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_12cc:  ldftn      instance object Program/'<>c'::'<Main>b__0_137'()
    IL_12d2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_12d7:  dup
    IL_12d8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_137'
    IL_12dd:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_12e2:  ldstr      "new TypeLoadException(\"m\")"
    IL_12e7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_138'
    IL_12ec:  dup
    IL_12ed:  brtrue.s   IL_1306

    IL_12ef:  pop
    IL_12f0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_12f5:  ldftn      instance object Program/'<>c'::'<Main>b__0_138'()
    IL_12fb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1300:  dup
    IL_1301:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_138'
    IL_1306:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_130b:  ldstr      "new WeakReference(a)"
    IL_1310:  ldloc.0
    IL_1311:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__139'()
    IL_1317:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_131c:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_1321:  ldstr      "new Lazy<int>(() => 1)"
    IL_1326:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_140'
    IL_132b:  dup
    IL_132c:  brtrue.s   IL_1345

    IL_132e:  pop
    IL_132f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1334:  ldftn      instance object Program/'<>c'::'<Main>b__0_140'()
    IL_133a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_133f:  dup
    IL_1340:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_140'
    IL_1345:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_134a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_141'
    IL_134f:  dup
    IL_1350:  brtrue.s   IL_1369

    IL_1352:  pop
    IL_1353:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1358:  ldftn      instance object Program/'<>c'::'<Main>b__0_141'()
    IL_135e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1363:  dup
    IL_1364:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_141'
    IL_1369:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_136e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_142'
    IL_1373:  dup
    IL_1374:  brtrue.s   IL_138d

    IL_1376:  pop
    IL_1377:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_137c:  ldftn      instance object Program/'<>c'::'<Main>b__0_142'()
    IL_1382:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1387:  dup
    IL_1388:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_142'
    IL_138d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1392:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_143'
    IL_1397:  dup
    IL_1398:  brtrue.s   IL_13b1

    IL_139a:  pop
    IL_139b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_13a0:  ldftn      instance object Program/'<>c'::'<Main>b__0_143'()
    IL_13a6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_13ab:  dup
    IL_13ac:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_143'
    IL_13b1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_13b6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_144'
    IL_13bb:  dup
    IL_13bc:  brtrue.s   IL_13d5

    IL_13be:  pop
    IL_13bf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_13c4:  ldftn      instance object Program/'<>c'::'<Main>b__0_144'()
    IL_13ca:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_13cf:  dup
    IL_13d0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_144'
    IL_13d5:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_13da:  ldstr      "Guid.Empty"
    IL_13df:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_145'
    IL_13e4:  dup
    IL_13e5:  brtrue.s   IL_13fe

    IL_13e7:  pop
    IL_13e8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_13ed:  ldftn      instance object Program/'<>c'::'<Main>b__0_145'()
    IL_13f3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_13f8:  dup
    IL_13f9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_145'
    IL_13fe:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_1403:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_146'
    IL_1408:  dup
    IL_1409:  brtrue.s   IL_1422

    IL_140b:  pop
    IL_140c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1411:  ldftn      instance object Program/'<>c'::'<Main>b__0_146'()
    IL_1417:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_141c:  dup
    IL_141d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_146'
    IL_1422:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1427:  ldloc.0
    IL_1428:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__147'()
    IL_142e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1433:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1438:  ldloc.0
    IL_1439:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__148'()
    IL_143f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1444:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_1449:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_149'
    IL_144e:  dup
    IL_144f:  brtrue.s   IL_1468

    IL_1451:  pop
    IL_1452:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1457:  ldftn      instance object Program/'<>c'::'<Main>b__0_149'()
    IL_145d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1462:  dup
    IL_1463:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_149'
    IL_1468:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_146d:  ldloc.0
    IL_146e:  ldc.i4.1
    IL_146f:  stfld      int32 Program/'<>c__DisplayClass0_0'::n
    IL_1474:  ldloc.0
    IL_1475:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_0'::a
    IL_147a:  stloc.1
    IL_147b:  ldc.i4.0
    IL_147c:  stloc.2
    .try
    {
      IL_147d:  ldloc.1
      IL_147e:  ldloca.s   V_2
      IL_1480:  call       void [System.Threading]System.Threading.Monitor::Enter(object,
                                                                                  bool&)
      IL_1485:  ldloc.0
      IL_1486:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__154'()
      IL_148c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                      native int)
      IL_1491:  call       void Check::Show([System.Runtime]System.Func`1<object>)
      IL_1496:  leave.s    IL_14a2

    }  // end .try
    finally
    {
      IL_1498:  ldloc.2
      IL_1499:  brfalse.s  IL_14a1

      IL_149b:  ldloc.1
      IL_149c:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_14a1:  endfinally
    }  // end handler
    IL_14a2:  ldloc.0
    IL_14a3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__150'()
    IL_14a9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_14ae:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_14b3:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
