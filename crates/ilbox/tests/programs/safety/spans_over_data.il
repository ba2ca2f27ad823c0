// A span may be made from the address of plain data, even of more than its type holds.
.data LETTERS = bytearray (61 62 63 64 65 66 67 68 69 6A)
.data NUMBERS = { int32(7), int32(8) }

.class value explicit sealed Eight { .pack 1 .size 8 }

.class Data
{
    .field public static uint8 letters at LETTERS
    .field public static valuetype Eight numbers at NUMBERS
}

.method static void Show<T>(valuetype System.ReadOnlySpan`1<!!T> span)
{
    ldstr " "
    ldarga span
    call instance !0[] valuetype System.ReadOnlySpan`1<!!T>::ToArray()
    call string System.String::Join<!!T>(string, class System.Collections.Generic.IEnumerable`1<!!0>)
    call void System.Console::WriteLine(string)
    ret
}

// The address may come from anywhere, and the length need be no constant.
.method static void Bytes(uint8& start, int32 length)
{
    .try
    {
        ldarg start  ldarg length
        newobj instance void valuetype System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
        call void Show<uint8>(valuetype System.ReadOnlySpan`1<!!0>)
        leave done
    }
    catch System.Exception
    {
        callvirt instance class System.Type System.Object::GetType()
        call void System.Console::WriteLine(object)
        leave done
    }
done:
    ret
}

.method static valuetype System.Span`1<int32> Escaping()
{
    .locals init (int64 local)
    ldloca local  ldc.i4.2
    newobj instance void valuetype System.Span`1<int32>::.ctor(void*, int32)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (valuetype System.Span`1<int32> span, uint8& nothing)

    // All of a field's data is in reach, however small its type.
    ldsflda uint8 Data::letters  ldc.i4 10  call void Bytes(uint8&, int32)
    ldsflda uint8 Data::letters  ldc.i4 -1  call void Bytes(uint8&, int32)
    ldloc nothing  ldc.i4 1  call void Bytes(uint8&, int32)

    // The span is over the field itself, and not over a copy.
    ldloca span  ldsflda valuetype Eight Data::numbers  ldc.i4.2
    call instance void valuetype System.Span`1<int32>::.ctor(void*, int32)
    ldloca span  ldc.i4.0
    call instance !0& valuetype System.Span`1<int32>::get_Item(int32)
    ldc.i4 9  stind.i4
    ldsflda valuetype Eight Data::numbers  ldind.i4
    call void System.Console::WriteLine(int32)
    ldsflda valuetype Eight Data::numbers  ldc.i4.4
    newobj instance void valuetype System.ReadOnlySpan`1<int16>::.ctor(void*, int32)
    call void Show<int16>(valuetype System.ReadOnlySpan`1<!!0>)

    .try
    {
        call valuetype System.Span`1<int32> Escaping()  pop
        leave done
    }
    catch System.InvalidProgramException
    {
        pop
        ldstr "a span over a local cannot be returned"  call void System.Console::WriteLine(string)
        leave done
    }
done:
    ret
}
