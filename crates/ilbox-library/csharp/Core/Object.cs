namespace System;

public class Object
{
    public Object() { }
    ~Object() { }

    public virtual string ToString() => Vm.TypeName(Vm.TypeOf(this), NameStyle.Text);
    public virtual bool Equals(object obj) => this == obj;
    public virtual int GetHashCode() => Vm.IdentityHash(this);
    public Type GetType() => Vm.TypeObject(Vm.TypeOf(this));
    protected object MemberwiseClone() => Vm.Clone(this);

    public static bool Equals(object objA, object objB) =>
        objA == objB || objA != null && objB != null && objA.Equals(objB);
    public static bool ReferenceEquals(object objA, object objB) => objA == objB;

    [IL("ldarg.0", "callvirt instance void System.Object::Finalize()", "ret")]
    internal static extern void CallFinalize(object dead);
}

public abstract class ValueType
{
    // As on .NET, a struct that cannot be compared as bits pays for two boxes a field.
    public override bool Equals(object obj)
    {
        if (obj == null || Vm.TypeOf(obj) != Vm.TypeOf(this)) return false;
        if (Vm.CanCompareBits(this)) return Vm.BitsEqual(this, obj);
        if (Vm.FieldCount(this) == 0) return true;
        // Stands for the FieldInfo[] that .NET gets by reflection on each call.
        var fields = new object[Vm.FieldCount(this)];
        for (int i = 0; i < fields.Length; i++)
        {
            object mine = Vm.FieldValue(this, i), theirs = Vm.FieldValue(obj, i);
            if (mine == null ? theirs != null : !mine.Equals(theirs)) return false;
        }
        return true;
    }

    public override int GetHashCode() => Vm.ValueHash(this, Vm.HashedObject(this)?.GetHashCode() ?? 0);
    public override string ToString() => Vm.TypeName(Vm.TypeOf(this), NameStyle.Text);
}

public struct Void { }
