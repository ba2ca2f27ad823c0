// The corners of Microsoft's grammar.
;
.assembly extern legacy library mscorlib as core { auto };;
.module own.dll
.module extern other.dll
.typedef method void Derived::Spare(int32) as Spare
.typedef method Spare as SpareAgain
.typedef method int32 *(int32) as Pointer
.typedef field int32 Derived::count as Count
.typedef int32 as Whole
.typedef .custom instance void Tag::.ctor() as 'Tagged'
.typedef .custom (Derived) instance void Never::.ctor() as Unused

.custom (Derived) instance void OnClass::.ctor()
.custom (field int32 Derived::count) instance void OnField::.ctor()
.custom (method Spare) instance void OnMethod::.ctor() = "\377"
.custom ([core]System.Object) instance void Elsewhere::.ctor()
.custom ([core]) instance void Elsewhere::.ctor()

.class abstract flags(0x80000001) Replaced { }

.class Derived extends class Base`1<int32> implements class Equal`1<class .this>
{
    ;
    .interfaceimpl type class Equal`1<class .this>
        .custom instance void OnInterface::.ctor()
    .custom instance void OnClass::.ctor(int32) = { ; int32(1) ; field Whole[] many = int32[1](2) ; }
    .export public Exported { .file other.dll }
    .field static int32 count;
    .line 5
    'Tagged'
    .property instance callconv(8) int32 Size() { ; }
    .property callconv(0x28) int32 Length() { }
    .method static void Spare([15] int32 optional) { }
    .method static void Spare(string) { }
    .method void .ctor()
    {
        .permission demand [core]Right ("Unrestricted" = true)
        .permissionset assert = { [core]Right = { property bool 'Unrestricted' = bool(true) } }
        .permissionset deny "<Permission" + "Set/>"
        .export [1] as add
        .vtentry 1 : 1
        call instance void .base::.ctor()
        ;;
    }
}

.class Plain { .method void .ctor() { call instance void .base::.ctor() } }

.method static void Forms()
{
    .locals (string marshal(lpstr) text, [out] int32 second)
    box [core]System.
        Int32
    box System
        .Data . 'Odd name'
    box class List`1<>
    box [.module own.dll]Plain
    box [.module other.dll]Plain
    call void Empty<>()
    call vararg void Many(int32, ... string)
    call Pointer Find()
    call SpareAgain
    calli callconv(0x20) void()
    calli callconv(1) void()
    newobj void Plain::.ctor()
    callvirt string object::ToString()
    ldtoken method Spare
    ldtoken field Count
    ldtoken Pointer
    ldc.r8 (00 00 C0 3F)
    ldc.r4 (00 00 00 00 00 00 F8 3F)
    ldstr ansi("a")
    ldstr ansi("h\000" + "\351")
    ldstr "caf\303\251 caf\351"
    ldstr bytearray (410042)
    ldstr bytearray (410)
A:  switch (A,)
    switch (A, 0,)
#line 40 "counted.cs"
    nop
    prefix1
}

// A field goes on into the data after its own, in the same section.
.field static int64 both at First
.data First = int32(1)
.data tls Apart = int32(7)
.data Second = int16(2)
.data int16(3)
