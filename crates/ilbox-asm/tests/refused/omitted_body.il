// monodis writes this for a method whose locals it cannot load.
.method private static default void Main() cil managed //~ 37: the disassembler failed here, and left out part of the program; give ilbox the assembly itself, or a listing from ikdasm or ILSpy
{
    // Method begins at RVA 0x2050
    .entrypoint
}
