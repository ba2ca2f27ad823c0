.class Marked<T> implements I
{
    .custom instance void OnClass::.ctor() = (01 00 00 00)
    .param type T
    .custom instance void Dropped::.ctor()
    .interfaceimpl type I
    .custom instance void Dropped::.ctor()
    .field int32 x
    .custom instance void OnField::.ctor(int16, string, object, uint8[]) = {
        int16(-2) string('hi') object(bool(true)) uint8[2](7 8)
        property type Kind = type([lib]A/B)
        field enum class 'E' mode = int32(1)
    }
    .method void M(int32 a)
    {
        .custom instance void OnMethod::.ctor()
        .param [1]
        .custom instance void Dropped::.ctor()
        ret
    }
}
