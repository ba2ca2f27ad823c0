// Which method fills a slot: by name, by `newslot` and by `.override`, in ways that C# cannot write.
.assembly extern mscorlib { .publickeytoken = (B7 7A 5C 56 19 34 E0 89) .ver 4:0:0:0 }
.assembly overrides { }

.class interface public abstract IShape
{
  .method public abstract virtual newslot instance string Draw() { }
  .method public abstract virtual newslot instance string Erase() { }
}

// One method serves two interface slots under a third name.
.class public Base extends [mscorlib]System.Object implements IShape
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
  .method public virtual newslot instance string Name() { ldstr "Base::Name" ret }
  .method public virtual newslot instance string Other() { ldstr "Base::Other" ret }
  .method public virtual newslot instance string Paint() { .override IShape::Draw .override IShape::Erase ldstr "Base::Paint" ret }
}

// Overrides under another name, and reaches the interface through Paint.
.class public Renamed extends Base
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public virtual newslot instance string Alias() { .override Base::Name ldstr "Renamed::Alias" ret }
  .method public virtual instance string Paint() { ldstr "Renamed::Paint" ret }
}

// Overriding the alias also overrides what it stands for.
.class public Further extends Renamed
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Renamed::.ctor() ret }
  .method public virtual instance string Alias() { ldstr "Further::Alias" ret }
}

// A new slot hides Name, and Draw does not count without naming the interface again.
.class public Hiding extends Base
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public virtual newslot instance string Name() { ldstr "Hiding::Name" ret }
  .method public virtual newslot instance string Draw() { ldstr "Hiding::Draw" ret }
}

// Matches the nearest Name, which is the new slot.
.class public BelowHiding extends Hiding
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Hiding::.ctor() ret }
  .method public virtual instance string Name() { ldstr "BelowHiding::Name" ret }
}

// Names the interface again, so its own Draw counts and Erase stays.
.class public Again extends Base implements IShape
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public virtual newslot instance string Draw() { ldstr "Again::Draw" ret }
}

// The two slots change places.
.class public Crossed extends Base
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public virtual newslot instance string Name() { .override Base::Other ldstr "Crossed::Name" ret }
  .method public virtual newslot instance string Other() { .override Base::Name ldstr "Crossed::Other" ret }
}

// An explicit override beats a match by name, even when it is private.
.class public Explicit extends Base implements IShape
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public virtual newslot instance string Draw() { ldstr "Explicit::Draw" ret }
  .method private virtual final newslot instance string Hidden() { .override IShape::Draw ldstr "Explicit::Hidden" ret }
}

// A method that is not virtual overrides nothing.
.class public NotVirtual extends Base
{
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public instance string Name() { ldstr "NotVirtual::Name" ret }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method static void Show(class Base shape)
  {
    ldarg.0 call void [mscorlib]System.Console::WriteLine(object)
    ldstr "  Base::Name runs " ldarg.0 callvirt instance string Base::Name()
    call string [mscorlib]System.String::Concat(string, string) call void [mscorlib]System.Console::WriteLine(string)
    ldstr "  Base::Other runs " ldarg.0 callvirt instance string Base::Other()
    call string [mscorlib]System.String::Concat(string, string) call void [mscorlib]System.Console::WriteLine(string)
    ldstr "  IShape::Draw runs " ldarg.0 callvirt instance string IShape::Draw()
    call string [mscorlib]System.String::Concat(string, string) call void [mscorlib]System.Console::WriteLine(string)
    ldstr "  IShape::Erase runs " ldarg.0 callvirt instance string IShape::Erase()
    call string [mscorlib]System.String::Concat(string, string) call void [mscorlib]System.Console::WriteLine(string)
    ret
  }

  .method static void Main()
  {
    .entrypoint
    newobj instance void Base::.ctor() call void Program::Show(class Base)
    newobj instance void Renamed::.ctor() call void Program::Show(class Base)
    newobj instance void Further::.ctor() call void Program::Show(class Base)
    newobj instance void Hiding::.ctor() call void Program::Show(class Base)
    newobj instance void BelowHiding::.ctor() call void Program::Show(class Base)
    newobj instance void Again::.ctor() call void Program::Show(class Base)
    newobj instance void Crossed::.ctor() call void Program::Show(class Base)
    newobj instance void Explicit::.ctor() call void Program::Show(class Base)
    newobj instance void NotVirtual::.ctor() call void Program::Show(class Base)
    newobj instance void BelowHiding::.ctor() callvirt instance string Hiding::Name() call void [mscorlib]System.Console::WriteLine(string)
    newobj instance void Further::.ctor() call instance string Base::Name() call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}
