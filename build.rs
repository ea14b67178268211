//! Compresses the texts in `data/` for `util::embedded`. Whatever the bot reads of its own binary stays in memory.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const TEXTS: [&str; 3] = ["ftl", "json", "toml"];
const LEVEL: u8 = 6;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    // The macro that embeds these does not notice new files by itself.
    println!("cargo::rerun-if-changed=migrations");
    let target = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("data");
    if target.exists() {
        fs::remove_dir_all(&target)?;
    }
    compress(Path::new("data"), &target)
}

fn compress(folder: &Path, target: &Path) -> io::Result<()> {
    fs::create_dir_all(target)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, target) = (entry.path(), target.join(entry.file_name()));
        if path.is_dir() {
            compress(&path, &target)?;
        } else if TEXTS
            .iter()
            .any(|kind| path.extension().is_some_and(|own| own == *kind))
        {
            let text = fs::read_to_string(&path)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
            fs::write(
                target,
                miniz_oxide::deflate::compress_to_vec(text.as_bytes(), LEVEL),
            )?;
        }
    }
    Ok(())
}
