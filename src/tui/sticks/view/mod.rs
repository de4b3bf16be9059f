//! The Sticks tab's screens. Each panel has a file of its own, and sees nothing but a [`scene`].

mod aside;
mod caption;
mod column;
pub mod editor;
pub mod gallery;
mod geometry;
mod layout;
mod moves;
mod patterns;
pub mod picture;
pub mod position;
mod reason;
mod ring;
pub mod scene;
mod stick;
mod why;
