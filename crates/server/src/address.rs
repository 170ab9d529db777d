//! Where the server can be reached, whose requests it takes, and who sent them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};

use crate::limits::Client;
use crate::rejection::Rejection;

/// The origin at which a reverse proxy offers the server, written as a browser writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProxyUrl(String);

impl FromStr for ProxyUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "give a scheme and a host with no path, like https://games.example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| FORM)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("https") => ("https", ":443"),
            Some("http") => ("http", ":80"),
            _ => return Err(FORM),
        };
        let host = uri.authority().map_or("", Authority::as_str);
        if host.is_empty() || host.contains('@') || uri.path() != "/" || uri.query().is_some() {
            return Err(FORM);
        }
        Ok(Self(format!("{scheme}://{}", host.strip_suffix(usual_port).unwrap_or(host))))
    }
}

/// The server's addresses.
#[derive(Debug)]
pub struct Site {
    bound: SocketAddr,
    /// Where other devices on the network find it.
    network: Option<SocketAddr>,
    proxy: Option<ProxyUrl>,
}

impl Site {
    pub fn new(bound: SocketAddr, proxy: Option<ProxyUrl>) -> Self {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let working = interfaces.iter().filter(|interface| interface.is_oper_up());
        let network = network_address(bound, working.map(if_addrs::Interface::ip));
        Self { bound, network, proxy }
    }

    pub fn is_behind_proxy(&self) -> bool {
        self.proxy.is_some()
    }

    /// Whether only this machine can open a link.
    pub fn is_local_only(&self) -> bool {
        self.proxy.is_none() && self.bound.ip().is_loopback()
    }

    /// What the server prints when it starts.
    pub fn greeting(&self) -> String {
        let here = match self.bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            chosen => chosen,
        };
        let port = self.bound.port();
        let others = match (&self.proxy, self.network) {
            (Some(ProxyUrl(origin)), _) => format!("Play through the proxy, at {origin}/"),
            (None, Some(network)) => format!("On your network, play at http://{network}/"),
            (None, None) if self.is_local_only() => {
                format!("Only this machine can reach it. For others, add --listen 0.0.0.0:{port}")
            }
            (None, None) => "This machine has no address on a network.".into(),
        };
        let here = SocketAddr::new(here, port);
        format!("Battleship is at http://{here}/\n{others}\nPress Ctrl-C to stop.")
    }

    /// The origin to put in a link for a friend of whoever sent `headers`.
    pub fn origin_for_links(&self, headers: &HeaderMap) -> String {
        match (&self.proxy, self.network, host(headers)) {
            (Some(ProxyUrl(origin)), ..) => origin.clone(),
            (None, Some(network), Some(host)) if is_this_machine(&host) => {
                format!("http://{network}")
            }
            (None, _, Some(host)) => format!("http://{host}"),
            (None, network, None) => format!("http://{}", network.unwrap_or(self.bound)),
        }
    }

    /// Refuses what another site's page sends. A program that sends no origin is let through,
    /// since it can borrow nobody's access.
    pub fn check_origin(&self, headers: &HeaderMap) -> Result<(), Rejection> {
        let host = host(headers).ok_or(Rejection::ForeignOrigin)?;
        // A site can point its own name at loopback, and would then match its own origin.
        if self.is_local_only() && !is_this_machine(&host) {
            return Err(Rejection::ForeignOrigin);
        }
        let own = match &self.proxy {
            Some(ProxyUrl(origin)) => origin,
            None => &format!("http://{host}"),
        };
        // A browser sends no origin for an image, but still says whose page asked for it.
        let is_own = headers.get(header::ORIGIN).is_none_or(|origin| origin == own)
            && headers.get("sec-fetch-site").is_none_or(|site| site != "cross-site");
        is_own.then_some(()).ok_or(Rejection::ForeignOrigin)
    }

    /// Who sent a request that came from `peer`.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        // A proxy appends the address that it saw. Any before it are the client's own word.
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            list.rsplit(',').next()?.trim().parse().ok()
        };
        Client::from(self.is_behind_proxy().then(forwarded).flatten().unwrap_or(peer))
    }
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.to_str().ok()?.parse().ok()
}

fn is_this_machine(authority: &Authority) -> bool {
    let host = authority.host().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}

/// Of this machine's `interfaces`, the one that a phone at home most likely reaches.
fn network_address(
    bound: SocketAddr,
    interfaces: impl Iterator<Item = IpAddr>,
) -> Option<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return (!bound.ip().is_loopback()).then_some(bound);
    }
    let usable = interfaces.filter(|ip| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => bound.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    // Home routers hand out 192.168 or 10 addresses, while 172.16 is mostly containers'.
    let likeliest = usable.min_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets().starts_with(&[10]) => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    });
    likeliest.map(|ip| SocketAddr::new(ip, bound.port()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(bound: &str, proxy: Option<&str>) -> Site {
        let bound = bound.parse().unwrap();
        let interfaces = ["127.0.0.1", "169.254.3.3", "172.17.0.1", "fe80::1", "192.168.1.20"];
        let network = network_address(bound, interfaces.iter().map(|ip| ip.parse().unwrap()));
        Site { bound, network, proxy: proxy.map(|url| url.parse().unwrap()) }
    }

    fn headers(pairs: &[(&str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn the_greeting_gives_the_link_for_the_network() {
        let greeting = site("0.0.0.0:8080", None).greeting();
        assert!(greeting.contains("is at http://127.0.0.1:8080/"), "{greeting}");
        assert!(greeting.contains("network, play at http://192.168.1.20:8080/"), "{greeting}");
        assert!(site("10.0.0.7:80", None).greeting().contains("play at http://10.0.0.7:80/"));
        assert!(site("127.0.0.1:9", None).greeting().contains("--listen 0.0.0.0:9"));
    }

    #[test]
    fn a_link_made_on_this_machine_works_on_another() {
        let from = |host| site("0.0.0.0:80", None).origin_for_links(&headers(&[("host", host)]));
        assert_eq!(from("localhost"), "http://192.168.1.20:80");
        assert_eq!(from("den.local"), "http://den.local");
    }

    #[test]
    fn on_a_network_the_origin_must_match_the_host() {
        let check = |origin| {
            let sent = headers(&[("host", "den.local"), ("origin", origin)]);
            site("0.0.0.0:80", None).check_origin(&sent)
        };
        assert!(check("http://den.local").is_ok());
        assert!(check("http://den.local:81").is_err());
        assert!(check("null").is_err());
        let image = headers(&[("host", "den.local"), ("sec-fetch-site", "cross-site")]);
        assert!(site("0.0.0.0:80", None).check_origin(&image).is_err());
    }

    #[test]
    fn only_a_proxy_is_believed_about_who_sent_a_request() {
        let sent = headers(&[("x-forwarded-for", "192.0.2.1, 192.0.2.2")]);
        let peer = IpAddr::from(Ipv4Addr::LOCALHOST);
        let client = |proxy| site("127.0.0.1:80", proxy).client(peer, &sent).to_string();
        assert_eq!(client(None), "127.0.0.1");
        assert_eq!(client(Some("https://games.example")), "192.0.2.2");
    }

    #[test]
    fn a_proxy_url_becomes_an_origin() {
        assert_eq!(
            "HTTPS://Games.example:443/".parse(),
            Ok(ProxyUrl("https://games.example".into()))
        );
        for wrong in ["games.example", "ftp://games.example", "https://games.example/play", ""] {
            assert!(wrong.parse::<ProxyUrl>().is_err(), "{wrong}");
        }
    }
}
