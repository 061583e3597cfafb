//! How many solutions there are, and which.
