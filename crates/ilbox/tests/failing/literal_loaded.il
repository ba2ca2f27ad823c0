// A constant is loaded as if it were a field.
.class Square
{
    .field public static literal int32 Sides = int32(4)
}

.method static void Main()
{
    .entrypoint
    ldsfld int32 Square::Sides
    pop
    ret
}
