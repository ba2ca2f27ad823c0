// Where a `__block` variable lives. The modifier makes the first field lead to a cell, as a capture's does.
.class private sealed System.Runtime.BlockCell`1<T> extends System.ValueType
{
    .field assembly !T modopt(__block) __forwarding
    .field assembly int32 'flags'
    .field assembly int32 size
    // Only a cell whose value holds a reference has these two.
    .field assembly native int copy_helper
    .field assembly native int dispose_helper
    .field assembly !T 'value'
}
