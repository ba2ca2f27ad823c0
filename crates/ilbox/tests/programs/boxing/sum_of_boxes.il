// An unbox that shares a dispatch with the load before it, or the add after it, still checks the box.
.assembly extern mscorlib {}
.assembly sum_of_boxes {}

.method static int64 Narrow(object[] boxes) {
    ldc.i4.1  ldarg.0  ldc.i4.0  ldelem.ref  unbox.any int32  add  conv.i8  ret
}

.method static int64 Wide(object[] boxes) {
    .locals init (int64 sum, int32 index)
    ldc.i8 1  stloc.0
    ldloc.0  ldarg.0  ldloc.1  ldc.i4.1  and  ldelem.ref  unbox.any int32  conv.i8  add  ret
}

.method static int32 Twice(object boxed, int32 more) {
    ldarg.1  ldarg.0  unbox.any int32  add  ldarg.0  unbox.any int32  add  ret
}

.method static void Try(object boxed) {
    .locals init (object[] boxes, int32 way)
    ldc.i4.1  newarr object  stloc.0
    ldloc.0  ldc.i4.0  ldarg.0  stelem.ref
next:
    .try {
        ldloc.1  switch (narrow, wide)
        ldarg.0  ldc.i4.1  call int32 Twice(object, int32)  conv.i8  br print
    narrow:
        ldloc.0  call int64 Narrow(object[])  br print
    wide:
        ldloc.0  call int64 Wide(object[])
    print:
        call void [mscorlib]System.Console::WriteLine(int64)
        leave done
    } catch [mscorlib]System.Exception {
        callvirt instance string [mscorlib]System.Exception::get_Message()
        call void [mscorlib]System.Console::WriteLine(string)
        leave done
    }
done:
    ldloc.1  ldc.i4.1  add  stloc.1
    ldloc.1  ldc.i4.3  blt next
    ret
}

.method static void Main() {
    .entrypoint
    ldc.i4 -5  box int32  call void Try(object)
    ldc.i4 0x7FFFFFFF  box int32  call void Try(object)
    ldc.i4 5  box uint8  call void Try(object)
    ldnull  call void Try(object)
    ret
}
