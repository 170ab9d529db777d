//! A server's address, or a link to a game on it, as a person pastes it.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use battleship_session::room::Token;
use hyper::Uri;
use percent_encoding::percent_decode_str;

#[derive(Clone, Debug)]
pub struct Link {
    pub site: Site,
    pub game: Option<String>,
    /// From a private link.
    pub token: Option<Token>,
}

#[derive(Clone)]
pub struct Site {
    pub is_tls: bool,
    /// With its port, if that was given.
    pub authority: String,
    pub host: String,
    pub port: u16,
    /// `NAME:PASSWORD`, for a proxy that asks.
    pub credentials: Option<Vec<u8>>,
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str =
            "give a game's link, or a server's address like https://games.example.org";
        // A link that ends a sentence often takes the full stop with it.
        let text = text
            .trim()
            .trim_start_matches('<')
            .trim_end_matches(['/', '.', ',', ';', '!', ')', '>']);
        let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| FORM)?;
        let authority = uri.authority().ok_or(FORM)?.as_str();
        let (credentials, authority) =
            authority.rsplit_once('@').map_or((None, authority), |(it, rest)| (Some(it), rest));
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']).to_ascii_lowercase();
        let has_port = authority.rsplit(']').next().is_some_and(|end| end.contains(':'));
        if host.is_empty() || has_port && uri.port_u16().is_none() {
            return Err(FORM);
        }
        let is_tls = match scheme.to_ascii_lowercase().as_str() {
            "https" => true,
            "http" => false,
            // `serve` itself speaks plain HTTP, and is reached by a number or at a port.
            "" => {
                !(host == "localhost"
                    || host.parse::<IpAddr>().is_ok()
                    || uri.port_u16().is_some_and(|port| port != 443))
            }
            _ => return Err(FORM),
        };
        let game = match uri.path().split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..]
        {
            [] if fragment.starts_with("rules=") => {
                return Err(
                    "that link holds house rules; save them as a file, and give that to --rules",
                );
            }
            [] => None,
            ["g", id] if id.starts_with("here-") => {
                return Err("that game is kept in the browser where it was begun");
            }
            ["g", id]
                if id.len() <= 64
                    && id.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-') =>
            {
                Some(id.to_owned())
            }
            ["w", _] => return Err("that link is for watching, so open it in a browser"),
            _ => return Err(FORM),
        };
        let site = Site {
            is_tls,
            authority: authority.to_ascii_lowercase(),
            host,
            port: uri.port_u16().unwrap_or(if is_tls { 443 } else { 80 }),
            credentials: credentials.map(|text| percent_decode_str(text).collect()),
        };
        Ok(Self { site, game, token: fragment.strip_prefix("seat=").map(Token::from) })
    }
}

/// Its origin, which holds no password.
impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_tls { "https" } else { "http" }, self.authority)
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
        for (text, origin, port, game) in [
            ("HTTPS://Games.example/g/0a1b/", "https://games.example", 443, Some("0a1b")),
            (" <http://[::1]:81/g/0a1b?from=chat>.", "http://[::1]:81", 81, Some("0a1b")),
            ("games.example", "https://games.example", 443, None),
            ("localhost:8080", "http://localhost:8080", 8080, None),
            ("192.168.1.20/g/7", "http://192.168.1.20", 80, Some("7")),
        ] {
            let Link { site, game: id, .. } = text.parse().unwrap();
            assert_eq!((&*site.to_string(), site.port, id.as_deref()), (origin, port, game));
        }
        for wrong in ["", "ftp://a", "http://a:99999", "http://a/g/..%2F", "http://a/w/1", "a b"] {
            assert!(wrong.parse::<Link>().is_err(), "{wrong}");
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
