//! Residue classes, complement pairs and other patterns in a filling.
