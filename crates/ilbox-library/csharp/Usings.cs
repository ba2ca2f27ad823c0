// Names that every file of the library sees.
global using System.Runtime;
global using System.Runtime.CompilerServices;
global using static System.Runtime.CompilerServices.MethodImplOptions;
