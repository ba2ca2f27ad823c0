.method void M()
{ //~ 1: this `{` is never closed
    ret
.method void N() { }
