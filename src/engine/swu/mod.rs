//! Star Wars Unlimited card scores.
