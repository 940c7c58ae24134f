//! On X11, miniquad names keys by their letters, and cannot take the `file://` addresses that file
//! managers drop. So this asks the server where the letters are, and has drops sent to a window of its own.

use super::Window;
use crate::common::error::BadInput;
use crate::platform::{Delivery, Legends, host};
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::Path;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, PropMode,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const XDND_VERSION: u32 = 5;
/// The server's numbers for the first key of each row of letters.
const ROW_STARTS: [u8; 3] = [24, 38, 52];
const ROW_LENGTH: usize = 10;
/// In words of four bytes, which is room for thousands of names.
const LONGEST_DROP: u32 = 1 << 18;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection,
        XdndActionCopy, uri_list: b"text/uri-list",
    }
}

pub struct X11Window {
    server: RustConnection,
    atoms: Atoms,
    /// miniquad's window, and the unseen one that gets its drops.
    window: u32,
    proxy: u32,
    /// The window that the last drop came from.
    source: u32,
}

/// miniquad does not say which window is its own, so this looks for the one that this process made.
fn own_window(server: &RustConnection, root: u32) -> Result<u32> {
    let everyone = ClientIdSpec { client: 0, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let mut clients = server.res_query_client_ids(&[everyone])?.reply()?.ids;
    clients.retain(|client| client.value == [std::process::id()]);
    let mut unseen = vec![root];
    while let Some(window) = unseen.pop() {
        let maker = window & !server.setup().resource_id_mask;
        if clients.iter().any(|client| client.spec.client == maker) {
            let class =
                server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 1)?;
            if class.reply()?.value_len > 0 {
                return Ok(window);
            }
        }
        // Another program's window may close during the search.
        unseen.extend(
            server.query_tree(window)?.reply().map(|tree| tree.children).unwrap_or_default(),
        );
    }
    Err("no window is this program's".into())
}

fn read_address(address: &str) -> Delivery {
    let path = address.strip_prefix("file:").and_then(|rest| match rest.strip_prefix("//") {
        Some(host_and_path) => host_and_path.find('/').map(|at| &host_and_path[at..]),
        None => Some(rest),
    });
    let Some(path) = path else {
        let error = BadInput::new(address, "only a file on this computer can be loaded");
        return Delivery::File(address.to_owned(), Err(error));
    };
    let path = OsString::from_vec(percent_encoding::percent_decode_str(path).collect());
    host::read_dropped(Path::new(&path))
}

impl X11Window {
    pub fn adopt() -> Result<Self> {
        let (server, screen) = x11rb::connect(None)?;
        let root = server.setup().roots[screen].root;
        let atoms = Atoms::new(&server)?.reply()?;
        let proxy = server.generate_id()?;
        let plain = CreateWindowAux::new();
        server.create_window(0, proxy, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &plain)?;
        server.change_property32(
            PropMode::REPLACE,
            proxy,
            atoms.XdndAware,
            AtomEnum::ATOM,
            &[XDND_VERSION],
        )?;
        // In a sandbox that hides the window, drops stay with miniquad.
        let window = own_window(&server, root).unwrap_or(proxy);
        for marked in [proxy, window] {
            server.change_property32(
                PropMode::REPLACE,
                marked,
                atoms.XdndProxy,
                AtomEnum::WINDOW,
                &[proxy],
            )?;
        }
        server.sync()?;
        Ok(Self { server, atoms, window, proxy, source: 0 })
    }

    fn tell(&self, source: u32, kind: Atom, words: [u32; 5]) -> Result<()> {
        let message = ClientMessageEvent::new(32, source, kind, words);
        self.server.send_event(false, source, EventMask::NO_EVENT, message)?;
        Ok(())
    }

    /// Plays the target's part in the XDND protocol.
    fn take_drops(&mut self, deliveries: &mut Vec<Delivery>) -> Result<()> {
        let atoms = self.atoms;
        while let Some(event) = self.server.poll_for_event()? {
            match event {
                Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                    let [source, ..] = message.data.as_data32();
                    self.tell(
                        source,
                        atoms.XdndStatus,
                        [self.window, 1, 0, 0, atoms.XdndActionCopy],
                    )?;
                }
                Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                    let [source, _, time, ..] = message.data.as_data32();
                    self.source = source;
                    let selection = atoms.XdndSelection;
                    self.server.convert_selection(
                        self.proxy,
                        selection,
                        atoms.uri_list,
                        selection,
                        time,
                    )?;
                }
                Event::SelectionNotify(answer) => {
                    let is_taken = answer.property != x11rb::NONE;
                    if is_taken {
                        let list = self.server.get_property(
                            true,
                            self.proxy,
                            answer.property,
                            AtomEnum::ANY,
                            0,
                            LONGEST_DROP,
                        )?;
                        let list = String::from_utf8_lossy(&list.reply()?.value).into_owned();
                        let addresses =
                            list.lines().filter(|line| line.starts_with(char::is_alphabetic));
                        deliveries.extend(addresses.map(read_address));
                    }
                    self.tell(
                        self.source,
                        atoms.XdndFinished,
                        [self.window, is_taken.into(), atoms.XdndActionCopy, 0, 0],
                    )?;
                }
                _ => {}
            }
        }
        Ok(self.server.flush()?)
    }
}

impl Window for X11Window {
    fn deliveries(&mut self) -> Vec<Delivery> {
        let mut deliveries = host::deliveries();
        // A drop that goes wrong halfway loads nothing, and the next starts afresh.
        _ = self.take_drops(&mut deliveries);
        deliveries
    }

    fn legends(&self) -> Option<Legends> {
        let mut legends = Legends::default();
        for (row, start) in legends.0.chunks_mut(ROW_LENGTH).zip(ROW_STARTS) {
            let keys =
                self.server.get_keyboard_mapping(start, ROW_LENGTH as u8).ok()?.reply().ok()?;
            let unshifted =
                keys.keysyms.iter().step_by(usize::from(keys.keysyms_per_keycode.max(1)));
            for (legend, &symbol) in row.iter_mut().zip(unshifted) {
                // For ASCII, a key's symbol is its character.
                if let Some(character) = u8::try_from(symbol).ok().filter(u8::is_ascii_graphic) {
                    *legend = character.to_ascii_uppercase();
                }
            }
        }
        Some(legends)
    }
}
