//! The whole site as one page, which a browser may open from the disk.
//!
//! Such a page may fetch no file, not even one beside it. So each becomes a `data:` address, and
//! being Base64 none can hold anything that would end its element.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::page::{escaped, replace_between};
use super::player::{FONTS, LICENCES, LOADED, Player};
use crate::cli::status::Failure;

/// It lets nothing be asked of any host.
const POLICY: &str = "default-src data:; script-src data: 'wasm-unsafe-eval'";

pub fn page(player: &Player, mut page: String) -> Result<String, Failure> {
    let lack = |part| player.refuse(format_args!("its index.html has no {part}"));
    replace_between(&mut page, "content=\"default-src", "\"", "").ok_or_else(|| lack("policy"))?;
    page = page.replacen("content=\"default-src", &format!("content=\"{POLICY}"), 1);
    // Only a site can be put on a home screen.
    for link in ["<link rel=\"manifest\"", "<link rel=\"apple-touch-icon\""] {
        replace_between(&mut page, link, ">", "");
        page = page.replacen(&format!("{link}>"), "", 1);
    }
    for path in player
        .files
        .keys()
        .filter(|it| it.starts_with(&player.build))
    {
        for attribute in ["href", "src"] {
            let link = format!("{attribute}=\"{path}\"");
            if page.contains(&link) {
                page = page.replace(&link, &format!("{attribute}=\"{}\"", address(player, path)));
            }
        }
    }
    let loaded = LOADED.map(|name| (name, format!("{}{name}", player.build)));
    let mut held = String::new();
    for (name, path) in loaded
        .into_iter()
        .chain(FONTS.map(|it| (it, it.to_owned())))
    {
        let address = address(player, &path);
        held += &format!("<script type=\"text/plain\" data-file=\"{name}\">{address}</script>\n");
    }
    for name in LICENCES {
        let text = escaped(&String::from_utf8_lossy(&player.files[name]));
        held += &format!("<pre hidden title=\"{name}\">\n{text}</pre>\n");
    }
    page.insert_str(page.rfind("</body>").ok_or_else(|| lack("body"))?, &held);
    Ok(page)
}

/// The file at `path` as an address. A style sheet takes its pictures with it.
fn address(player: &Player, path: &str) -> String {
    let extension = path.rsplit('.').next().unwrap_or_default();
    let kind = match extension {
        "css" => "text/css;charset=utf-8",
        "js" => "text/javascript;charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let encoded = match extension {
        "css" => STANDARD.encode(with_pictures(player, &player.files[path])),
        _ => STANDARD.encode(&player.files[path]),
    };
    format!("data:{kind};base64,{encoded}")
}

fn with_pictures(player: &Player, style: &[u8]) -> String {
    let mut style = String::from_utf8_lossy(style).into_owned();
    for path in player.files.keys().filter(|path| path.ends_with(".svg")) {
        let name = path.trim_start_matches(&player.build);
        style = style.replace(
            &format!("\"{name}\""),
            &format!("\"{}\"", address(player, path)),
        );
    }
    style
}
