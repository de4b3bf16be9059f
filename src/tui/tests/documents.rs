//! To be ported.
