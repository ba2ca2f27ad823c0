// Writes a copy of the running .NET's System.Private.CoreLib in which nothing is private or internal, for the plugs
// to be compiled against. The copy is never run or kept.
// Usage: dotnet Expose.dll OUTPUT.dll
using System.IO;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;

byte[] image = File.ReadAllBytes(typeof(object).Assembly.Location);
var file = new PEReader(new MemoryStream(image));
MetadataReader metadata = file.GetMetadataReader();

// ECMA-335 II.23.1: the low three bits of a row's flags say who may see it.
void Expose(TableIndex table, int flagsOffset, System.Func<int, int> exposed)
{
    int start = file.PEHeaders.MetadataStartOffset + metadata.GetTableMetadataOffset(table) + flagsOffset;
    for (int row = 0; row < metadata.GetTableRowCount(table); row++)
    {
        ref byte flags = ref image[start + row * metadata.GetTableRowSize(table)];
        flags = (byte)(flags & ~7 | exposed(flags & 7));
    }
}

const int PublicType = 1, PublicNestedType = 2, Protected = 4, ProtectedOrInternal = 5, PublicMember = 6;
int Member(int access) => access is Protected or ProtectedOrInternal ? access : PublicMember;
Expose(TableIndex.TypeDef, 0, visibility => visibility <= PublicType ? PublicType : PublicNestedType);
Expose(TableIndex.Field, 0, Member);
Expose(TableIndex.MethodDef, 6, Member);
File.WriteAllBytes(args[0], image);
