// .NET hashes a member with the address of its type's method table, which differs from run to run.
using System.Reflection;

namespace Plugs;

internal static class Hashes
{
    private static int Of(nint member, RuntimeType owner) => HashCode.Combine(member, Types.Of(owner));

    public static int GetHashCode(RuntimeMethodInfo self) => Of(self.m_handle, self.m_declaringType);
    public static int GetHashCode(RuntimeConstructorInfo self) => Of(self.m_handle, self.m_declaringType);
    public static int GetHashCode(RuntimePropertyInfo self) => Of(self.m_token, self.m_declaringType);
    public static int GetHashCode(RuntimeEventInfo self) => Of(self.m_token, self.m_declaringType);
    public static int GetHashCode(RtFieldInfo self) => Of(self.m_fieldHandle, self.GetDeclaringTypeInternal());
    public static int GetHashCode(MdFieldInfo self) => Of(self.m_tkField, self.GetDeclaringTypeInternal());
}
