// The numbers that Vm.TypeName takes and Vm.TypeKind gives.
namespace System.Runtime;

internal static class NameStyle
{
    internal const int Text = 0, Name = 1, FullName = 2, Namespace = 3, AsDefined = 4;
}

internal static class Kind
{
    internal const int Class = 0, Interface = 1, Struct = 2, Enum = 3, Primitive = 4, Array = 5, Other = 6;
}
