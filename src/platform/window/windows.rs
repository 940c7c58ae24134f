//! On Windows, miniquad never tells of a dropped file, panics at a dropped folder, leaves the input
//! method on, and knows only the primary screen.
#![allow(unsafe_code, reason = "this is the boundary with the graphics library's own window")]

use super::Window;
use crate::platform::{Delivery, host};
use std::cell::RefCell;
use std::path::PathBuf;
use winsafe::{HDROP, HMONITOR, HWND, HwndPlace, POINT, RECT, SIZE, WINDOWPLACEMENT, co, msg};

/// The class that miniquad gives its window.
const CLASS: &str = "MINIQUADAPP";

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// Where the window must go, once miniquad has taken its frame off or put it back.
enum Move {
    Cover(RECT),
    Restore(WINDOWPLACEMENT),
}

pub struct WindowsWindow {
    handle: HWND,
    before_full_screen: Option<WINDOWPLACEMENT>,
    pending: Option<Move>,
}

/// Sees each of the window's messages before miniquad does, and keeps drops from it.
extern "system" fn intercept(
    window: HWND,
    msg_id: co::WM,
    wparam: usize,
    lparam: isize,
    _subclass: usize,
    _data: usize,
) -> isize {
    if msg_id != co::WM::DROPFILES {
        // SAFETY: the message is passed on just as it came.
        return unsafe { window.DefSubclassProc(msg::WndMsg { msg_id, wparam, lparam }) };
    }
    // SAFETY: this message's first parameter is the handle of the drop.
    let drop = unsafe { HDROP::from_ptr(wparam as _) };
    let names = drop.DragQueryFile().into_iter().flatten().flatten();
    DROPPED.with_borrow_mut(|dropped| dropped.extend(names.map(PathBuf::from)));
    0
}

impl WindowsWindow {
    pub fn adopt() -> Option<Self> {
        // Otherwise WASD would start composing a word in Chinese, Japanese or Korean.
        macroquad::miniquad::window::set_ime_enabled(false);
        let mut found = None;
        _ = winsafe::EnumThreadWindows(winsafe::GetCurrentThreadId(), |window| {
            if window.GetClassName().is_ok_and(|class| class == CLASS) {
                found = Some(window);
            }
            true
        });
        let handle = found?;
        // SAFETY: the window is this thread's own, and `intercept` uses neither of the two numbers.
        unsafe { handle.SetWindowSubclass(intercept, 0, 0) }.ok()?;
        Some(Self { handle, before_full_screen: None, pending: None })
    }

    /// A kiosk's window has had no chance to be dragged anywhere, so it goes where the mouse is.
    fn screen(&self, is_kiosk: bool) -> Option<RECT> {
        let monitor = match winsafe::GetCursorPos() {
            Ok(mouse) if is_kiosk => {
                HMONITOR::MonitorFromPoint(mouse, co::MONITOR::DEFAULTTONEAREST)
            }
            _ => self.handle.MonitorFromWindow(co::MONITOR::DEFAULTTONEAREST),
        };
        monitor.GetMonitorInfo().ok().map(|info| info.rcMonitor)
    }
}

impl Window for WindowsWindow {
    fn deliveries(&mut self) -> Vec<Delivery> {
        // miniquad has carried out the last frame's requests by now.
        _ = match self.pending.take() {
            Some(Move::Cover(RECT { left, top, right, bottom })) => {
                let corner = POINT::with(left, top);
                let size = SIZE::with(right - left, bottom - top);
                self.handle.SetWindowPos(HwndPlace::None, corner, size, co::SWP::NOZORDER)
            }
            Some(Move::Restore(placement)) => self.handle.SetWindowPlacement(&placement),
            None => Ok(()),
        };
        DROPPED.take().iter().map(|path| host::read_dropped(path)).collect()
    }

    fn set_full_screen(&mut self, is_on: bool, is_kiosk: bool) {
        if is_on {
            let mut placement = WINDOWPLACEMENT::default();
            let is_known = self.handle.GetWindowPlacement(&mut placement).is_ok();
            self.before_full_screen = is_known.then_some(placement);
            self.pending = self.screen(is_kiosk).map(Move::Cover);
        } else {
            self.pending = self.before_full_screen.take().map(Move::Restore);
        }
        macroquad::window::set_fullscreen(is_on);
    }
}
