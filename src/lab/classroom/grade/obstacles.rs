//! Why a sandbox cannot be built, and what cures it. No cure is to go without one of its guards.

use std::path::Path;

use crate::lab::host::{Package, System};

const BUBBLEWRAP: Package =
    Package { linux: ["bubblewrap"; 3], mac: None, page: "https://github.com/containers/bubblewrap" };

const WAY_OUT: &str = "To run the programs with your own rights instead, add --trust.";

const TOO_OLD: &str = "\
This bubblewrap is older than 0.8, as Ubuntu 22.04's is. It can neither limit the scratch folder nor keep a program
from making namespaces, so it is not used. Put a later one first on PATH, such as conda-forge's:

    micromamba create --prefix ~/bubblewrap --channel conda-forge bubblewrap
    export PATH=~/bubblewrap/bin:$PATH";

const APPARMOR: &str = "\
AppArmor does this on Ubuntu 24.04 and later: it denies user namespaces to a program that has no profile. To give
bubblewrap one, save these lines as /etc/apparmor.d/bwrap, and run `sudo systemctl reload apparmor`:

    abi <abi/4.0>,
    profile bwrap \"{bwrap}\" flags=(unconfined) {
      userns,
    }";

const NO_NAMESPACES: &str = "\
This system does not let you make user namespaces. In a container, that is the container's rule. Elsewhere, one of
these turns them on:

    sudo sysctl kernel.unprivileged_userns_clone=1
    sudo sysctl user.max_user_namespaces=10000";

/// What bubblewrap says, and the cause.
const CAUSES: [(&[&str], &str); 3] = [
    (&["Unknown option"], TOO_OLD),
    (&["setting up uid map: Permission denied", "RTM_NEWADDR", "RTM_NEWLINK"], APPARMOR),
    (&["new namespace", "namespace failed"], NO_NAMESPACES),
];

pub fn missing() -> String {
    let advice = match System::here() {
        System::Windows => "On Windows, grade inside WSL 2.".to_owned(),
        System::Mac => "On macOS, grade inside a Linux virtual machine.".to_owned(),
        linux => linux.how_to_get(&BUBBLEWRAP),
    };
    format!(
        "other people's programs are run in a sandbox, which needs Linux and bubblewrap, and `bwrap` is not on PATH.\n\
         {advice}\n{WAY_OUT}"
    )
}

pub fn explain(complaint: &str, bubblewrap: &Path) -> String {
    let known = CAUSES.into_iter().find(|(marks, _)| marks.iter().any(|mark| complaint.contains(mark)));
    let cause = known.map_or("It must be version 0.8 or later, and be allowed to make user namespaces.", |it| it.1);
    let real_path = bubblewrap.canonicalize().unwrap_or_else(|_| bubblewrap.to_owned());
    let cause = cause.replace("{bwrap}", &real_path.to_string_lossy());
    format!("bubblewrap cannot build a sandbox here: {complaint}\n\n{cause}\n\n{WAY_OUT}")
}
