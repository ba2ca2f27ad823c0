.class A { }
/* //~ 1: this comment is never closed
.class B { }
