global using System;
global using System.Runtime;
global using System.Runtime.CompilerServices;
global using System.Runtime.InteropServices;
global using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System;

// Gives the body of an extern method, for what C# cannot say.
[AttributeUsage(AttributeTargets.Method)]
internal sealed class ILAttribute(params string[] lines) : Attribute;
