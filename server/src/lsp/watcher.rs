//! The file watcher. It follows every folder that the analysis has read, except those that the client watches.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, SystemTime};

use notify::event::ModifyKind;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use project::workspace::{AccessObserver, FileLoader};

use super::Event;

/// Saving a file, or switching branches, is a burst of changes. They are gathered for this long.
const DEBOUNCE: Duration = Duration::from_millis(15);
/// New watches are gathered for this long, so that they do not compete with the analysis that asks for them. Timestamps
/// tell what has changed in the meantime.
const WATCH_DELAY: Duration = Duration::from_millis(100);
/// How far a file's timestamp may lag behind the clock.
const CLOCK_SLACK: Duration = Duration::from_millis(50);

enum Message {
    Read(PathBuf, SystemTime),
    Listed(Vec<PathBuf>, SystemTime),
    Changed(Vec<PathBuf>),
    /// The system has dropped changes.
    Overflowed,
    /// From now on, the client watches these folders and no others.
    Covered(Vec<PathBuf>),
}

struct ChannelObserver {
    watcher: mpsc::Sender<Message>,
    server: mpsc::Sender<Event>,
}

impl AccessObserver for ChannelObserver {
    fn read(&self, file: &Path, since: SystemTime) {
        self.watcher.send(Message::Read(file.to_owned(), since)).ok();
    }

    fn listed(&self, folders: Vec<PathBuf>, since: SystemTime) {
        self.watcher.send(Message::Listed(folders, since)).ok();
    }

    fn found_evidence(&self) {
        self.server.send(Event::FoundEvidence).ok();
    }
}

/// Tells the watcher what it can leave to the client.
pub struct Handle {
    sender: mpsc::Sender<Message>,
    client_watches: bool,
}

impl Handle {
    pub fn set_client_watches(&mut self, client_watches: bool, folders: &[PathBuf]) {
        self.client_watches = client_watches;
        self.set_folders(folders);
    }

    /// A client watches its workspace folders only.
    pub fn set_folders(&self, folders: &[PathBuf]) {
        self.sender.send(Message::Covered(if self.client_watches { folders.to_vec() } else { Vec::new() })).ok();
    }
}

pub fn start(loader: Arc<FileLoader>, events: mpsc::Sender<Event>) -> Handle {
    let (sender, messages) = mpsc::channel();
    let handle = Handle { sender: sender.clone(), client_watches: false };
    loader.observe(Box::new(ChannelObserver { watcher: sender.clone(), server: events.clone() }));
    thread::spawn(move || {
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.as_ref().is_ok_and(notify::Event::need_rescan) {
                sender.send(Message::Overflowed).ok();
            } else if let Some(paths) = event.ok().map(changed_paths).filter(|paths| !paths.is_empty()) {
                sender.send(Message::Changed(paths)).ok();
            }
        };
        let system = match notify::recommended_watcher(on_event) {
            Ok(system) => system,
            Err(error) => return tracing::warn!("changes on disk will go unnoticed: {error}"),
        };
        let (covered, covered_files, covered_folders, watched, changed) = Default::default();
        let mut watcher =
            Watcher { system, covered, covered_files, covered_folders, watched, changed, has_failed: false };
        while let Ok(first) = messages.recv() {
            thread::sleep(if matches!(first, Message::Changed(_)) { DEBOUNCE } else { WATCH_DELAY });
            [first].into_iter().chain(messages.try_iter()).for_each(|message| watcher.receive(message));
            let stale = loader.refresh(&std::mem::take(&mut watcher.changed));
            if !stale.is_empty() && events.send(Event::Stale(stale)).is_err() {
                return;
            }
        }
    });
    handle
}

fn changed_paths(mut event: notify::Event) -> Vec<PathBuf> {
    match event.kind {
        EventKind::Access(_) => event.paths.clear(),
        EventKind::Modify(ModifyKind::Name(_)) => {}
        // Some systems report a folder as modified along with each file in it.
        EventKind::Modify(_) => event.paths.retain(|path| !path.is_dir()),
        _ => {}
    }
    event.paths
}

/// Watches folders one by one, never recursively, so that ignored ones cost nothing.
struct Watcher {
    system: RecommendedWatcher,
    /// The folders that the client watches.
    covered: Vec<PathBuf>,
    /// What was last read or listed in them, and when, in case the client stops.
    covered_files: BTreeMap<PathBuf, SystemTime>,
    covered_folders: BTreeMap<PathBuf, SystemTime>,
    /// With the time at which the watch began.
    watched: BTreeMap<PathBuf, SystemTime>,
    changed: BTreeSet<PathBuf>,
    has_failed: bool,
}

impl Watcher {
    fn receive(&mut self, message: Message) {
        match message {
            Message::Read(file, since) if self.is_covered(&file) => drop(self.covered_files.insert(file, since)),
            Message::Read(file, since) => {
                let folder =
                    file.ancestors().skip(1).find(|folder| self.watched.contains_key(*folder) || folder.is_dir());
                if let Some(folder) = folder
                    && self.watch_is_later(folder, since)
                    && (modified_since(folder, since) || modified_since(&file, since))
                {
                    self.changed.insert(file);
                }
            }
            Message::Listed(folders, since) => {
                for folder in folders {
                    if self.is_covered(&folder) {
                        self.covered_folders.insert(folder, since);
                    } else if self.watch_is_later(&folder, since) {
                        // Writing to a file leaves its folder's timestamp as it is.
                        let entries = folder.read_dir().into_iter().flatten().flatten();
                        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
                        let inputs = files.map(|entry| entry.path()).chain([folder.clone()]);
                        self.changed.extend(inputs.filter(|path| modified_since(path, since)));
                    }
                }
            }
            Message::Covered(folders) => {
                self.covered = folders;
                for (file, since) in std::mem::take(&mut self.covered_files) {
                    self.receive(Message::Read(file, since));
                }
                for (folder, since) in std::mem::take(&mut self.covered_folders) {
                    self.receive(Message::Listed(vec![folder], since));
                }
            }
            Message::Overflowed => self.changed.extend(self.watched.keys().cloned()),
            Message::Changed(paths) => {
                for path in paths {
                    // A folder that was replaced has lost its watches. Reading its files again renews them.
                    if self.watched.contains_key(&path) {
                        self.watched.retain(|folder, _| !folder.starts_with(&path));
                    }
                    self.changed.insert(path);
                }
            }
        }
    }

    fn is_covered(&self, path: &Path) -> bool {
        self.covered.iter().any(|root| path.starts_with(root))
    }

    /// Makes sure that `folder` is watched, and tells whether that began only after `since`.
    fn watch_is_later(&mut self, folder: &Path, since: SystemTime) -> bool {
        let began = self.watched.entry(folder.to_owned()).or_insert_with(|| {
            if let Err(error) = self.system.watch(folder, RecursiveMode::NonRecursive)
                && !std::mem::replace(&mut self.has_failed, true)
            {
                tracing::warn!("changes in {} will go unnoticed: {error}", folder.display());
            }
            SystemTime::now()
        });
        *began >= since
    }
}

/// Finds what changed between a read and the start of the watch that it called for.
fn modified_since(path: &Path, since: SystemTime) -> bool {
    path.metadata().and_then(|metadata| metadata.modified()).is_ok_and(|modified| modified + CLOCK_SLACK >= since)
}
