//! Standard output, written a whole message at a time by a thread of its own.
//!
//! tokio's would hand each message over twice, because the standard library holds back what follows the last line break.

use std::io::{self, Write};
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::AsyncWrite;

/// Never makes its writer wait.
pub struct Output(Sender<Vec<u8>>);

/// Hangs up once the [`Output`] is dropped and all that it took is written.
pub struct Written(Receiver<()>);

pub fn start() -> io::Result<(Output, Written)> {
    let ((output, messages), (done, written)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
    let mut stdout = unbuffered_stdout()?;
    std::thread::Builder::new().name("output".to_owned()).spawn(move || {
        let _done = done;
        messages.iter().try_for_each(|message| stdout.write_all(&message))
    })?;
    Ok((Output(output), Written(written)))
}

fn unbuffered_stdout() -> io::Result<std::fs::File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(Into::into)
}

impl Written {
    /// A client that has stopped reading must not keep the server alive, hence the limit.
    pub fn wait(self, limit: Duration) {
        self.0.recv_timeout(limit).ok();
    }
}

impl AsyncWrite for Output {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Poll::Ready(self.0.send(bytes.to_vec()).map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
