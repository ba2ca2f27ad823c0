.class value sequential Reading { .field bool valid  .field float64 amount  .field bool rounded }
.class value sequential Named { .field uint8 tag  .field string name  .field Reading last }
.class value explicit Union { .field [0] int32 whole  .field [2] int16 high  .field [8] uint8 far }
.class value sequential Opaque { .pack 1  .size 9 }
.class value sequential Pair`1<T> { .field uint8 flag  .field !T item }
.class value sequential Unused`1<T> { .field !T item }
.class Shop.Base { .field uint8 flag }
.class Shop.Order extends Shop.Base
{
    .field int32 count
    .field Pair`1<int64> pair
    .class nested public value Line { .field int16 number }
    .class nested public '<>c' {}
}
.class Garden.Base {}
.class interface abstract IShape {}
.class value sequential Eight
{
    .custom instance void System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 08 00 00 00 00 00)
    .field object item
}
.class value sequential Cursor
{
    .custom instance void System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()
    .field int32& target
}
.block int32 Scale(int32 number) captures (uint8 small, int64 factor) { ldarg number  ret }
