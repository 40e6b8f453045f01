//! The ids of buttons, menus and forms.

use crate::control::Control;

pub fn check(id: &str) {
    let Some(control) = Control::parse(id) else { return };
    let written = control.to_string();
    assert!(written.len() <= id.len(), "{id:?} grows to {written:?}");
    assert_eq!(written.split(':').count(), id.split(':').count(), "{id:?} loses a part");
    assert_eq!(Control::parse(&written), Some(control), "{id:?}");
}
