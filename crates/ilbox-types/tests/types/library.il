// The least of a class library that the tests need.
.class public System.Object {
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public newslot virtual instance string ToString() { ldnull ret }
  .method family newslot virtual instance void Finalize() { ret }
}
.class public abstract System.ValueType extends System.Object {
  .method public virtual instance string ToString() { ldnull ret }
}
.class public abstract System.Enum extends System.ValueType {}
.class public abstract System.Array extends System.Object implements System.Collections.IEnumerable {
  .method public final newslot virtual instance object GetEnumerator() { ldnull ret }
}
.class public abstract System.Type extends System.Object {}
.class public abstract System.Delegate extends System.Object { .field assembly object _target }
.class public abstract System.MulticastDelegate extends System.Delegate {}
.class public sealed System.String extends System.Object implements System.IComparable {
  .method public final newslot virtual instance int32 CompareTo(object) { ldc.i4.0 ret }
}
.class public sequential sealed System.Int32 extends System.ValueType implements System.IComparable {
  .field private int32 m_value
  .method public final newslot virtual instance int32 CompareTo(object) { ldc.i4.0 ret }
}
.class public sequential sealed System.Int128 extends System.ValueType {
  .field private uint64 _lower
  .field private uint64 _upper
}
.class public sequential sealed System.Nullable`1<valuetype .ctor T> extends System.ValueType {
  .field private bool hasValue
  .field assembly !0 'value'
}
.class public sequential sealed System.ArraySegment`1<T> extends System.ValueType {
  .field private !0[] _array
  .field private int32 _count
}
.class public abstract sealed System.Console extends System.Object {
  .method public static void WriteLine(class System.Collections.Generic.List`1<char>) { ret }
  .method public static void WriteLine(int32) { ret }
  .method public static void WriteLine(string) { ret }
}
.class public sealed System.Func`2<-T, +R> extends System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime managed {}
  .method public newslot virtual instance !1 Invoke(!0) runtime managed {}
}
.class public interface abstract System.IComparable {
  .method public newslot abstract virtual instance int32 CompareTo(object) {}
}
.class public interface abstract System.Collections.IEnumerable {
  .method public newslot abstract virtual instance object GetEnumerator() {}
}
.class public interface abstract System.Collections.Generic.IEnumerable`1<+T> {
  .method public newslot abstract virtual instance !0 First() {}
}
.class public System.Collections.Generic.List`1<T> extends System.Object {
  .field private !0[] _items
  .method public instance void Add(!0) { ret }
  .method assembly newslot virtual instance void Grow() { ret }
  .class nested private Node<T> extends System.Object {
    .class nested public Link<T> extends System.Object {}
  }
}
.class private sealed System.VectorInterfaces`1<T> extends System.Object {
  .method public instance !0 First() { ldnull throw }
}
