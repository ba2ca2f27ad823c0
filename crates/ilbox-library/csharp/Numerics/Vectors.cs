// Where the vectors differ. Vector.cs.in holds what they share.
namespace System.Numerics;

public partial struct Vector2
{
    public Vector2(float x, float y) { X = x; Y = y; }
}

public partial struct Vector3
{
    public Vector3(float x, float y, float z) { X = x; Y = y; Z = z; }
    public Vector3(Vector2 value, float z) : this(value.X, value.Y, z) { }

    public static Vector3 Cross(Vector3 vector1, Vector3 vector2) =>
        new(
            vector1.Y * vector2.Z - vector1.Z * vector2.Y,
            vector1.Z * vector2.X - vector1.X * vector2.Z,
            vector1.X * vector2.Y - vector1.Y * vector2.X);
}

public partial struct Vector4
{
    public Vector4(float x, float y, float z, float w) { X = x; Y = y; Z = z; W = w; }
    public Vector4(Vector3 value, float w) : this(value.X, value.Y, value.Z, w) { }
}
