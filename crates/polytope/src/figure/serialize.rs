//! The lattice as serde data.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Elements, Polytope};

/// A sequence of sequences of indices.
impl Serialize for Elements {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// The fields `vertices`, `edges`, `faces` and `cells`. Above four dimensions also `elements`,
/// which holds [`Polytope::elements`] for each rank from 0.
impl Serialize for Polytope {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_higher_ranks = self.dimension() > 4;
        let fields = 4 + usize::from(has_higher_ranks);
        let mut lattice = serializer.serialize_struct("Polytope", fields)?;
        lattice.serialize_field("vertices", &self.vertices().collect::<Vec<_>>())?;
        lattice.serialize_field("edges", self.edges())?;
        lattice.serialize_field("faces", self.faces())?;
        lattice.serialize_field("cells", self.cells())?;
        if has_higher_ranks {
            lattice.serialize_field("elements", &self.ranks)?;
        }
        lattice.end()
    }
}
