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
    if ((EUID != 0)); then
        # Asking sudo for a user who may not use it gets them reported to the administrator.
        [[ " $(id -Gn) " =~ \ (sudo|admin|wheel)\  ]] || return 1
        sudo=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${sudo[@]}" apt-get update -qq &&
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Makes tools/environment.yml in build/environment, once, and points the build at it.
use_conda() {
    local conda prefix=$PWD/build/environment
    if ! cmp -s tools/environment.yml "$prefix/installed.yml"; then
        conda=$(type -P micromamba mamba "${MAMBA_EXE-}" conda "${CONDA_EXE-}" | head -n 1) || true
        [[ -n $conda ]] || return 1
        echo "Installing the compiler and libraries from conda-forge into build/environment"
        rm -rf "$prefix"
        CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
            "$conda" env create --quiet --prefix "$prefix" --file tools/environment.yml || return 1
        cp tools/environment.yml "$prefix/installed.yml"
    fi
    export PATH=$prefix/bin:$PATH CMAKE_PREFIX_PATH=$prefix CXX=$prefix/bin/g++ CUDAHOSTCXX=$prefix/bin/g++
}

install_with_apt() {
    local packages
    mapfile -t packages <tools/packages.txt
    # A build folder stays with the libraries that it began with.
    [[ ! -e build/environment/installed.yml ]] && command -v apt-get >/dev/null && install_packages "${packages[@]}"
}

# Installs the libraries and builds into build/. Arguments go to CMake.
build_project() {
    if ! install_with_apt && ! use_conda; then
        echo "Could not install with apt, nor with conda, mamba or micromamba. Trying what is here;" \
            "tools/environment.yml lists what is needed." >&2
    fi
    cmake -S . -B build -G 'Unix Makefiles' "$@"
    cmake --build build --parallel "$(nproc)"
}
