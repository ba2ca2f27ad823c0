// Types can be named, compared and related. Their members cannot be listed or invoked.
namespace System
{
    public abstract class Type : Reflection.MemberInfo
    {
        internal Type() { }

        internal IntPtr Handle => ((RuntimeType)this)._handle;
        private int Sort => Vm.TypeKind(Handle);
        internal static Type FromHandle(IntPtr type) => type == 0 ? null : Vm.TypeObject(type);
        public static Type GetTypeFromHandle(RuntimeTypeHandle handle) =>
            handle._value == 0 ? null : Vm.TypeObject(handle._value);
        public virtual RuntimeTypeHandle TypeHandle => new(Handle);
        public new Type GetType() => base.GetType();

        public override string Name => Vm.TypeName(Handle, NameStyle.Name);
        public virtual string FullName => Vm.TypeName(Handle, NameStyle.FullName);
        public virtual string Namespace =>
            Vm.TypeName(Handle, NameStyle.Namespace) is { Length: > 0 } name ? name : null;
        public override string ToString() => Vm.TypeName(Handle, NameStyle.Text);

        public bool IsClass => Sort is Kind.Class or Kind.Array or Kind.Other;
        public bool IsInterface => Sort == Kind.Interface;
        public bool IsValueType => Sort is Kind.Struct or Kind.Enum or Kind.Primitive;
        public virtual bool IsEnum => Sort == Kind.Enum;
        public bool IsPrimitive => Sort == Kind.Primitive;
        public bool IsArray => Sort == Kind.Array;
        public virtual bool IsGenericType => Vm.IsGenericType(Handle);
        public virtual Type BaseType => IsInterface ? null : FromHandle(Vm.BaseType(Handle));
        public virtual Type GetElementType() => IsArray ? FromHandle(Vm.ElementType(Handle)) : null;
        public virtual Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);

        public virtual bool IsAssignableFrom(Type c) => c is not null && Vm.IsTypeAssignable(c.Handle, Handle);
        public bool IsAssignableTo(Type targetType) => targetType is not null && targetType.IsAssignableFrom(this);
        public virtual bool IsInstanceOfType(object o) => o != null && Vm.IsTypeAssignable(Vm.TypeOf(o), Handle);

        public virtual bool IsSubclassOf(Type c)
        {
            for (Type ancestor = BaseType; ancestor is not null; ancestor = ancestor.BaseType)
                if (ancestor == c) return true;
            return false;
        }

        // A type has one Type object.
        public virtual bool Equals(Type o) => (object)this == (object)o;
        public static bool operator ==(Type left, Type right) => (object)left == (object)right;
        public static bool operator !=(Type left, Type right) => (object)left != (object)right;

        public static TypeCode GetTypeCode(Type type) => type is null ? TypeCode.Empty : CodeOf(type.Handle);

        internal static TypeCode CodeOf(IntPtr handle)
        {
            object type = Vm.TypeObject(Vm.TypeKind(handle) == Kind.Enum ? Vm.ElementType(handle) : handle);
            if (type == (object)typeof(int)) return TypeCode.Int32;
            if (type == (object)typeof(byte)) return TypeCode.Byte;
            if (type == (object)typeof(long)) return TypeCode.Int64;
            if (type == (object)typeof(double)) return TypeCode.Double;
            if (type == (object)typeof(string)) return TypeCode.String;
            if (type == (object)typeof(bool)) return TypeCode.Boolean;
            if (type == (object)typeof(char)) return TypeCode.Char;
            if (type == (object)typeof(sbyte)) return TypeCode.SByte;
            if (type == (object)typeof(short)) return TypeCode.Int16;
            if (type == (object)typeof(ushort)) return TypeCode.UInt16;
            if (type == (object)typeof(uint)) return TypeCode.UInt32;
            if (type == (object)typeof(ulong)) return TypeCode.UInt64;
            if (type == (object)typeof(float)) return TypeCode.Single;
            return Vm.TypeKind(handle) == Kind.Struct ? CodeOfStruct(type) : TypeCode.Object;
        }

        // Apart, because naming these types loads them.
        private static TypeCode CodeOfStruct(object type) =>
            type == (object)typeof(decimal) ? TypeCode.Decimal
                : type == (object)typeof(DateTime) ? TypeCode.DateTime
                : TypeCode.Object;
    }

    internal sealed class RuntimeType : Type
    {
        internal IntPtr _handle;
    }
}

namespace System.Reflection
{
    public abstract class MemberInfo
    {
        internal MemberInfo() { }

        public abstract string Name { get; }
    }
}
