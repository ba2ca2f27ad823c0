// Handlers that C# cannot write: faults, and a filter, a catch and a second filter given by labels on one try.
.assembly extern mscorlib { .publickeytoken = (B7 7A 5C 56 19 34 E0 89) .ver 4:0:0:0 }
.assembly faults { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method static void Say(string text) { ldarg.0 call void [mscorlib]System.Console::WriteLine(string) ret }

  // A fault runs only when an exception passes through it.
  .method static void Guarded(class [mscorlib]System.Exception thrown)
  {
    .try
    {
      .try
      {
        ldarg.0 brfalse quiet
        ldarg.0 throw
      quiet:
        leave done
      }
      fault { ldstr "  fault" call void Program::Say(string) endfinally }
    }
    finally { ldstr "  finally" call void Program::Say(string) endfinally }
  done:
    ret
  }

  .method static void Try(string title, class [mscorlib]System.Exception thrown)
  {
    ldarg.0 call void Program::Say(string)
  start:
    ldarg.1 call void Program::Guarded(class [mscorlib]System.Exception)
    leave done
  firstFilter:
    ldstr "  first filter" call void Program::Say(string)
    isinst [mscorlib]System.FormatException ldnull cgt.un
    endfilter
  firstHandler:
    pop ldstr "  first handler" call void Program::Say(string)
    leave done
  typedHandler:
    pop ldstr "  typed handler" call void Program::Say(string)
    leave done
  secondFilter:
    // A filter shares its method's arguments.
    pop ldstr "  changed by the second filter" starg title
    ldc.i4.1
    endfilter
  secondHandler:
    pop ldarg.0 call void Program::Say(string)
    leave done
  done:
    ret
    .try start to firstFilter filter firstFilter handler firstHandler to typedHandler
    .try start to firstFilter catch [mscorlib]System.SystemException handler typedHandler to secondFilter
    .try start to firstFilter filter secondFilter handler secondHandler to done
  }

  .method static void Main()
  {
    .entrypoint
    ldstr "nothing thrown" ldnull call void Program::Try(string, class [mscorlib]System.Exception)
    ldstr "FormatException" newobj instance void [mscorlib]System.FormatException::.ctor()
    call void Program::Try(string, class [mscorlib]System.Exception)
    ldstr "ArgumentException" newobj instance void [mscorlib]System.ArgumentException::.ctor()
    call void Program::Try(string, class [mscorlib]System.Exception)
    ldstr "Exception" newobj instance void [mscorlib]System.Exception::.ctor()
    call void Program::Try(string, class [mscorlib]System.Exception)
    ret
  }
}
