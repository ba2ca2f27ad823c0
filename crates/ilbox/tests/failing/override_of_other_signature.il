// The body takes an argument that the overridden method does not.
.class Shape
{
    .method public instance void .ctor() { ret }
    .method public newslot virtual instance void Draw() { ret }
    .method public newslot virtual instance void Other(int32 size) { .override Shape::Draw  ret }
}

.method static void Main()
{
    .entrypoint
    newobj instance void Shape::.ctor()
    pop
    ret
}
