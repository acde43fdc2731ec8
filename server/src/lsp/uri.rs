//! Converts between URIs and paths. Clients spell one file's URI in several ways, so the server identifies files by path.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tower_lsp_server::ls_types::Uri;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b'/').remove(b':');

/// A colon after a host would start a port.
const ESCAPED_IN_SHARE: &AsciiSet = &ESCAPED.add(b':');

/// What some clients leave as it is, though the path of a URI may not hold it.
const FORBIDDEN: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b'\\')
    .add(b']')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// A parameter rather than `cfg`, so that both are tested everywhere.
#[derive(Clone, Copy, PartialEq)]
enum Platform {
    Unix,
    Windows,
}

const HOST: Platform = if cfg!(windows) { Platform::Windows } else { Platform::Unix };

/// The normalised path of a `file:` URI. One with a query or a fragment names something other than the file.
pub fn to_path(uri: &Uri) -> Option<PathBuf> {
    path_text(uri, HOST).map(|text| hir::source::normalize(Path::new(&text)))
}

/// Whether the document is neither a file nor a new, unsaved one. It is most often an earlier revision in a diff.
pub fn is_copy(uri: &Uri) -> bool {
    to_path(uri).is_none() && !uri.scheme().as_str().eq_ignore_ascii_case("untitled")
}

/// The path in a URI of any scheme. A copy often has the path of its original.
pub fn apparent_path(uri: &Uri) -> PathBuf {
    hir::source::normalize(Path::new(&apparent_path_text(uri, HOST)))
}

pub fn from_path(path: &Path) -> Uri {
    uri_text(&path.to_string_lossy(), HOST).parse().expect("everything that a URI may not hold is escaped")
}

/// Escapes what keeps `text` from being a URI. A `%` that starts an escape stays.
pub fn add_missing_escapes(text: &mut String) {
    if text.parse::<Uri>().is_ok() {
        return;
    }
    let mut pieces = text.split('%');
    let mut escaped = utf8_percent_encode(pieces.next().unwrap_or_default(), FORBIDDEN).to_string();
    for piece in pieces {
        let is_escape = piece.as_bytes().first_chunk::<2>().is_some_and(|it| it.iter().all(u8::is_ascii_hexdigit));
        escaped.push_str(if is_escape { "%" } else { "%25" });
        escaped.extend(utf8_percent_encode(piece, FORBIDDEN));
    }
    *text = escaped;
}

fn path_text(uri: &Uri, platform: Platform) -> Option<String> {
    let is_file =
        uri.scheme().as_str().eq_ignore_ascii_case("file") && uri.query().is_none() && uri.fragment().is_none();
    is_file.then(|| apparent_path_text(uri, platform))
}

fn apparent_path_text(uri: &Uri, platform: Platform) -> String {
    let path = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    if platform == Platform::Unix {
        return path.into_owned();
    }
    let host = uri.authority().map(|authority| authority.host()).filter(|host| !matches!(*host, "" | "localhost"));
    let path = match (host, path.as_bytes()) {
        (Some(host), _) => format!("//{host}{path}"),
        (None, [b'/', drive, b':', ..]) => format!("{}{}", char::from(drive.to_ascii_uppercase()), &path[2..]),
        (None, _) => path.into_owned(),
    };
    path.replace('/', "\\")
}

fn uri_text(path: &str, platform: Platform) -> String {
    let path = match platform {
        Platform::Unix => path.to_owned(),
        Platform::Windows => path.replacen(r"\\?\UNC\", r"\\", 1).trim_start_matches(r"\\?\").replace('\\', "/"),
    };
    match path.strip_prefix("//").filter(|_| platform == Platform::Windows) {
        Some(share) => format!("file://{}", utf8_percent_encode(share, ESCAPED_IN_SHARE)),
        None => format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(platform: Platform, path: &str, spellings: &[&str]) {
        assert_eq!(uri_text(path, platform), spellings[0]);
        for spelling in spellings {
            assert_eq!(path_text(&spelling.parse().unwrap(), platform).as_deref(), Some(path));
        }
    }

    #[test]
    fn unix_paths() {
        check(Platform::Unix, "/a b/é+#.slang", &["file:///a%20b/%C3%A9%2B%23.slang", "file:/a%20b/%c3%a9+%23.slang"]);
    }

    #[test]
    fn windows_drives_have_one_spelling() {
        let spellings = ["file:///C:/a/b.hlsl", "file:///c%3A/a/b.hlsl", "file://localhost/c:/a%5Cb.hlsl"];
        check(Platform::Windows, r"C:\a\b.hlsl", &spellings);
        assert_eq!(uri_text(r"\\?\C:\a", Platform::Windows), "file:///C:/a");
    }

    #[test]
    fn windows_shares() {
        check(Platform::Windows, r"\\build\shaders\a.slang", &["file://build/shaders/a.slang"]);
    }

    #[test]
    fn missing_escapes_are_added_and_present_ones_kept() {
        let mut text = "file:///[é]%20 5%/a.slang".to_owned();
        add_missing_escapes(&mut text);
        assert_eq!(text, "file:///%5B%C3%A9%5D%20%205%25/a.slang");
    }

    #[test]
    fn other_schemes_have_no_path() {
        assert_eq!(to_path(&"untitled:Untitled-1".parse().unwrap()), None);
    }
}
