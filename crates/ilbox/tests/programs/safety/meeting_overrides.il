// `.override`s that meet: two for interfaces that become one, and one for a method of the class itself.

.assembly extern mscorlib {}
.assembly test {}

.class interface abstract IName`1<T>
{
    .method public newslot abstract virtual instance string Name() {}
}

.class First`1<A> implements class IName`1<!A>
{
    .method public newslot virtual instance string Name()
    {
        ldstr "base"
        ret
    }
}

.class Both`2<A, B> extends class First`1<!A> implements class IName`1<!B>
{
    .method public instance void .ctor() { ret }

    .method private newslot virtual final instance string NameOfA()
    {
        .override method instance string class IName`1<!A>::Name()
        ldstr "A"
        ret
    }

    .method private newslot virtual final instance string NameOfB()
    {
        .override method instance string class IName`1<!B>::Name()
        ldstr "B"
        ret
    }
}

.class Renamed
{
    .method public instance void .ctor() { ret }

    .method public newslot virtual instance string Old()
    {
        ldstr "old"
        ret
    }

    .method public newslot virtual instance string New()
    {
        .override Renamed::Old
        ldstr "new"
        ret
    }
}

.method static void Main()
{
    .entrypoint
    newobj instance void class Both`2<int32, int32>::.ctor()
    callvirt instance string class IName`1<int32>::Name()
    call void [mscorlib]System.Console::WriteLine(string)
    newobj instance void Renamed::.ctor()
    call instance string Renamed::Old()
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}
