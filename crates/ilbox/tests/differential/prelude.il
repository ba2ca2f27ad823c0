// What every generated program starts with.
.assembly extern System.Runtime { }
.assembly extern System.Console { }
.assembly Generated { }

.class public sealed Level extends [System.Runtime]System.Enum
{
    .field public specialname rtspecialname int16 value__
    .field public static literal valuetype Level Low = int16(1)
}

// `Poke` adds to a field and gives the sum, which shows whether a call reached a value or a copy of it.
.class public interface abstract IThing
{
    .method public abstract virtual newslot instance int32 Poke(int32 amount) { }
}

.class public Help extends [System.Runtime]System.Object
{
    .method public static void Show(object thing)
    {
        ldarg.0
        isinst IThing
        dup
        brfalse Plain
        ldc.i4.0
        callvirt instance int32 IThing::Poke(int32)
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    Plain:
        pop
        ldarg.0
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }

    .method public static void Caught(object exception)
    {
        ldarg.0
        callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }

    .method public static !!T Rebox<T>(!!T item)
    {
        ldarg.0
        box !!T
        unbox.any !!T
        ret
    }

    .method public static !!T Exchange<T>(!!T& place, !!T item)
    {
        ldarg.0
        ldobj !!T
        ldarg.0
        ldarg.1
        stobj !!T
        ret
    }

    .method public static !!T& Choose<T>(!!T& first, !!T& second, int32 which)
    {
        ldarg.2
        brtrue Second
        ldarg.0
        ret
    Second:
        ldarg.1
        ret
    }

    .method public static int32 Poke<(IThing) T>(!!T& thing, int32 amount)
    {
        ldarg.0
        ldarg.1
        constrained. !!T
        callvirt instance int32 IThing::Poke(int32)
        ret
    }
}
