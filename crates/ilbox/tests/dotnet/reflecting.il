// IL text has no metadata of its own, so reflection reads what ilbox writes for it.
.assembly extern mscorlib {}
.assembly reflecting {}

.class public Numbers extends [mscorlib]System.Object {
  .method public static int32 Twice(int32 number) {
    ldarg.0
    dup
    add
    ret
  }

  .method static void Main() {
    .entrypoint
    ldtoken Numbers
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldstr "Twice"
    callvirt instance class [mscorlib]System.Reflection.MethodInfo [mscorlib]System.Type::GetMethod(string)
    dup
    call void [mscorlib]System.Console::WriteLine(object)
    ldnull
    ldc.i4.1
    newarr object
    dup
    ldc.i4.0
    ldc.i4.s 21
    box int32
    stelem.ref
    callvirt instance object [mscorlib]System.Reflection.MethodBase::Invoke(object, object[])
    call void [mscorlib]System.Console::WriteLine(object)
    ret
  }
}
