//! A built-in example, which is a file of `assets/` embedded in the binary.

pub struct Example {
    pub title: &'static str,
    /// What makes it worth seeing.
    pub blurb: &'static str,
    pub text: &'static str,
}
