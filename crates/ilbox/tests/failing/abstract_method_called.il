// An abstract method is called without dispatch.
.class abstract Shape
{
    .method public newslot abstract virtual instance void Draw() {}
}

.method static void Main()
{
    .entrypoint
    ldnull
    call instance void Shape::Draw()
    ret
}
