.field int32 x
.field int32 x //~ 14: the field `x` is defined twice
.field int64 x
.data D = int8
.data D = int8 //~ 7: the data label `D` is defined twice
.method void M() { .entrypoint }
.method void M() { } //~ 14: the method `M` is defined twice
.method void M(int32)
{
    .entrypoint //~ 5: a second method has `.entrypoint`
a:  nop
a:  ret //~ 1: the label `a` is defined twice
}
