//! A server's address, or a link to a game on it, as a person pastes it.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use battleship_session::room::Token;
use battleship_text::{Message, msg};
use hyper::Uri;
use hyper::http::uri::Authority;
use percent_encoding::percent_decode_str;

#[derive(Clone, Debug)]
pub struct Link {
    pub site: Site,
    pub game: Option<String>,
    /// From a player's own link.
    pub token: Option<Token>,
}

#[derive(Clone)]
pub struct Site {
    /// Its scheme and its host, with the port if that was given.
    pub origin: Uri,
    /// `NAME:PASSWORD`, for a proxy that asks.
    pub credentials: Option<Vec<u8>>,
}

impl FromStr for Link {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        // A link that ends a sentence often takes the full stop with it.
        let text = text.trim().trim_start_matches('<');
        let text = text.trim_end_matches(['/', '.', ',', ';', '!', ')', '>']);
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (credentials, rest) = split_credentials(rest)?;
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| unreadable())?;
        let origin = origin(scheme, &uri, credentials.is_some()).ok_or_else(unreadable)?;
        // `Uri` drops this part.
        let fragment = rest.split_once('#').map_or("", |(_, fragment)| fragment);
        Ok(Self {
            site: Site { origin, credentials },
            game: game(uri.path(), fragment)?,
            token: fragment.strip_prefix("seat=").map(Token::from),
        })
    }
}

fn unreadable() -> Message {
    msg!("terminal-link-unreadable")
}

/// They are taken off first, since `Uri` refuses many characters that a password may have.
fn split_credentials(text: &str) -> Result<(Option<Vec<u8>>, &str), Message> {
    let (authority, path) = text.split_at(text.find(['/', '?', '#']).unwrap_or(text.len()));
    // Otherwise a part of the password would be taken for the host.
    if path.contains('@') && !path.starts_with("/g/") {
        return Err(msg!("terminal-link-password-unescaped"));
    }
    Ok(match authority.rfind('@') {
        Some(at) => (Some(percent_decode_str(&text[..at]).collect()), &text[at + 1..]),
        None => (None, text),
    })
}

fn origin(scheme: &str, address: &Uri, has_password: bool) -> Option<Uri> {
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "http" => "http",
        // Every game sends a token, so plain HTTP is guessed only where nothing leaves this
        // machine. That is `serve` itself, which takes no password.
        "" if is_loopback(address) && !has_password => "http",
        "https" | "" => "https",
        _ => return None,
    };
    let authority = address.authority().filter(|_| !bare_host(address).is_empty())?;
    let is_port_sound = authority.host() == authority.as_str() || authority.port_u16().is_some();
    format!("{scheme}://{authority}").to_ascii_lowercase().parse().ok().filter(|_| is_port_sound)
}

fn game(path: &str, fragment: &str) -> Result<Option<String>, Message> {
    let is_id = |id: &str| {
        id.len() <= 64 && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        [] if fragment.starts_with("rules=") => Err(msg!("terminal-link-holds-rules")),
        [] => Ok(None),
        ["g", id] if id.starts_with("here-") => Err(msg!("terminal-link-kept-in-browser")),
        ["g", id] if is_id(id) => Ok(Some(id.into())),
        ["w", _] => Err(msg!("terminal-link-for-watching")),
        _ => Err(unreadable()),
    }
}

impl Site {
    pub fn scheme(&self) -> &str {
        self.origin.scheme_str().unwrap_or_default()
    }

    pub fn authority(&self) -> &str {
        self.origin.authority().map_or("", Authority::as_str)
    }

    pub fn is_loopback(&self) -> bool {
        is_loopback(&self.origin)
    }

    /// Whether its address means nothing on the internet.
    pub fn is_on_local_network(&self) -> bool {
        let host = bare_host(&self.origin);
        match host.parse() {
            Ok(IpAddr::V4(ip)) => ip.is_private() || ip.is_link_local(),
            Ok(IpAddr::V6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
            Err(_) => host.rsplit('.').next() == Some("local"),
        }
    }
}

/// With no brackets round an IPv6 address.
pub fn bare_host(address: &Uri) -> &str {
    address.host().unwrap_or_default().trim_matches(['[', ']'])
}

fn is_loopback(address: &Uri) -> bool {
    let host = bare_host(address);
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// Its origin, which holds no password.
impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.scheme(), self.authority())
    }
}

impl fmt::Debug for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Site({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_it_is_pasted() {
        for (text, origin, game) in [
            ("HTTPS://Games.example/g/0a1b/", "https://games.example", Some("0a1b")),
            (" <http://[::1]:81/g/0a1b?from=me@chat>.", "http://[::1]:81", Some("0a1b")),
            ("http://class:secret@192.168.1.20/g/7", "http://192.168.1.20", Some("7")),
            ("games.example", "https://games.example", None),
            ("class:p[a\"ss wörd@games.example:8443", "https://games.example:8443", None),
        ] {
            let Link { site, game: id, .. } = text.parse().unwrap();
            assert_eq!((&*site.to_string(), id.as_deref()), (origin, game));
        }
        for wrong in ["", "ftp://a", "http://a:99999", "http://a/g/..%2F", "http://a/w/1", "a b"] {
            assert!(wrong.parse::<Link>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn plain_http_is_guessed_only_for_this_machine_and_never_for_a_password() {
        for (text, scheme) in [
            ("LocalHost:8080", "http"),
            ("127.0.0.1:8080/g/7", "http"),
            ("class:secret@localhost:8443", "https"),
            ("class:secret@games.example:8443", "https"),
            ("games.example:8443/g/7#seat=abc", "https"),
            ("192.168.1.20:8080", "https"),
        ] {
            assert_eq!(text.parse::<Link>().unwrap().site.scheme(), scheme, "{text}");
        }
    }

    #[test]
    fn no_part_of_a_password_is_taken_for_the_host() {
        for text in ["class:12#34@games.example", "class:p@ss?word@games.example", "a:1/@b"] {
            assert!(
                text.parse::<Link>().unwrap_err().to_string().contains("in a password"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_password_and_a_seat_are_taken_and_never_shown() {
        let link: Link = "https://class:p%40ss@games.example/g/7#seat=abc".parse().unwrap();
        assert_eq!(link.site.credentials.as_deref(), Some(&b"class:p@ss"[..]));
        assert_eq!(link.token.as_ref().map(Token::reveal), Some("abc"));
        assert!(!["class", "abc"].iter().any(|secret| format!("{link:?}").contains(secret)));
    }
}
