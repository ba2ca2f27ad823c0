.method void M()
{ //~ 1: this `{` is never closed; add a `}` after the last line that belongs inside it
    ret
.method void N() { }
