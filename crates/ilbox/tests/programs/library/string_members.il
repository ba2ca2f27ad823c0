
// Metadata version: v4.0.30319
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
.assembly string_members
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module string_members.dll
// MVID: {BF56F64A-DC2A-452F-A9D1-43B82BA005B9}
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

.class private auto ansi beforefieldinit Nested
       extends [System.Runtime]System.Object
{
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       41 (0x29)
    .maxstack  2
    .locals init (string V_0)
    .try
    {
      IL_0000:  ldstr      "x{0}{1}"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  stloc.0
      IL_0011:  leave.s    IL_0027

    }  // end .try
    catch [System.Runtime]System.FormatException 
    {
      IL_0013:  pop
      IL_0014:  ldstr      "<{0,3}>"
      IL_0019:  ldc.i4.7
      IL_001a:  box        [System.Runtime]System.Int32
      IL_001f:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0024:  stloc.0
      IL_0025:  leave.s    IL_0027

    }  // end handler
    IL_0027:  ldloc.0
    IL_0028:  ret
  } // end of method Nested::ToString

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Nested::.ctor

} // end of class Nested

.class private auto ansi beforefieldinit Fancy
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IFormattable
{
  .method public hidebysig newslot virtual final 
          instance string  ToString(string f,
                                    [System.Runtime]System.IFormatProvider p) cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldstr      "fancy "
    IL_0005:  ldarg.1
    IL_0006:  dup
    IL_0007:  brtrue.s   IL_000f

    IL_0009:  pop
    IL_000a:  ldstr      "none"
    IL_000f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0014:  ret
  } // end of method Fancy::ToString

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Fancy::.ctor

} // end of class Fancy

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_42'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_44'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_45'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_46'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_47'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_48'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_49'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_50'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_52'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_56'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_60'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_61'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_62'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_63'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_64'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_65'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_67'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_77'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_88'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_89'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_96'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_97'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_98'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_99'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_100'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_101'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_102'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_103'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_104'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_105'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_106'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_107'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_108'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_109'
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
            '<Main>b__0_9'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  ldc.i4.s   44
      IL_0007:  ldc.i4.0
      IL_0008:  call       instance string[] [System.Runtime]System.String::Split(char,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__0_9'

    .method assembly hidebysig instance object 
            '<Main>b__0_10'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldstr      ","
      IL_0005:  ldc.i4.s   44
      IL_0007:  ldc.i4.0
      IL_0008:  call       instance string[] [System.Runtime]System.String::Split(char,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__0_10'

    .method assembly hidebysig instance object 
            '<Main>b__0_11'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldstr      "a,,"
      IL_0005:  ldc.i4.s   44
      IL_0007:  ldc.i4.2
      IL_0008:  ldc.i4.1
      IL_0009:  call       instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_11'

    .method assembly hidebysig instance object 
            '<Main>b__0_12'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldstr      ",,a,,b,,c"
      IL_0005:  ldc.i4.s   44
      IL_0007:  ldc.i4.2
      IL_0008:  ldc.i4.1
      IL_0009:  call       instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_12'

    .method assembly hidebysig instance object 
            '<Main>b__0_42'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.s   120
      IL_0002:  ldc.i4.3
      IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                              int32)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__0_42'

    .method assembly hidebysig instance object 
            '<Main>b__0_44'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      bytearray (73 00 74 00 72 00 61 00 DF 00 65 00 20 00 E9 00 ) // s.t.r.a...e. ...
      IL_0005:  call       instance string [System.Runtime]System.String::ToUpper()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_44'

    .method assembly hidebysig instance object 
            '<Main>b__0_45'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "a"
      IL_0005:  ldstr      "d"
      IL_000a:  call       int32 [System.Runtime]System.String::CompareOrdinal(string,
                                                                               string)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_45'

    .method assembly hidebysig instance object 
            '<Main>b__0_46'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  ldstr      "abc"
      IL_000a:  call       int32 [System.Runtime]System.String::CompareOrdinal(string,
                                                                               string)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_46'

    .method assembly hidebysig instance object 
            '<Main>b__0_47'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "a"
      IL_0005:  ldstr      "d"
      IL_000a:  call       int32 [System.Runtime]System.String::Compare(string,
                                                                        string)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_47'

    .method assembly hidebysig instance object 
            '<Main>b__0_48'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "b"
      IL_0005:  ldstr      "B"
      IL_000a:  call       instance int32 [System.Runtime]System.String::CompareTo(string)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__0_48'

    .method assembly hidebysig instance object 
            '<Main>b__0_49'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldstr      "a"
      IL_0005:  ldstr      "D"
      IL_000a:  ldc.i4.1
      IL_000b:  call       int32 [System.Runtime]System.String::Compare(string,
                                                                        string,
                                                                        bool)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__0_49'

    .method assembly hidebysig instance object 
            '<Main>b__0_50'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldstr      "a"
      IL_0006:  call       int32 [System.Runtime]System.String::Compare(string,
                                                                        string)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_50'

    .method assembly hidebysig instance object 
            '<Main>b__0_52'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      " \t"
      IL_0005:  call       bool [System.Runtime]System.String::IsNullOrWhiteSpace(string)
      IL_000a:  box        [System.Runtime]System.Boolean
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_52'

    .method assembly hidebysig instance object 
            '<Main>b__0_56'() cil managed
    {
      // Code size       40 (0x28)
      .maxstack  8
      IL_0000:  ldc.i4.s   45
      IL_0002:  ldc.i4.3
      IL_0003:  newarr     [System.Runtime]System.Object
      IL_0008:  dup
      IL_0009:  ldc.i4.0
      IL_000a:  ldc.i4.1
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  stelem.ref
      IL_0011:  dup
      IL_0012:  ldc.i4.2
      IL_0013:  ldc.r8     2.5
      IL_001c:  box        [System.Runtime]System.Double
      IL_0021:  stelem.ref
      IL_0022:  call       string [System.Runtime]System.String::Join(char,
                                                                      object[])
      IL_0027:  ret
    } // end of method '<>c'::'<Main>b__0_56'

    .method assembly hidebysig instance object 
            '<Main>b__0_60'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  8
      IL_0000:  ldstr      "{0}{1,6}|{2:abc}|{2}"
      IL_0005:  ldstr      "a"
      IL_000a:  newobj     instance void Nested::.ctor()
      IL_000f:  newobj     instance void Fancy::.ctor()
      IL_0014:  call       string [System.Runtime]System.String::Format(string,
                                                                        object,
                                                                        object,
                                                                        object)
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__0_60'

    .method assembly hidebysig instance object 
            '<Main>b__0_61'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{{{0:D3}}} {0 ,-4 }|"
      IL_0005:  ldc.i4.5
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_61'

    .method assembly hidebysig instance object 
            '<Main>b__0_62'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_62'

    .method assembly hidebysig instance object 
            '<Main>b__0_63'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "a}"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_63'

    .method assembly hidebysig instance object 
            '<Main>b__0_64'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{1}"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_64'

    .method assembly hidebysig instance object 
            '<Main>b__0_65'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{a}"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_65'

    .method assembly hidebysig instance object 
            '<Main>b__0_67'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0:Q}"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_67'

    .method assembly hidebysig instance object 
            '<Main>b__0_77'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  call       instance char[] [System.Runtime]System.String::ToCharArray()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_77'

    .method assembly hidebysig instance object 
            '<Main>b__0_88'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "{0}"
      IL_0005:  ldc.i4.s   99
      IL_0007:  box        [System.Runtime]System.Char
      IL_000c:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__0_88'

    .method assembly hidebysig instance object 
            '<Main>b__0_89'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0}"
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Boolean
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__0_89'

    .method assembly hidebysig instance object 
            '<Main>b__0_96'() cil managed
    {
      // Code size       57 (0x39)
      .maxstack  8
      IL_0000:  call       [System.Runtime]System.StringComparer [System.Runtime]System.StringComparer::get_OrdinalIgnoreCase()
      IL_0005:  newobj     instance void [System.Collections]System.Collections.Generic.HashSet`1<string>::.ctor([System.Runtime]System.Collections.Generic.IEqualityComparer`1<!0>)
      IL_000a:  dup
      IL_000b:  ldstr      "a"
      IL_0010:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<string>::Add(!0)
      IL_0015:  pop
      IL_0016:  dup
      IL_0017:  ldstr      "A"
      IL_001c:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<string>::Add(!0)
      IL_0021:  pop
      IL_0022:  dup
      IL_0023:  ldstr      "b"
      IL_0028:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<string>::Add(!0)
      IL_002d:  pop
      IL_002e:  callvirt   instance int32 [System.Collections]System.Collections.Generic.HashSet`1<string>::get_Count()
      IL_0033:  box        [System.Runtime]System.Int32
      IL_0038:  ret
    } // end of method '<>c'::'<Main>b__0_96'

    .method assembly hidebysig instance object 
            '<Main>b__0_97'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  1
      .locals init (int32 V_0)
      IL_0000:  ldc.i4     0x12b
      IL_0005:  stloc.0
      IL_0006:  ldloca.s   V_0
      IL_0008:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__0_97'

    .method assembly hidebysig instance object 
            '<Main>b__0_98'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  1
      .locals init (int32 V_0)
      IL_0000:  ldc.i4     0x12c
      IL_0005:  stloc.0
      IL_0006:  ldloca.s   V_0
      IL_0008:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__0_98'

    .method assembly hidebysig instance object 
            '<Main>b__0_99'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  1
      .locals init (int64 V_0)
      IL_0000:  ldc.i4.5
      IL_0001:  conv.i8
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  call       instance string [System.Runtime]System.Int64::ToString()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_99'

    .method assembly hidebysig instance object 
            '<Main>b__0_100'() cil managed
    {
      // Code size       10 (0xa)
      .maxstack  1
      .locals init (uint8 V_0)
      IL_0000:  ldc.i4.5
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  call       instance string [System.Runtime]System.Byte::ToString()
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__0_100'

    .method assembly hidebysig instance object 
            '<Main>b__0_101'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.5
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldstr      "D"
      IL_0009:  call       instance string [System.Runtime]System.Int32::ToString(string)
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_101'

    .method assembly hidebysig instance object 
            '<Main>b__0_102'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.5
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldstr      "D2"
      IL_0009:  call       instance string [System.Runtime]System.Int32::ToString(string)
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_102'

    .method assembly hidebysig instance object 
            '<Main>b__0_103'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.s   55
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  ldstr      "D2"
      IL_000a:  call       instance string [System.Runtime]System.Int32::ToString(string)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__0_103'

    .method assembly hidebysig instance object 
            '<Main>b__0_104'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.5
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldstr      "G"
      IL_0009:  call       instance string [System.Runtime]System.Int32::ToString(string)
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__0_104'

    .method assembly hidebysig instance object 
            '<Main>b__0_105'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  1
      .locals init (float64 V_0)
      IL_0000:  ldc.r8     5
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  call       instance string [System.Runtime]System.Double::ToString()
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__0_105'

    .method assembly hidebysig instance object 
            '<Main>b__0_106'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  1
      .locals init (float64 V_0)
      IL_0000:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  call       instance string [System.Runtime]System.Double::ToString()
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__0_106'

    .method assembly hidebysig instance object 
            '<Main>b__0_107'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  1
      .locals init (char V_0)
      IL_0000:  ldc.i4.s   99
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  call       instance string [System.Runtime]System.Char::ToString()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__0_107'

    .method assembly hidebysig instance object 
            '<Main>b__0_108'() cil managed
    {
      // Code size       10 (0xa)
      .maxstack  1
      .locals init (bool V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__0_108'

    .method assembly hidebysig instance object 
            '<Main>b__0_109'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  ldc.i4.2
      IL_0002:  call       string [System.Runtime]System.Convert::ToString(int32,
                                                                           int32)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__0_109'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string s
    .field public string t
    .field public char[] comma
    .field public string[] three
    .field public [System.Collections]System.Collections.Generic.List`1<int32> list
    .field public object one
    .field public object half
    .field public [System.Collections]System.Collections.Generic.List`1<int32> large
    .field public float64[] reals
    .field public [System.Runtime]System.TypeCode[] days
    .field public char[] letters
    .field public [System.Collections]System.Collections.Generic.List`1<string> words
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
            '<Main>b__0'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.0
      IL_0009:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__0'

    .method assembly hidebysig instance object 
            '<Main>b__1'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  call       !!0[] [System.Runtime]System.Array::Empty<char>()
      IL_000b:  callvirt   instance string[] [System.Runtime]System.String::Split(char[])
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__1'

    .method assembly hidebysig instance object 
            '<Main>b__2'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.2
      IL_0009:  ldc.i4.0
      IL_000a:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__2'

    .method assembly hidebysig instance object 
            '<Main>b__3'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.1
      IL_0009:  ldc.i4.0
      IL_000a:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__3'

    .method assembly hidebysig instance object 
            '<Main>b__4'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.0
      IL_0009:  ldc.i4.0
      IL_000a:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__4'

    .method assembly hidebysig instance object 
            '<Main>b__5'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.1
      IL_0009:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__5'

    .method assembly hidebysig instance object 
            '<Main>b__6'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.3
      IL_0009:  ldc.i4.3
      IL_000a:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__6'

    .method assembly hidebysig instance object 
            '<Main>b__7'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldstr      ", "
      IL_000b:  ldc.i4.0
      IL_000c:  callvirt   instance string[] [System.Runtime]System.String::Split(string,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__7'

    .method assembly hidebysig instance object 
            '<Main>b__8'() cil managed
    {
      // Code size       35 (0x23)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.2
      IL_0007:  newarr     [System.Runtime]System.String
      IL_000c:  dup
      IL_000d:  ldc.i4.0
      IL_000e:  ldstr      ",,"
      IL_0013:  stelem.ref
      IL_0014:  dup
      IL_0015:  ldc.i4.1
      IL_0016:  ldstr      ","
      IL_001b:  stelem.ref
      IL_001c:  ldc.i4.0
      IL_001d:  callvirt   instance string[] [System.Runtime]System.String::Split(string[],
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_0022:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__8'

    .method assembly hidebysig instance object 
            '<Main>b__13'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldstr      ""
      IL_000b:  ldc.i4.0
      IL_000c:  callvirt   instance string[] [System.Runtime]System.String::Split(string,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__13'

    .method assembly hidebysig instance object 
            '<Main>b__14'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  callvirt   instance string [System.Runtime]System.String::Trim()
      IL_000b:  ldstr      "|"
      IL_0010:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__14'

    .method assembly hidebysig instance object 
            '<Main>b__15'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  callvirt   instance string [System.Runtime]System.String::TrimStart()
      IL_000b:  ldstr      "|"
      IL_0010:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__15'

    .method assembly hidebysig instance object 
            '<Main>b__16'() cil managed
    {
      // Code size       38 (0x26)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldc.i4.2
      IL_0007:  newarr     [System.Runtime]System.Char
      IL_000c:  dup
      IL_000d:  ldc.i4.0
      IL_000e:  ldc.i4.s   32
      IL_0010:  stelem.i2
      IL_0011:  dup
      IL_0012:  ldc.i4.1
      IL_0013:  ldc.i4.s   99
      IL_0015:  stelem.i2
      IL_0016:  callvirt   instance string [System.Runtime]System.String::TrimEnd(char[])
      IL_001b:  ldstr      "|"
      IL_0020:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0025:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__16'

    .method assembly hidebysig instance object 
            '<Main>b__17'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.s   97
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Trim(char)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__17'

    .method assembly hidebysig instance object 
            '<Main>b__18'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.7
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__18'

    .method assembly hidebysig instance object 
            '<Main>b__19'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__19'

    .method assembly hidebysig instance object 
            '<Main>b__20'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.s   9
      IL_0009:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__20'

    .method assembly hidebysig instance object 
            '<Main>b__21'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.2
      IL_0007:  ldstr      "__"
      IL_000c:  callvirt   instance string [System.Runtime]System.String::Insert(int32,
                                                                                 string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__21'

    .method assembly hidebysig instance object 
            '<Main>b__22'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.s   9
      IL_0008:  ldstr      "x"
      IL_000d:  callvirt   instance string [System.Runtime]System.String::Insert(int32,
                                                                                 string)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__22'

    .method assembly hidebysig instance object 
            '<Main>b__23'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.2
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Remove(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__23'

    .method assembly hidebysig instance object 
            '<Main>b__24'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.3
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Remove(int32,
                                                                                 int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__24'

    .method assembly hidebysig instance object 
            '<Main>b__25'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.s   9
      IL_0009:  callvirt   instance string [System.Runtime]System.String::Remove(int32,
                                                                                 int32)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__25'

    .method assembly hidebysig instance object 
            '<Main>b__26'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "bc"
      IL_000b:  ldnull
      IL_000c:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__26'

    .method assembly hidebysig instance object 
            '<Main>b__27'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.s   97
      IL_0008:  ldc.i4.s   122
      IL_000a:  callvirt   instance string [System.Runtime]System.String::Replace(char,
                                                                                  char)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__27'

    .method assembly hidebysig instance object 
            '<Main>b__28'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      ""
      IL_000b:  ldstr      "x"
      IL_0010:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__28'

    .method assembly hidebysig instance object 
            '<Main>b__29'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "B"
      IL_000b:  ldstr      "-"
      IL_0010:  ldc.i4.5
      IL_0011:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string,
                                                                                  [System.Runtime]System.StringComparison)
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__29'

    .method assembly hidebysig instance object 
            '<Main>b__30'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.8
      IL_0007:  ldc.i4.s   42
      IL_0009:  callvirt   instance string [System.Runtime]System.String::PadLeft(int32,
                                                                                  char)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__30'

    .method assembly hidebysig instance object 
            '<Main>b__31'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance string [System.Runtime]System.String::PadRight(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__31'

    .method assembly hidebysig instance object 
            '<Main>b__32'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "c"
      IL_000b:  ldc.i4.3
      IL_000c:  callvirt   instance int32 [System.Runtime]System.String::IndexOf(string,
                                                                                 int32)
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__32'

    .method assembly hidebysig instance object 
            '<Main>b__33'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.s   99
      IL_0008:  ldc.i4.s   9
      IL_000a:  callvirt   instance int32 [System.Runtime]System.String::IndexOf(char,
                                                                                 int32)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__33'

    .method assembly hidebysig instance object 
            '<Main>b__34'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      ""
      IL_000b:  callvirt   instance int32 [System.Runtime]System.String::IndexOf(string)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__34'

    .method assembly hidebysig instance object 
            '<Main>b__35'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.s   97
      IL_0008:  callvirt   instance int32 [System.Runtime]System.String::LastIndexOf(char)
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__35'

    .method assembly hidebysig instance object 
            '<Main>b__36'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "bc"
      IL_000b:  callvirt   instance int32 [System.Runtime]System.String::LastIndexOf(string)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__36'

    .method assembly hidebysig instance object 
            '<Main>b__37'() cil managed
    {
      // Code size       33 (0x21)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.2
      IL_0007:  newarr     [System.Runtime]System.Char
      IL_000c:  dup
      IL_000d:  ldc.i4.0
      IL_000e:  ldc.i4.s   99
      IL_0010:  stelem.i2
      IL_0011:  dup
      IL_0012:  ldc.i4.1
      IL_0013:  ldc.i4.s   98
      IL_0015:  stelem.i2
      IL_0016:  callvirt   instance int32 [System.Runtime]System.String::IndexOfAny(char[])
      IL_001b:  box        [System.Runtime]System.Int32
      IL_0020:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__37'

    .method assembly hidebysig instance object 
            '<Main>b__38'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "abcabcd"
      IL_000b:  callvirt   instance bool [System.Runtime]System.String::StartsWith(string)
      IL_0010:  box        [System.Runtime]System.Boolean
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__38'

    .method assembly hidebysig instance object 
            '<Main>b__39'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "BC"
      IL_000b:  ldc.i4.5
      IL_000c:  callvirt   instance bool [System.Runtime]System.String::EndsWith(string,
                                                                                 [System.Runtime]System.StringComparison)
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__39'

    .method assembly hidebysig instance object 
            '<Main>b__40'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldnull
      IL_0007:  callvirt   instance bool [System.Runtime]System.String::Contains(string)
      IL_000c:  box        [System.Runtime]System.Boolean
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__40'

    .method assembly hidebysig instance object 
            '<Main>b__41'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.2
      IL_0008:  callvirt   instance char[] [System.Runtime]System.String::ToCharArray(int32,
                                                                                      int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__41'

    .method assembly hidebysig instance object 
            '<Main>b__43'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      char[] Program/'<>c__DisplayClass0_0'::comma
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.1
      IL_0008:  newobj     instance void [System.Runtime]System.String::.ctor(char[],
                                                                              int32,
                                                                              int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__43'

    .method assembly hidebysig instance object 
            '<Main>b__51'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "ABCABC"
      IL_000b:  ldc.i4.5
      IL_000c:  callvirt   instance bool [System.Runtime]System.String::Equals(string,
                                                                               [System.Runtime]System.StringComparison)
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__51'

    .method assembly hidebysig instance object 
            '<Main>b__53'() cil managed
    {
      // Code size       42 (0x2a)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.3
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000d:  ldstr      "abc"
      IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0017:  call       string [System.Runtime]System.String::Intern(string)
      IL_001c:  ldarg.0
      IL_001d:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0022:  ceq
      IL_0024:  box        [System.Runtime]System.Boolean
      IL_0029:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__53'

    .method assembly hidebysig instance object 
            '<Main>b__54'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.1
      IL_0007:  box        [System.Runtime]System.Int32
      IL_000c:  callvirt   instance int32 [System.Runtime]System.IComparable::CompareTo(object)
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__54'

    .method assembly hidebysig instance object 
            '<Main>b__55'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      string[] Program/'<>c__DisplayClass0_0'::three
      IL_000b:  call       string [System.Runtime]System.String::Join(string,
                                                                      string[])
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__55'

    .method assembly hidebysig instance object 
            '<Main>b__57'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      ", "
      IL_0005:  ldarg.0
      IL_0006:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_000b:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                             [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__57'

    .method assembly hidebysig instance object 
            '<Main>b__58'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  call       string [System.Runtime]System.String::Concat<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__58'

    .method assembly hidebysig instance object 
            '<Main>b__59'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       string [System.Runtime]System.String::Concat(string[])
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__59'

    .method assembly hidebysig instance object 
            '<Main>b__66'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldarg.0
      IL_0002:  ldfld      object Program/'<>c__DisplayClass0_0'::one
      IL_0007:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__66'

    .method assembly hidebysig instance object 
            '<Main>b__68'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  ldarg.0
      IL_0007:  ldfld      char[] Program/'<>c__DisplayClass0_0'::comma
      IL_000c:  callvirt   instance string[] [System.Runtime]System.String::Split(char[])
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__68'

    .method assembly hidebysig instance object 
            '<Main>b__69'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::s
      IL_0006:  callvirt   instance string [System.Runtime]System.String::Trim()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__69'

    .method assembly hidebysig instance object 
            '<Main>b__70'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  callvirt   instance string [System.Runtime]System.String::Trim()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__70'

    .method assembly hidebysig instance object 
            '<Main>b__71'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  callvirt   instance string [System.Runtime]System.String::ToLower()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__71'

    .method assembly hidebysig instance object 
            '<Main>b__72'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  callvirt   instance string [System.Runtime]System.String::ToUpper()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__72'

    .method assembly hidebysig instance object 
            '<Main>b__73'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.0
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__73'

    .method assembly hidebysig instance object 
            '<Main>b__74'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "x"
      IL_000b:  ldstr      "y"
      IL_0010:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__74'

    .method assembly hidebysig instance object 
            '<Main>b__75'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      "a"
      IL_000b:  ldstr      "yy"
      IL_0010:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__75'

    .method assembly hidebysig instance object 
            '<Main>b__76'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldc.i4.s   9
      IL_0008:  callvirt   instance string [System.Runtime]System.String::PadLeft(int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__76'

    .method assembly hidebysig instance object 
            '<Main>b__78'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      ""
      IL_000b:  ldnull
      IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__78'

    .method assembly hidebysig instance object 
            '<Main>b__79'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_0006:  ldstr      ""
      IL_000b:  ldnull
      IL_000c:  ldstr      ""
      IL_0011:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__79'

    .method assembly hidebysig instance object 
            '<Main>b__80'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string[] Program/'<>c__DisplayClass0_0'::three
      IL_0006:  call       string [System.Runtime]System.String::Concat(string[])
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__80'

    .method assembly hidebysig instance object 
            '<Main>b__81'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::one
      IL_0006:  ldarg.0
      IL_0007:  ldfld      object Program/'<>c__DisplayClass0_0'::half
      IL_000c:  call       string [System.Runtime]System.String::Concat(object,
                                                                        object)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__81'

    .method assembly hidebysig instance object 
            '<Main>b__82'() cil managed
    {
      // Code size       30 (0x1e)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.0
      IL_0009:  ldfld      object Program/'<>c__DisplayClass0_0'::one
      IL_000e:  stelem.ref
      IL_000f:  dup
      IL_0010:  ldc.i4.1
      IL_0011:  ldarg.0
      IL_0012:  ldfld      object Program/'<>c__DisplayClass0_0'::half
      IL_0017:  stelem.ref
      IL_0018:  call       string [System.Runtime]System.String::Concat(object[])
      IL_001d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__82'

    .method assembly hidebysig instance object 
            '<Main>b__83'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      string[] Program/'<>c__DisplayClass0_0'::three
      IL_000b:  call       string [System.Runtime]System.String::Join(string,
                                                                      string[])
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__83'

    .method assembly hidebysig instance object 
            '<Main>b__84'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_000b:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                             [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__84'

    .method assembly hidebysig instance object 
            '<Main>b__85'() cil managed
    {
      // Code size       35 (0x23)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldc.i4.2
      IL_0006:  newarr     [System.Runtime]System.Object
      IL_000b:  dup
      IL_000c:  ldc.i4.0
      IL_000d:  ldarg.0
      IL_000e:  ldfld      object Program/'<>c__DisplayClass0_0'::one
      IL_0013:  stelem.ref
      IL_0014:  dup
      IL_0015:  ldc.i4.1
      IL_0016:  ldarg.0
      IL_0017:  ldfld      object Program/'<>c__DisplayClass0_0'::half
      IL_001c:  stelem.ref
      IL_001d:  call       string [System.Runtime]System.String::Join(string,
                                                                      object[])
      IL_0022:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__85'

    .method assembly hidebysig instance object 
            '<Main>b__86'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldstr      "{0:X} {1:F2}"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      object Program/'<>c__DisplayClass0_0'::one
      IL_000b:  ldarg.0
      IL_000c:  ldfld      object Program/'<>c__DisplayClass0_0'::half
      IL_0011:  call       string [System.Runtime]System.String::Format(string,
                                                                        object,
                                                                        object)
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__86'

    .method assembly hidebysig instance object 
            '<Main>b__87'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0}"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      string Program/'<>c__DisplayClass0_0'::t
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__87'

    .method assembly hidebysig instance object 
            '<Main>b__90'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::large
      IL_000b:  call       string [System.Runtime]System.String::Join<int32>(string,
                                                                             [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__90'

    .method assembly hidebysig instance object 
            '<Main>b__91'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      float64[] Program/'<>c__DisplayClass0_0'::reals
      IL_000b:  call       string [System.Runtime]System.String::Join<float64>(string,
                                                                               [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__91'

    .method assembly hidebysig instance object 
            '<Main>b__92'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      [System.Runtime]System.TypeCode[] Program/'<>c__DisplayClass0_0'::days
      IL_000b:  call       string [System.Runtime]System.String::Join<[System.Runtime]System.TypeCode>(string,
                                                                                                       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__92'

    .method assembly hidebysig instance object 
            '<Main>b__93'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      char[] Program/'<>c__DisplayClass0_0'::letters
      IL_000b:  call       string [System.Runtime]System.String::Join<char>(string,
                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__93'

    .method assembly hidebysig instance object 
            '<Main>b__94'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "-"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      [System.Collections]System.Collections.Generic.List`1<string> Program/'<>c__DisplayClass0_0'::words
      IL_000b:  call       string [System.Runtime]System.String::Join(string,
                                                                      [System.Runtime]System.Collections.Generic.IEnumerable`1<string>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__94'

    .method assembly hidebysig instance object 
            '<Main>b__95'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldstr      "{0}"
      IL_0005:  ldarg.0
      IL_0006:  ldfld      [System.Runtime]System.TypeCode[] Program/'<>c__DisplayClass0_0'::days
      IL_000b:  ldc.i4.0
      IL_000c:  ldelem.i4
      IL_000d:  box        [System.Runtime]System.TypeCode
      IL_0012:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0017:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__95'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       3186 (0xc72)
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<char> V_1)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "  a, b,,c  "
    IL_000c:  stfld      string Program/'<>c__DisplayClass0_0'::s
    IL_0011:  ldloc.0
    IL_0012:  ldstr      "abcabc"
    IL_0017:  stfld      string Program/'<>c__DisplayClass0_0'::t
    IL_001c:  ldloc.0
    IL_001d:  ldc.i4     0x4d2
    IL_0022:  box        [System.Runtime]System.Int32
    IL_0027:  stfld      object Program/'<>c__DisplayClass0_0'::one
    IL_002c:  ldloc.0
    IL_002d:  ldc.r8     0.5
    IL_0036:  box        [System.Runtime]System.Double
    IL_003b:  stfld      object Program/'<>c__DisplayClass0_0'::half
    IL_0040:  ldloc.0
    IL_0041:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_0046:  dup
    IL_0047:  ldc.i4.1
    IL_0048:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_004d:  dup
    IL_004e:  ldc.i4     0x1f4
    IL_0053:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0058:  stfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
    IL_005d:  ldloc.0
    IL_005e:  ldc.i4.3
    IL_005f:  newarr     [System.Runtime]System.String
    IL_0064:  dup
    IL_0065:  ldc.i4.0
    IL_0066:  ldstr      "a"
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.2
    IL_006e:  ldstr      "c"
    IL_0073:  stelem.ref
    IL_0074:  stfld      string[] Program/'<>c__DisplayClass0_0'::three
    IL_0079:  ldloc.0
    IL_007a:  ldc.i4.1
    IL_007b:  newarr     [System.Runtime]System.Char
    IL_0080:  dup
    IL_0081:  ldc.i4.0
    IL_0082:  ldc.i4.s   44
    IL_0084:  stelem.i2
    IL_0085:  stfld      char[] Program/'<>c__DisplayClass0_0'::comma
    IL_008a:  ldloc.0
    IL_008b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__0'()
    IL_0091:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0096:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_009b:  ldloc.0
    IL_009c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__1'()
    IL_00a2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00a7:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_00ac:  ldloc.0
    IL_00ad:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__2'()
    IL_00b3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00b8:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_00bd:  ldloc.0
    IL_00be:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__3'()
    IL_00c4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c9:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_00ce:  ldloc.0
    IL_00cf:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__4'()
    IL_00d5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00da:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_00df:  ldloc.0
    IL_00e0:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__5'()
    IL_00e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00eb:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_00f0:  ldloc.0
    IL_00f1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__6'()
    IL_00f7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00fc:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0101:  ldloc.0
    IL_0102:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__7'()
    IL_0108:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_010d:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0112:  ldloc.0
    IL_0113:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__8'()
    IL_0119:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_011e:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0123:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_0128:  dup
    IL_0129:  brtrue.s   IL_0142

    IL_012b:  pop
    IL_012c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0131:  ldftn      instance object Program/'<>c'::'<Main>b__0_9'()
    IL_0137:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_013c:  dup
    IL_013d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_9'
    IL_0142:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0147:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_10'
    IL_014c:  dup
    IL_014d:  brtrue.s   IL_0166

    IL_014f:  pop
    IL_0150:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0155:  ldftn      instance object Program/'<>c'::'<Main>b__0_10'()
    IL_015b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0160:  dup
    IL_0161:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_10'
    IL_0166:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_016b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_11'
    IL_0170:  dup
    IL_0171:  brtrue.s   IL_018a

    IL_0173:  pop
    IL_0174:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0179:  ldftn      instance object Program/'<>c'::'<Main>b__0_11'()
    IL_017f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0184:  dup
    IL_0185:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_11'
    IL_018a:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_018f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_12'
    IL_0194:  dup
    IL_0195:  brtrue.s   IL_01ae

    IL_0197:  pop
    IL_0198:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_019d:  ldftn      instance object Program/'<>c'::'<Main>b__0_12'()
    IL_01a3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01a8:  dup
    IL_01a9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_12'
    IL_01ae:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01b3:  ldloc.0
    IL_01b4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__13'()
    IL_01ba:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01bf:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01c4:  ldloc.0
    IL_01c5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__14'()
    IL_01cb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01d0:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01d5:  ldloc.0
    IL_01d6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__15'()
    IL_01dc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01e1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01e6:  ldloc.0
    IL_01e7:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__16'()
    IL_01ed:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01f2:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_01f7:  ldloc.0
    IL_01f8:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__17'()
    IL_01fe:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0203:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0208:  ldloc.0
    IL_0209:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__18'()
    IL_020f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0214:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0219:  ldloc.0
    IL_021a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__19'()
    IL_0220:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0225:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_022a:  ldloc.0
    IL_022b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__20'()
    IL_0231:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0236:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_023b:  ldloc.0
    IL_023c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__21'()
    IL_0242:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0247:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_024c:  ldloc.0
    IL_024d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__22'()
    IL_0253:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0258:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_025d:  ldloc.0
    IL_025e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__23'()
    IL_0264:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0269:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_026e:  ldloc.0
    IL_026f:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__24'()
    IL_0275:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_027a:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_027f:  ldloc.0
    IL_0280:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__25'()
    IL_0286:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_028b:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0290:  ldloc.0
    IL_0291:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__26'()
    IL_0297:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_029c:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02a1:  ldloc.0
    IL_02a2:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__27'()
    IL_02a8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02ad:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02b2:  ldloc.0
    IL_02b3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__28'()
    IL_02b9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02be:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02c3:  ldloc.0
    IL_02c4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__29'()
    IL_02ca:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02cf:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02d4:  ldloc.0
    IL_02d5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__30'()
    IL_02db:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02e0:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02e5:  ldloc.0
    IL_02e6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__31'()
    IL_02ec:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02f1:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_02f6:  ldloc.0
    IL_02f7:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__32'()
    IL_02fd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0302:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0307:  ldloc.0
    IL_0308:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__33'()
    IL_030e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0313:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0318:  ldloc.0
    IL_0319:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__34'()
    IL_031f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0324:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0329:  ldloc.0
    IL_032a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__35'()
    IL_0330:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0335:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_033a:  ldloc.0
    IL_033b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__36'()
    IL_0341:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0346:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_034b:  ldloc.0
    IL_034c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__37'()
    IL_0352:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0357:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_035c:  ldloc.0
    IL_035d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__38'()
    IL_0363:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0368:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_036d:  ldloc.0
    IL_036e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__39'()
    IL_0374:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0379:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_037e:  ldloc.0
    IL_037f:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__40'()
    IL_0385:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_038a:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_038f:  ldloc.0
    IL_0390:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__41'()
    IL_0396:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_039b:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_03a0:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_42'
    IL_03a5:  dup
    IL_03a6:  brtrue.s   IL_03bf

    IL_03a8:  pop
    IL_03a9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ae:  ldftn      instance object Program/'<>c'::'<Main>b__0_42'()
    IL_03b4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03b9:  dup
    IL_03ba:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_42'
    IL_03bf:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_03c4:  ldloc.0
    IL_03c5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__43'()
    IL_03cb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03d0:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_03d5:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_44'
    IL_03da:  dup
    IL_03db:  brtrue.s   IL_03f4

    IL_03dd:  pop
    IL_03de:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03e3:  ldftn      instance object Program/'<>c'::'<Main>b__0_44'()
    IL_03e9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03ee:  dup
    IL_03ef:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_44'
    IL_03f4:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_03f9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_45'
    IL_03fe:  dup
    IL_03ff:  brtrue.s   IL_0418

    IL_0401:  pop
    IL_0402:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0407:  ldftn      instance object Program/'<>c'::'<Main>b__0_45'()
    IL_040d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0412:  dup
    IL_0413:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_45'
    IL_0418:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_041d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_46'
    IL_0422:  dup
    IL_0423:  brtrue.s   IL_043c

    IL_0425:  pop
    IL_0426:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_042b:  ldftn      instance object Program/'<>c'::'<Main>b__0_46'()
    IL_0431:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0436:  dup
    IL_0437:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_46'
    IL_043c:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0441:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_47'
    IL_0446:  dup
    IL_0447:  brtrue.s   IL_0460

    IL_0449:  pop
    IL_044a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_044f:  ldftn      instance object Program/'<>c'::'<Main>b__0_47'()
    IL_0455:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_045a:  dup
    IL_045b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_47'
    IL_0460:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0465:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_48'
    IL_046a:  dup
    IL_046b:  brtrue.s   IL_0484

    IL_046d:  pop
    IL_046e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0473:  ldftn      instance object Program/'<>c'::'<Main>b__0_48'()
    IL_0479:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_047e:  dup
    IL_047f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_48'
    IL_0484:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0489:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_49'
    IL_048e:  dup
    IL_048f:  brtrue.s   IL_04a8

    IL_0491:  pop
    IL_0492:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0497:  ldftn      instance object Program/'<>c'::'<Main>b__0_49'()
    IL_049d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04a2:  dup
    IL_04a3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_49'
    IL_04a8:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_04ad:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_50'
    IL_04b2:  dup
    IL_04b3:  brtrue.s   IL_04cc

    IL_04b5:  pop
    IL_04b6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04bb:  ldftn      instance object Program/'<>c'::'<Main>b__0_50'()
    IL_04c1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04c6:  dup
    IL_04c7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_50'
    IL_04cc:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_04d1:  ldloc.0
    IL_04d2:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__51'()
    IL_04d8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04dd:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_04e2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_52'
    IL_04e7:  dup
    IL_04e8:  brtrue.s   IL_0501

    IL_04ea:  pop
    IL_04eb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04f0:  ldftn      instance object Program/'<>c'::'<Main>b__0_52'()
    IL_04f6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04fb:  dup
    IL_04fc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_52'
    IL_0501:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0506:  ldloc.0
    IL_0507:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__53'()
    IL_050d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0512:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0517:  ldloc.0
    IL_0518:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__54'()
    IL_051e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0523:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0528:  ldloc.0
    IL_0529:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__55'()
    IL_052f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0534:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0539:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_56'
    IL_053e:  dup
    IL_053f:  brtrue.s   IL_0558

    IL_0541:  pop
    IL_0542:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0547:  ldftn      instance object Program/'<>c'::'<Main>b__0_56'()
    IL_054d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0552:  dup
    IL_0553:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_56'
    IL_0558:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_055d:  ldloc.0
    IL_055e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__57'()
    IL_0564:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0569:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_056e:  ldloc.0
    IL_056f:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__58'()
    IL_0575:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_057a:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_057f:  ldloc.0
    IL_0580:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__59'()
    IL_0586:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_058b:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0590:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_0595:  dup
    IL_0596:  brtrue.s   IL_05af

    IL_0598:  pop
    IL_0599:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_059e:  ldftn      instance object Program/'<>c'::'<Main>b__0_60'()
    IL_05a4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05a9:  dup
    IL_05aa:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_05af:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_05b4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_05b9:  dup
    IL_05ba:  brtrue.s   IL_05d3

    IL_05bc:  pop
    IL_05bd:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05c2:  ldftn      instance object Program/'<>c'::'<Main>b__0_61'()
    IL_05c8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05cd:  dup
    IL_05ce:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_05d3:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_05d8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_05dd:  dup
    IL_05de:  brtrue.s   IL_05f7

    IL_05e0:  pop
    IL_05e1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05e6:  ldftn      instance object Program/'<>c'::'<Main>b__0_62'()
    IL_05ec:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05f1:  dup
    IL_05f2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_05f7:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_05fc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_0601:  dup
    IL_0602:  brtrue.s   IL_061b

    IL_0604:  pop
    IL_0605:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_060a:  ldftn      instance object Program/'<>c'::'<Main>b__0_63'()
    IL_0610:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0615:  dup
    IL_0616:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_061b:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0620:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_0625:  dup
    IL_0626:  brtrue.s   IL_063f

    IL_0628:  pop
    IL_0629:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_062e:  ldftn      instance object Program/'<>c'::'<Main>b__0_64'()
    IL_0634:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0639:  dup
    IL_063a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_063f:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0644:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_0649:  dup
    IL_064a:  brtrue.s   IL_0663

    IL_064c:  pop
    IL_064d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0652:  ldftn      instance object Program/'<>c'::'<Main>b__0_65'()
    IL_0658:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_065d:  dup
    IL_065e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_0663:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0668:  ldloc.0
    IL_0669:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__66'()
    IL_066f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0674:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0679:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_67'
    IL_067e:  dup
    IL_067f:  brtrue.s   IL_0698

    IL_0681:  pop
    IL_0682:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0687:  ldftn      instance object Program/'<>c'::'<Main>b__0_67'()
    IL_068d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0692:  dup
    IL_0693:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_67'
    IL_0698:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_069d:  ldstr      "hi"
    IL_06a2:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<char>::GetEnumerator()
    IL_06a7:  stloc.1
    .try
    {
      IL_06a8:  br.s       IL_06b5

      IL_06aa:  ldloc.1
      IL_06ab:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<char>::get_Current()
      IL_06b0:  call       void [System.Console]System.Console::Write(char)
      IL_06b5:  ldloc.1
      IL_06b6:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_06bb:  brtrue.s   IL_06aa

      IL_06bd:  leave.s    IL_06c9

    }  // end .try
    finally
    {
      IL_06bf:  ldloc.1
      IL_06c0:  brfalse.s  IL_06c8

      IL_06c2:  ldloc.1
      IL_06c3:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_06c8:  endfinally
    }  // end handler
    IL_06c9:  call       [System.Runtime]System.IO.TextWriter [System.Console]System.Console::get_Out()
    IL_06ce:  ldstr      "{0} {1}"
    IL_06d3:  ldc.i4.1
    IL_06d4:  box        [System.Runtime]System.Int32
    IL_06d9:  ldc.r4     2.5
    IL_06de:  box        [System.Runtime]System.Single
    IL_06e3:  callvirt   instance void [System.Runtime]System.IO.TextWriter::WriteLine(string,
                                                                                       object,
                                                                                       object)
    IL_06e8:  call       [System.Runtime]System.IO.TextWriter [System.Console]System.Console::get_Out()
    IL_06ed:  ldc.i4.3
    IL_06ee:  conv.i8
    IL_06ef:  callvirt   instance void [System.Runtime]System.IO.TextWriter::Write(uint64)
    IL_06f4:  call       [System.Runtime]System.IO.TextWriter [System.Console]System.Console::get_Out()
    IL_06f9:  ldc.i4.s   99
    IL_06fb:  callvirt   instance void [System.Runtime]System.IO.TextWriter::WriteLine(char)
    IL_0700:  ldloc.0
    IL_0701:  ldfld      char[] Program/'<>c__DisplayClass0_0'::comma
    IL_0706:  call       void [System.Console]System.Console::WriteLine(char[])
    IL_070b:  ldstr      "s.Split(comma)"
    IL_0710:  ldloc.0
    IL_0711:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__68'()
    IL_0717:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_071c:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0721:  ldstr      "s.Trim()"
    IL_0726:  ldloc.0
    IL_0727:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__69'()
    IL_072d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0732:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0737:  ldstr      "t.Trim()"
    IL_073c:  ldloc.0
    IL_073d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__70'()
    IL_0743:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0748:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_074d:  ldstr      "t.ToLower()"
    IL_0752:  ldloc.0
    IL_0753:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__71'()
    IL_0759:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_075e:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0763:  ldstr      "t.ToUpper()"
    IL_0768:  ldloc.0
    IL_0769:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__72'()
    IL_076f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0774:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0779:  ldstr      "t.Substring(0)"
    IL_077e:  ldloc.0
    IL_077f:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__73'()
    IL_0785:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_078a:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_078f:  ldstr      "t.Replace(\"x\", \"y\")"
    IL_0794:  ldloc.0
    IL_0795:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__74'()
    IL_079b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07a0:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_07a5:  ldstr      "t.Replace(\"a\", \"yy\")"
    IL_07aa:  ldloc.0
    IL_07ab:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__75'()
    IL_07b1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07b6:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_07bb:  ldstr      "t.PadLeft(9)"
    IL_07c0:  ldloc.0
    IL_07c1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__76'()
    IL_07c7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07cc:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_07d1:  ldstr      "\"\".ToCharArray()"
    IL_07d6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_07db:  dup
    IL_07dc:  brtrue.s   IL_07f5

    IL_07de:  pop
    IL_07df:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07e4:  ldftn      instance object Program/'<>c'::'<Main>b__0_77'()
    IL_07ea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07ef:  dup
    IL_07f0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_07f5:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_07fa:  ldstr      "string.Concat(t, \"\", null)"
    IL_07ff:  ldloc.0
    IL_0800:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__78'()
    IL_0806:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_080b:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0810:  ldstr      "string.Concat(t, \"\", null, \"\")"
    IL_0815:  ldloc.0
    IL_0816:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__79'()
    IL_081c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0821:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0826:  ldstr      "string.Concat(three)"
    IL_082b:  ldloc.0
    IL_082c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__80'()
    IL_0832:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0837:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_083c:  ldstr      "string.Concat(one, half)"
    IL_0841:  ldloc.0
    IL_0842:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__81'()
    IL_0848:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_084d:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0852:  ldstr      "string.Concat(new[] { one, half })"
    IL_0857:  ldloc.0
    IL_0858:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__82'()
    IL_085e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0863:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0868:  ldstr      "string.Join(\"-\", three)"
    IL_086d:  ldloc.0
    IL_086e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__83'()
    IL_0874:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0879:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_087e:  ldstr      "string.Join(\"-\", list)"
    IL_0883:  ldloc.0
    IL_0884:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__84'()
    IL_088a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_088f:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0894:  ldstr      "string.Join(\"-\", new[] { one, half })"
    IL_0899:  ldloc.0
    IL_089a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__85'()
    IL_08a0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08a5:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_08aa:  ldstr      "string.Format(\"{0:X} {1:F2}\", one, half)"
    IL_08af:  ldloc.0
    IL_08b0:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__86'()
    IL_08b6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08bb:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_08c0:  ldstr      "string.Format(\"{0}\", t)"
    IL_08c5:  ldloc.0
    IL_08c6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__87'()
    IL_08cc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08d1:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_08d6:  ldstr      "string.Format(\"{0}\", 'c')"
    IL_08db:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_88'
    IL_08e0:  dup
    IL_08e1:  brtrue.s   IL_08fa

    IL_08e3:  pop
    IL_08e4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08e9:  ldftn      instance object Program/'<>c'::'<Main>b__0_88'()
    IL_08ef:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08f4:  dup
    IL_08f5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_88'
    IL_08fa:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_08ff:  ldstr      "string.Format(\"{0}\", true)"
    IL_0904:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_89'
    IL_0909:  dup
    IL_090a:  brtrue.s   IL_0923

    IL_090c:  pop
    IL_090d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0912:  ldftn      instance object Program/'<>c'::'<Main>b__0_89'()
    IL_0918:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_091d:  dup
    IL_091e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_89'
    IL_0923:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0928:  ldloc.0
    IL_0929:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_092e:  dup
    IL_092f:  ldc.i4     0x190
    IL_0934:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0939:  dup
    IL_093a:  ldc.i4     0x1f4
    IL_093f:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0944:  dup
    IL_0945:  ldc.i4     0x258
    IL_094a:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_094f:  stfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::large
    IL_0954:  ldloc.0
    IL_0955:  ldc.i4.3
    IL_0956:  newarr     [System.Runtime]System.Double
    IL_095b:  dup
    IL_095c:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::AD1461355D664226DF0A9DD36082CE06AFA03D52A19BEB8E90853216EF6B221E
    IL_0961:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0966:  stfld      float64[] Program/'<>c__DisplayClass0_0'::reals
    IL_096b:  ldloc.0
    IL_096c:  ldc.i4.3
    IL_096d:  newarr     [System.Runtime]System.TypeCode
    IL_0972:  dup
    IL_0973:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'7288DC1DE14240B67F064989D6A58B223F4FD6D595FCA13A8A56DC08E4398F5D'
    IL_0978:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_097d:  stfld      [System.Runtime]System.TypeCode[] Program/'<>c__DisplayClass0_0'::days
    IL_0982:  ldloc.0
    IL_0983:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<string>::.ctor()
    IL_0988:  dup
    IL_0989:  ldstr      "a"
    IL_098e:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<string>::Add(!0)
    IL_0993:  dup
    IL_0994:  ldstr      "b"
    IL_0999:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<string>::Add(!0)
    IL_099e:  stfld      [System.Collections]System.Collections.Generic.List`1<string> Program/'<>c__DisplayClass0_0'::words
    IL_09a3:  ldloc.0
    IL_09a4:  ldloc.0
    IL_09a5:  ldfld      string Program/'<>c__DisplayClass0_0'::t
    IL_09aa:  callvirt   instance char[] [System.Runtime]System.String::ToCharArray()
    IL_09af:  stfld      char[] Program/'<>c__DisplayClass0_0'::letters
    IL_09b4:  ldstr      "Join of numbers"
    IL_09b9:  ldloc.0
    IL_09ba:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__90'()
    IL_09c0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09c5:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_09ca:  ldstr      "Join of floats"
    IL_09cf:  ldloc.0
    IL_09d0:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__91'()
    IL_09d6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09db:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_09e0:  ldstr      "Join of enums"
    IL_09e5:  ldloc.0
    IL_09e6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__92'()
    IL_09ec:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09f1:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_09f6:  ldstr      "Join of chars"
    IL_09fb:  ldloc.0
    IL_09fc:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__93'()
    IL_0a02:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a07:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0a0c:  ldstr      "Join of a list of strings"
    IL_0a11:  ldloc.0
    IL_0a12:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__94'()
    IL_0a18:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a1d:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0a22:  ldstr      "Format of an enum"
    IL_0a27:  ldloc.0
    IL_0a28:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<Main>b__95'()
    IL_0a2e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a33:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0a38:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_96'
    IL_0a3d:  dup
    IL_0a3e:  brtrue.s   IL_0a57

    IL_0a40:  pop
    IL_0a41:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a46:  ldftn      instance object Program/'<>c'::'<Main>b__0_96'()
    IL_0a4c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a51:  dup
    IL_0a52:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_96'
    IL_0a57:  call       void Check::Show([System.Runtime]System.Func`1<object>)
    IL_0a5c:  ldstr      "299.ToString()"
    IL_0a61:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_97'
    IL_0a66:  dup
    IL_0a67:  brtrue.s   IL_0a80

    IL_0a69:  pop
    IL_0a6a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a6f:  ldftn      instance object Program/'<>c'::'<Main>b__0_97'()
    IL_0a75:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a7a:  dup
    IL_0a7b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_97'
    IL_0a80:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0a85:  ldstr      "300.ToString()"
    IL_0a8a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_98'
    IL_0a8f:  dup
    IL_0a90:  brtrue.s   IL_0aa9

    IL_0a92:  pop
    IL_0a93:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a98:  ldftn      instance object Program/'<>c'::'<Main>b__0_98'()
    IL_0a9e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0aa3:  dup
    IL_0aa4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_98'
    IL_0aa9:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0aae:  ldstr      "5L.ToString()"
    IL_0ab3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_99'
    IL_0ab8:  dup
    IL_0ab9:  brtrue.s   IL_0ad2

    IL_0abb:  pop
    IL_0abc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0ac1:  ldftn      instance object Program/'<>c'::'<Main>b__0_99'()
    IL_0ac7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0acc:  dup
    IL_0acd:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_99'
    IL_0ad2:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0ad7:  ldstr      "((byte)5).ToString()"
    IL_0adc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_100'
    IL_0ae1:  dup
    IL_0ae2:  brtrue.s   IL_0afb

    IL_0ae4:  pop
    IL_0ae5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0aea:  ldftn      instance object Program/'<>c'::'<Main>b__0_100'()
    IL_0af0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0af5:  dup
    IL_0af6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_100'
    IL_0afb:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0b00:  ldstr      "5.ToString(\"D\")"
    IL_0b05:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_101'
    IL_0b0a:  dup
    IL_0b0b:  brtrue.s   IL_0b24

    IL_0b0d:  pop
    IL_0b0e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b13:  ldftn      instance object Program/'<>c'::'<Main>b__0_101'()
    IL_0b19:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b1e:  dup
    IL_0b1f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_101'
    IL_0b24:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0b29:  ldstr      "5.ToString(\"D2\")"
    IL_0b2e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_102'
    IL_0b33:  dup
    IL_0b34:  brtrue.s   IL_0b4d

    IL_0b36:  pop
    IL_0b37:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b3c:  ldftn      instance object Program/'<>c'::'<Main>b__0_102'()
    IL_0b42:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b47:  dup
    IL_0b48:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_102'
    IL_0b4d:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0b52:  ldstr      "55.ToString(\"D2\")"
    IL_0b57:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_103'
    IL_0b5c:  dup
    IL_0b5d:  brtrue.s   IL_0b76

    IL_0b5f:  pop
    IL_0b60:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b65:  ldftn      instance object Program/'<>c'::'<Main>b__0_103'()
    IL_0b6b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b70:  dup
    IL_0b71:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_103'
    IL_0b76:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0b7b:  ldstr      "5.ToString(\"G\")"
    IL_0b80:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_104'
    IL_0b85:  dup
    IL_0b86:  brtrue.s   IL_0b9f

    IL_0b88:  pop
    IL_0b89:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b8e:  ldftn      instance object Program/'<>c'::'<Main>b__0_104'()
    IL_0b94:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b99:  dup
    IL_0b9a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_104'
    IL_0b9f:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0ba4:  ldstr      "5.0.ToString()"
    IL_0ba9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_105'
    IL_0bae:  dup
    IL_0baf:  brtrue.s   IL_0bc8

    IL_0bb1:  pop
    IL_0bb2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0bb7:  ldftn      instance object Program/'<>c'::'<Main>b__0_105'()
    IL_0bbd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bc2:  dup
    IL_0bc3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_105'
    IL_0bc8:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0bcd:  ldstr      "double.NaN.ToString()"
    IL_0bd2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0bd7:  dup
    IL_0bd8:  brtrue.s   IL_0bf1

    IL_0bda:  pop
    IL_0bdb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0be0:  ldftn      instance object Program/'<>c'::'<Main>b__0_106'()
    IL_0be6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0beb:  dup
    IL_0bec:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0bf1:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0bf6:  ldstr      "'c'.ToString()"
    IL_0bfb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0c00:  dup
    IL_0c01:  brtrue.s   IL_0c1a

    IL_0c03:  pop
    IL_0c04:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c09:  ldftn      instance object Program/'<>c'::'<Main>b__0_107'()
    IL_0c0f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c14:  dup
    IL_0c15:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0c1a:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0c1f:  ldstr      "true.ToString()"
    IL_0c24:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0c29:  dup
    IL_0c2a:  brtrue.s   IL_0c43

    IL_0c2c:  pop
    IL_0c2d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c32:  ldftn      instance object Program/'<>c'::'<Main>b__0_108'()
    IL_0c38:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c3d:  dup
    IL_0c3e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0c43:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0c48:  ldstr      "Convert.ToString(5, 2)"
    IL_0c4d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_109'
    IL_0c52:  dup
    IL_0c53:  brtrue.s   IL_0c6c

    IL_0c55:  pop
    IL_0c56:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c5b:  ldftn      instance object Program/'<>c'::'<Main>b__0_109'()
    IL_0c61:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c66:  dup
    IL_0c67:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_109'
    IL_0c6c:  call       void Check::Cost(string,
                                          [System.Runtime]System.Func`1<object>)
    IL_0c71:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=24'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 24
  } // end of class '__StaticArrayInitTypeSize=24'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '7288DC1DE14240B67F064989D6A58B223F4FD6D595FCA13A8A56DC08E4398F5D' at I_00005DE0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' AD1461355D664226DF0A9DD36082CE06AFA03D52A19BEB8E90853216EF6B221E at I_00005DF0
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00005DE0 = bytearray (
                 06 00 00 00 04 00 00 00 09 00 00 00) 
.data cil I_00005DEC = int8[4]
.data cil I_00005DF0 = bytearray (
                 00 00 00 00 00 00 F8 3F 00 00 00 00 00 00 04 40  // .......?.......@
                 00 00 00 00 00 00 0C 40)                         // .......@
// *********** DISASSEMBLY COMPLETE ***********************
