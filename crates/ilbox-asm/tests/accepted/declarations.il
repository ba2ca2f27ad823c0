// Headers that are dropped, old spellings, and what ILAsm implies.
.assembly extern legacy library mscorlib { auto }
.assembly Shapes { .ver 1:0:0:0 .hash algorithm 0x8004 }
.module Shapes.exe
.imagebase 0x400000
.file alignment 0x200
.file nometadata notes.txt .hash = (0A 1B)
.corflags 1
.mresource public Strings { }
.class extern forwarder Old.Name { .assembly extern mscorlib }

.namespace Geometry
{
    .class public value Point { .field public unsigned int8 x; }
    .class interface IShape<+T> { .method public abstract virtual !T Get<(!!V) U, class .ctor V>(!!U value) { } }
    .class public Circle implements class Geometry.IShape<object>
    {
        .class enum Kind { .field specialname rtspecialname int32 value__ .field static literal Geometry.Circle/Kind Big = int32(-1) }
        .method public void .ctor() il managed { }
        .method virtual object 'Geometry.IShape<object>'.Get<U, V>([out] !!U marshal(int32) result, wchar)
        {
            .override method instance !0 class Geometry.IShape<object>::Get<[2]>(!!0)
            .param [2] = char(65)
            .permissionset demand = { [mscorlib]Some.Attribute = { } }
            ldarg result ldarg A_2 ldtoken .this ldtoken method void *() ldtoken method void Global<int32>()
            ldtoken field int32 count
            ret
        }
        .property instance int32 Size() { .get instance default !(null) Geometry.Circle::get_Size() }
        .event System.Action Moved { .addon instance void add_Moved(class System.Action) }
    }
}

.class Geometry.Point
{
    .field [4] value class Geometry.Circle/Kind modreq(Volatile)[1...3, 2, ...] kinds
    .method string Text() { .override System.Object::ToString ldstr "" ret }
    .override System.Object::GetHashCode with instance int32 Hash()
}

.field int32 count at Start
.method pinvokeimpl("libc" cdecl) vararg int32 printf(string) preservesig { }
.method void Is\?Odd() cil managed agressive-inlining { call vararg int32 printf(string, ..., int32) ret }

.data Start = { int16(-2) [2], float32(1), bytearray (AB CD), char*("a") }
.data int8 [2]
.data cil Pointer = &(Start) //~ 21: the address of a datum is an unmanaged pointer, which nothing may follow, so it is 0; map a field `at` that datum, and use `ldsflda`
