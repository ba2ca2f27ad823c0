// Every join, in code that runs. The comments give the results, and Main returns their sum.
.assembly extern System.Runtime {}
.assembly joins {}

.class sealed Pair extends [System.Runtime]System.ValueType
{
  .field public int64 first
  .field public int64 second
}

.class Node extends [System.Runtime]System.Object
{
  .field public class Node next
  .field public int32 count
  .field public int32 step
  .field public valuetype Pair[] pairs

  .method public instance void .ctor() { ret }

  // 1
  .method public virtual instance int32 One() { ldc.i4.1  ret }

  .method public static class Node Next(class Node node) { ldarg.0  ldfld class Node Node::next  ret }

  .method public static valuetype Pair FirstPair(class Node node)
  {
    ldarg.0  ldfld valuetype Pair[] Node::pairs  ldc.i4.0  ldelem Pair  ret
  }

  .method public static int64 Second(valuetype Pair& pair) { ldarg.0  ldfld int64 Pair::second  ret }

  // 3 + 7 + 3 * 7 + (3 + 2) = 36
  .method public static int32 Fields(class Node node)
  {
    ldarg.0  ldarg.0  ldfld int32 Node::count  ldc.i4.3  add  stfld int32 Node::count
    ldarg.0  ldfld class Node Node::next  ldfld int32 Node::count
    ldarg.0  ldfld class Node Node::next  ldfld class Node Node::next  ldfld valuetype Pair[] Node::pairs  pop
    ldc.i4.7  add
    ldarg.0  ldfld int32 Node::count  ldarg.0  ldfld int32 Node::step  mul  add
    ldarg.0  ldfld int32 Node::count  ldarg.0  ldfld valuetype Pair[] Node::pairs  ldlen  conv.i4  add  add
    ret
  }

  // 2 + 2 = 4
  .method public static int32 Loops(class Node node, valuetype Pair[] pairs)
  {
    .locals init (int32 i, int32 length)
    ldarg.0  ldfld valuetype Pair[] Node::pairs  ldlen  conv.i4  stloc length
    ldloc i  ldarg.1  ldlen  conv.i4  blt test
  body:
    ldarg.0  ldfld valuetype Pair[] Node::pairs  ldloc i  ldelema Pair  ldc.i8 100  stfld int64 Pair::second
    ldloc i  ldc.i4.1  add  stloc i
  test:
    ldloc i  ldarg.1  ldlen  conv.i4  blt body
    ldloc i  ldloc length  add  ret
  }

  .method public static float64 MultiplyAdd(float64 a, float64 b) { ldarg.1  ldarg.0  ldarg.1  mul  add  ret }

  // x = 3 * 3 + 3 = 12, then 12 * 12 * 3 + 3 = 435, then 435 * 3 + 3 = 1308
  .method public static int32 Floats(float64 three)
  {
    .locals init (float64 x)
    ldarg.0  ldarg.0  mul  ldarg.0  add  stloc x
    ldloc x  ldc.r8 12.0  beq right
    ldc.i4.0  ret
  right:
    ldloc x  ldloc x  mul  ldarg.0  call float64 Node::MultiplyAdd(float64, float64)  stloc x
    ldloc x  ldarg.0  call float64 Node::MultiplyAdd(float64, float64)  conv.i4  ret
  }

  .method public static int32 Subtract(int32 a, int32 b, int32 c) { ldarg.0  ldarg.1  sub  ldarg.2  sub  ret }

  // (50 - 20 - 20) + (20 - 5 - 5) + (5 - 20 - 6) = -1
  .method public static int32 Arguments(int32 twenty, int32 five)
  {
    ldc.i4 50  ldarg.0  ldarg.0  call int32 Node::Subtract(int32, int32, int32)
    ldarg.0  ldc.i4.5  ldarg.1  call int32 Node::Subtract(int32, int32, int32)  add
    ldarg.1  ldarg.0  ldc.i4.6  call int32 Node::Subtract(int32, int32, int32)  add
    ret
  }

  // 1 + 1 = 2
  .method public static int32 Virtuals(class Node node)
  {
    ldarg.0  ldfld class Node Node::next  brtrue linked
    ldc.i4.0  ret
  linked:
    ldarg.0  callvirt instance int32 Node::One()
    ldarg.0  ldfld class Node Node::next  callvirt instance int32 Node::One()  add  ret
  }

  // 36 + 4 + 1308 - 1 + 2 + 100 = 1449
  .method public static int32 Main()
  {
    .entrypoint
    .locals init (class Node node, valuetype Pair[] pairs, valuetype Pair pair)
    newobj instance void Node::.ctor()  stloc node
    ldc.i4.2  newarr Pair  stloc pairs
    ldloc node  ldloc node  stfld class Node Node::next
    ldloc node  ldloc pairs  stfld valuetype Pair[] Node::pairs
    ldloc node  ldc.i4.7  stfld int32 Node::step

    ldloc node  call class Node Node::Next(class Node)  call int32 Node::Fields(class Node)
    ldloc node  ldloc pairs  call int32 Node::Loops(class Node, valuetype Pair[])  add
    ldc.r8 3.0  call int32 Node::Floats(float64)  add
    ldc.i4 20  ldc.i4.5  call int32 Node::Arguments(int32, int32)  add
    ldloc node  call int32 Node::Virtuals(class Node)  add
    ldloc node  call valuetype Pair Node::FirstPair(class Node)  stloc pair
    ldloca pair  call int64 Node::Second(valuetype Pair&)  conv.i4  add
    ret
  }
}
