.class value sequential Shop.Pair`1<T> { .field uint8 flag  .field !T item }
.class Holder
{
    .field block<int32()> simple
    .field block<block<void(string)>(valuetype Shop.Pair`1<int16>, object[])> nested
    .field block<class System.Collections.Generic.List`1<string>()>[] several
    .field method int32 *(string, float64*) function
}
.block void Nothing() { ret }
.block void Tick() captures (int64 step, __block int32 count, block<int32()> next, __block object last) { ret }
.method static void Keep<T>()
{
    .locals init (__block !!T held, __block __assign block<void()> again, __block int32 other, __block int8 last)
    ret
}
