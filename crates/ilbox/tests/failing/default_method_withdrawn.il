// An interface makes a default method abstract again, and the class gives no body.
.class interface abstract IWalk
{
    .method public newslot virtual instance void Go() { ret }
}

.class interface abstract IStuck implements IWalk
{
    .method private final abstract virtual instance void Go() { .override IWalk::Go }
}

.class Stuck implements IStuck
{
    .method public instance void .ctor() { ret }
}

.method static void Main()
{
    .entrypoint
    newobj instance void Stuck::.ctor()
    callvirt instance void IWalk::Go()
    ret
}
