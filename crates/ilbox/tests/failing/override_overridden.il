// One class gives a method a body, and then gives that body another.
.class Shape
{
    .method public newslot virtual instance void Draw() { ret }
}

.class Chained extends Shape
{
    .method public instance void .ctor() { ret }
    .method public newslot virtual instance void First() { .override Shape::Draw  ret }
    .method public newslot virtual instance void Second() { .override Chained::First  ret }
}

.method static void Main()
{
    .entrypoint
    newobj instance void Chained::.ctor()
    pop
    ret
}
