//! The local server: pages from memory and answers for the widgets, to this computer only.

mod api;
mod pages;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, X_CONTENT_TYPE_OPTIONS};
use axum::http::uri::Authority;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::Site;

/// A loopback port that is ready to serve the book.
pub struct Server {
    listener: TcpListener,
}

impl Server {
    pub const USUAL_PORT: u16 = 3141;

    /// Takes `port`, or any free port if that one is busy.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => TcpListener::bind((Ipv4Addr::LOCALHOST, 0)),
            result => result,
        }?;
        Ok(Self { listener })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until the process ends. Each connection is a task, so a slow one holds up no other.
    pub fn serve(self, site: Site) -> io::Result<()> {
        let routes = Router::new()
            .route("/api/{problem}", post(api::run))
            .fallback(get(pages::page))
            .layer(middleware::from_fn(guard))
            .with_state(Arc::new(site));

        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await })
    }
}

/// Turns away requests addressed to another name. A web site can point its own name at 127.0.0.1,
/// and the Host header is then the only thing that gives it away.
async fn guard(request: Request, next: Next) -> Response {
    if !is_addressed_to_loopback(&request) {
        let message = "this server answers only to the names 127.0.0.1 and localhost";
        return (StatusCode::FORBIDDEN, message).into_response();
    }
    let headers = [
        // mdBook's pages have inline scripts and icons. Nothing may come from the network.
        (CONTENT_SECURITY_POLICY, "default-src 'self' 'unsafe-inline' data:"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

/// Any port will do, so that the book can be read through a forwarded one.
fn is_addressed_to_loopback(request: &Request) -> bool {
    let host = request.headers().get(HOST);
    host.and_then(|host| Authority::try_from(host.as_bytes()).ok())
        .filter(|authority| !authority.as_str().contains('@'))
        .is_some_and(|authority| {
            let names = ["127.0.0.1", "localhost", "[::1]"];
            names.iter().any(|name| authority.host().eq_ignore_ascii_case(name))
        })
}
