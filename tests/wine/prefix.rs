//! A Wine of a test's own.

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use oraksil_testkit::{Program, Tty};
use tempfile::TempDir;

fn given(name: &str) -> PathBuf {
    env::var_os(name).expect("`scripts/cross drive` runs these tests").into()
}

/// Dropping it ends all that runs in it.
pub(crate) struct Wine {
    prefix: TempDir,
    home: PathBuf,
}

impl Wine {
    /// Starts Wine as `command` would start any program, since it keeps to its first display. The
    /// program's files go to `home`, which is also its current folder.
    pub(crate) fn start(home: &Path, command: impl Fn(&str) -> Command) -> Self {
        let (wine, shared) =
            (Self { prefix: TempDir::new().unwrap(), home: home.into() }, given("WINEPREFIX"));
        for name in [".update-timestamp", "system.reg", "user.reg", "userdef.reg"] {
            fs::copy(shared.join(name), wine.prefix.path().join(name)).unwrap();
        }
        symlink(shared.join("drive_c"), wine.prefix.path().join("drive_c")).unwrap();
        let devices = wine.prefix.path().join("dosdevices");
        fs::create_dir(&devices).unwrap();
        symlink("../drive_c", devices.join("c:")).unwrap();
        symlink("/", devices.join("z:")).unwrap();
        // Booting is slow, and must not count against a test's patience.
        for (program, arguments) in [("wineserver", "--persistent=300"), ("wine", "cmd /c exit")] {
            let mut boot = command(program);
            boot.args(arguments.split(' ')).envs(wine.variables());
            let boot = boot.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            assert!(boot.status().expect("Wine is installed").success(), "{program} {arguments}");
        }
        wine
    }

    fn variables(&self) -> [(&str, OsString); 4] {
        [
            ("WINEPREFIX", self.prefix.path().into()),
            ("WINEDEBUG", "-all".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("ORAKSIL_HOME", format!("Z:{}", self.home.display()).into()),
        ]
    }

    /// Makes a command for `wine` one for the Windows build.
    pub(crate) fn oraksil(&self, mut wine: Command, arguments: &str) -> Command {
        wine.arg(given("ORAKSIL_EXE")).args(arguments.split(' '));
        wine.envs(self.variables()).current_dir(&self.home).stdin(Stdio::null());
        wine
    }

    /// The Windows build on a pty. Its keys come through Wine's console, but its frames go round
    /// that, which does not understand them.
    pub(crate) fn in_a_terminal(&self, arguments: &str) -> Tty {
        let script = format!(
            "set -o pipefail; trap : INT; cd \"$1\"; wine \"$2\" {arguments} | (trap '' INT; cat)"
        );
        let shell = Program::new("bash").args(["-c", &script, "bash"]);
        let shell = shell.args([&self.home, &given("ORAKSIL_EXE")]).env("TTY_COMPATIBLE", "1");
        let variables = self.variables();
        let tty = variables.iter().fold(shell, |shell, (name, it)| shell.env(name, it)).start();
        // That is at the program's first read, after its first frame. An earlier key is echoed.
        tty.wait_until("Wine to take the terminal", |_| tty.is_raw());
        tty
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for order in ["--kill", "--wait"] {
            _ = Command::new("wineserver").arg(order).envs(self.variables()).status();
        }
    }
}
