// Delegates that C# has no syntax for: open over an instance method, whose first argument becomes `this`.
.assembly extern mscorlib { .publickeytoken = (B7 7A 5C 56 19 34 E0 89) .ver 4:0:0:0 }
.assembly open_instance { }

.class public sealed OnAnimal extends [mscorlib]System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object target, native int code) runtime managed { }
  .method public virtual newslot instance string Invoke(class Animal animal) runtime managed { }
}

.class public sealed OnCounter extends [mscorlib]System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object target, native int code) runtime managed { }
  .method public virtual newslot instance int32 Invoke(valuetype Counter& counter, int32 step) runtime managed { }
}

.class public Animal extends [mscorlib]System.Object
{
  .field public string name
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
  .method public instance string Name() { ldarg.0 ldfld string Animal::name ret }
}

.class public sequential sealed Counter extends [mscorlib]System.ValueType
{
  .field public int32 count
  .method public instance int32 Add(int32 step)
  {
    ldarg.0 ldarg.0 ldfld int32 Counter::count ldarg.1 add stfld int32 Counter::count
    ldarg.0 ldfld int32 Counter::count
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method static class Animal Named(string name)
  {
    newobj instance void Animal::.ctor() dup ldarg.0 stfld string Animal::name
    ret
  }

  .method static void Main()
  {
    .entrypoint
    .locals init (class OnAnimal name, class OnCounter adder, valuetype Counter counter)
    ldnull ldftn instance string Animal::Name() newobj instance void OnAnimal::.ctor(object, native int) stloc name
    ldloc name ldstr "Rex" call class Animal Program::Named(string)
    callvirt instance string OnAnimal::Invoke(class Animal) call void [mscorlib]System.Console::WriteLine(string)
    ldloc name ldstr "Tom" call class Animal Program::Named(string)
    callvirt instance string OnAnimal::Invoke(class Animal) call void [mscorlib]System.Console::WriteLine(string)
    ldloc name call instance object [mscorlib]System.Delegate::get_Target() ldnull ceq
    call void [mscorlib]System.Console::WriteLine(bool)

    // A struct is passed by reference, so the caller's copy changes, once for each delegate in the list.
    ldnull ldftn instance int32 Counter::Add(int32) newobj instance void OnCounter::.ctor(object, native int) stloc adder
    ldloc adder ldloca counter ldc.i4.5
    callvirt instance int32 OnCounter::Invoke(valuetype Counter&, int32) call void [mscorlib]System.Console::WriteLine(int32)
    ldloc adder dup
    call class [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine(class [mscorlib]System.Delegate, class [mscorlib]System.Delegate)
    castclass OnCounter ldloca counter ldc.i4.s 10
    callvirt instance int32 OnCounter::Invoke(valuetype Counter&, int32) pop
    ldloc counter ldfld int32 Counter::count call void [mscorlib]System.Console::WriteLine(int32)

    .try { ldloc name ldnull callvirt instance string OnAnimal::Invoke(class Animal) call void [mscorlib]System.Console::WriteLine(string) leave done }
    catch [mscorlib]System.NullReferenceException { pop ldstr "null as this" call void [mscorlib]System.Console::WriteLine(string) leave done }
  done:
    ret
  }
}
