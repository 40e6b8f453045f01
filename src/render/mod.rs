//! A view as a picture or as text.
