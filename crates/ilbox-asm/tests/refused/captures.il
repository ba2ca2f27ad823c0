.block int32 Sum(int32 more) captures (int32 total)
{
    .locals (int32 copy)
    ldloc total //~ 11: unknown local `total`; `total` is a capture: write `ldcap total`
    stloc total //~ 11: unknown local `total`; `total` is a capture: write `stcap total`
    ldloca total //~ 12: unknown local `total`; `total` is a capture, which has no address: `ldcap total` into a local
    ldarg total //~ 11: unknown argument `total`; `total` is a capture: write `ldcap total`
    ldcap copy //~ 11: unknown capture `copy`; `copy` is a local: write `ldloc copy`
    stcap copy //~ 11: unknown capture `copy`; `copy` is a local: write `stloc copy`
    ldcap more //~ 11: unknown capture `more`; `more` is an argument: write `ldarg more`
    ldcap totl //~ 11: unknown capture `totl`; did you mean `total`?
    ldcap elsewhere //~ 11: unknown capture `elsewhere`; list it in the block's header, as in `captures (int32 elsewhere)`
    ret
}
