//! Pascal bodies with everything implicit spelled out.
