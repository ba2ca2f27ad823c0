// Builds a binary packet in rented memory.
using System;
using System.Buffers;
using System.Buffers.Binary;
using System.Buffers.Text;
using System.Collections.Generic;
using System.Linq;
using System.Text;

byte[] rented = ArrayPool<byte>.Shared.Rent(100);
Console.WriteLine(rented.Length);
try
{
    Span<byte> packet = rented;
    "PING"u8.CopyTo(packet);
    BinaryPrimitives.WriteInt32BigEndian(packet[4..], 0x01020304);
    BinaryPrimitives.WriteUInt16LittleEndian(packet[8..], 513);
    int length = 10 + Encoding.UTF8.GetBytes("héllo €", packet[10..]);
    Console.WriteLine(Convert.ToHexString(packet[..length]));
    Console.WriteLine(Convert.ToBase64String(packet[..length]));
    Console.WriteLine(packet.StartsWith("PING"u8) + " " + BinaryPrimitives.ReadInt32LittleEndian(packet[4..]));
    Console.WriteLine(Encoding.UTF8.GetString(packet[10..length]) + Encoding.UTF8.GetByteCount("€"));
    Console.WriteLine(BitConverter.ToInt32(packet[4..]) + " " + BitConverter.TryWriteBytes(packet, 1.5));
    12345.TryFormat(packet, out int written);
    Console.WriteLine(int.Parse(packet[..written]) + " " + Encoding.ASCII.GetString(packet[..written]));
    Console.WriteLine(Utf8Parser.TryParse("42;"u8, out int parsed, out int used) + $" {parsed} {used}");
}
finally { ArrayPool<byte>.Shared.Return(rented, clearArray: true); }

long before = GC.GetAllocatedBytesForCurrentThread();
byte[] again = ArrayPool<byte>.Shared.Rent(128);
long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
Console.WriteLine($"{ReferenceEquals(again, rented)} {bytes}");

var writer = new ArrayBufferWriter<char>();
"abc".CopyTo(writer.GetSpan(3));
writer.Advance(3);
writer.Write("def".AsSpan());
Console.WriteLine($"{writer.WrittenSpan} {writer.WrittenCount} {writer.Capacity}");
using (IMemoryOwner<int> owner = MemoryPool<int>.Shared.Rent(10))
{
    Memory<int> memory = owner.Memory[..10];
    memory.Span.Fill(7);
    Console.WriteLine(memory.Slice(2, 3).ToArray().Sum());
}
var vowels = SearchValues.Create("aeiou");
Console.WriteLine("rhythm and blues".AsSpan().IndexOfAny(vowels) + " " + vowels.Contains('e'));
var segment = new ArraySegment<int>([1, 2, 3, 4, 5], 1, 3);
Console.WriteLine(string.Join(",", segment) + " " + segment.AsSpan().Length + " " + segment[1..].Count);
