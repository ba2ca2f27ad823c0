//! The object heap and generational collector of ilbox.
