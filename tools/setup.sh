# shellcheck shell=bash
# What tools/quickstart, tools/check and tools/lint share. Sourcing it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

is_installed() {
    # Any version of Boost will do, and Debian's versions cannot be installed side by side.
    local pattern=${1/libboost-filesystem-dev/libboost-filesystem*-dev}
    [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}\n' "$pattern" 2>/dev/null) == *ii* ]]
}

install_packages() {
    local package missing=() sudo=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing ${missing[*]}"
    "${sudo[@]}" apt-get update -qq &&
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs the libraries and builds into build/. Arguments go to CMake.
build_project() {
    local packages
    mapfile -t packages <tools/packages.txt
    if ! command -v apt-get >/dev/null || ! install_packages "${packages[@]}"; then
        echo "Could not install with apt. Trying what is here; tools/packages.txt lists what is needed." >&2
    fi
    cmake -S . -B build -G 'Unix Makefiles' "$@"
    cmake --build build --parallel "$(nproc)"
}
