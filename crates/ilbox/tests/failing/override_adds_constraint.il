// An override takes only classes, though its callers may pass any type.
.class Shape
{
    .method public newslot virtual instance void Paint<T>() { ret }
}

.class Picky extends Shape
{
    .method public instance void .ctor() { ret }
    .method public virtual instance void Paint<class T>() { ret }
}

.method static void Main()
{
    .entrypoint
    newobj instance void Picky::.ctor()
    pop
    ret
}
