// A static constructor runs before a method's first `.try` is entered, and before an interface's own method.

.assembly extern mscorlib {}
.assembly test {}

.class Broken
{
    .method static void .cctor()
    {
        newobj instance void [mscorlib]System.Exception::.ctor()
        throw
    }

    .method public static void Run()
    {
        .try
        {
            leave done
        }
        catch [mscorlib]System.Object
        {
            pop
            ldstr "caught by the method"
            call void [mscorlib]System.Console::WriteLine(string)
            leave done
        }
    done:
        ret
    }
}

.class interface abstract IGreeter
{
    .method static void .cctor()
    {
        ldstr "interface constructor"
        call void [mscorlib]System.Console::WriteLine(string)
        ret
    }

    .method public newslot virtual instance void Greet()
    {
        ldstr "default method"
        call void [mscorlib]System.Console::WriteLine(string)
        ret
    }
}

.class Greeter implements IGreeter
{
    .method public instance void .ctor() { ret }
}

// The first header decides when the static constructor runs.
.class Reopened {}
.class beforefieldinit Reopened
{
    .method static void .cctor()
    {
        ldstr "constructor of the reopened class"
        call void [mscorlib]System.Console::WriteLine(string)
        ret
    }

    .method public static void Touch() { ret }
}

.method static void Main()
{
    .entrypoint
    newobj instance void Greeter::.ctor()
    callvirt instance void IGreeter::Greet()
    call void Reopened::Touch()
    .try
    {
        call void Broken::Run()
        leave done
    }
    catch [mscorlib]System.TypeInitializationException
    {
        pop
        ldstr "caught by the caller"
        call void [mscorlib]System.Console::WriteLine(string)
        leave done
    }
done:
    ret
}
