//! Name resolution, generics and field layout for ilbox.
