.clas A { } //~ 1: unknown directive `.clas`; did you mean `.class`?
.field int32 x at Tabel //~ 14: unknown data label `Tabel`; did you mean `Table`?
.custom (method void Missing()) instance void Tag::.ctor() //~ 10: unknown method `Missing`
.data Table = int32(1)
.method static void Main<Item>(int32 count)
{
    .locals (int32 number)
    .entrypont //~ 5: unknown directive `.entrypont`; did you mean `.entrypoint`?
    ldsrt "x" //~ 5: unknown opcode `ldsrt`; did you mean `ldstr`?
    ldloc numbr //~ 11: unknown local `numbr`; did you mean `number`?
    ldarg Count //~ 11: unknown argument `Count`; did you mean `count`?
    box !Item //~ 10: unknown generic parameter `!Item`; did you mean `!!Item`?
    br dnoe //~ 8: unknown label `dnoe`; did you mean `done`?
    { .locals (int32 inner) }
    ldloc inner //~ 11: unknown local `inner`; declare it before this, as in `.locals (int32 inner)`
done:
    ret
}
