// Boxing is a shallow copy: it copies a reference, not what the reference points to.
// The collector knows where the reference lies in the box, and follows it.
.class value Player
{
    .field public int32 level
    .field public int32[] scores
}

.method static void Main()
{
    .entrypoint
    .locals init (object boxed)
    call object BoxThenChange()
    stloc boxed

    // Only the box keeps the array alive now.
    call void System.GC::Collect()

    ldstr "level in the box: "
    call void System.Console::Write(string)
    ldloc boxed
    unbox Player
    ldfld int32 Player::level
    call void System.Console::WriteLine(int32)     // 1: the box has a level of its own

    ldstr "score in the box: "
    call void System.Console::Write(string)
    ldloc boxed
    unbox Player
    ldfld int32[] Player::scores
    ldc.i4.0
    ldelem.i4
    call void System.Console::WriteLine(int32)     // 99: it shares the array
    ret
}

.method static object BoxThenChange()
{
    .locals init (Player player, object boxed)
    ldloca player
    ldc.i4.1
    stfld int32 Player::level
    ldloca player
    ldc.i4.1
    newarr int32
    stfld int32[] Player::scores

    ldloc player
    box Player
    stloc boxed

    // player.level = 2; player.scores[0] = 99;
    ldloca player
    ldc.i4.2
    stfld int32 Player::level
    ldloca player
    ldfld int32[] Player::scores
    ldc.i4.0
    ldc.i4 99
    stelem.i4

    ldloc boxed
    ret
}
