use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs};

/// The folders of a player's files. They need not exist yet.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// The folder that `ORAKSIL_HOME` names, or else the platform's usual ones, if the player has
    /// a home folder at all.
    pub fn find() -> Option<Self> {
        if let Some(folder) = std::env::var_os("ORAKSIL_HOME").filter(|folder| !folder.is_empty()) {
            return Some(Self::at(folder));
        }
        let name = AppStrategyArgs { app_name: "oraksil".to_owned(), ..AppStrategyArgs::default() };
        let usual = etcetera::app_strategy::choose_native_strategy(name).ok()?;
        Some(Self { config: usual.config_dir(), data: usual.data_dir() })
    }

    /// Every file under one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        Self { config: data.clone(), data }
    }

    /// Where `settings.toml` is.
    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Where records, replays and saves are.
    pub fn data_folder(&self) -> &Path {
        &self.data
    }
}
