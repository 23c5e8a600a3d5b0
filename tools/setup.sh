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

# Installs the conda environment of a file in a folder, once.
create_environment() {
    local conda file=$1 prefix=$2
    cmp -s "$file" "$prefix/installed.yml" && return
    conda=$(type -P micromamba mamba "${MAMBA_EXE-}" conda "${CONDA_EXE-}" | head -n 1) || true
    if [[ -z $conda ]]; then
        echo "Found none of micromamba, mamba and conda to install $file with." >&2
        return 1
    fi
    echo "Installing $file from conda-forge into $prefix"
    rm -rf "$prefix"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
        "$conda" env create --quiet --prefix "$prefix" --file "$file" && cp "$file" "$prefix/installed.yml"
}

# Points the build at a compiler and libraries from conda-forge.
use_conda() {
    local prefix=$PWD/build/environment
    create_environment tools/environment.yml "$prefix" || return 1
    export PATH=$prefix/bin:$PATH CMAKE_PREFIX_PATH=$prefix CXX=$prefix/bin/g++ CUDAHOSTCXX=$prefix/bin/g++
}

install_with_apt() {
    local packages
    mapfile -t packages <tools/packages.txt
    # A build folder stays with the libraries that it began with.
    [[ ! -e build/environment/installed.yml ]] && command -v apt-get >/dev/null && install_packages "${packages[@]}"
}

# Installs the libraries and builds into $BUILD, or build/. Arguments go to CMake.
build_project() {
    if ! install_with_apt && ! use_conda; then
        echo "Could not install with apt, nor with conda, mamba or micromamba. Trying what is here;" \
            "tools/environment.yml lists what is needed." >&2
    fi
    cmake -S . -B "${BUILD:-build}" -G 'Unix Makefiles' "$@"
    cmake --build "${BUILD:-build}" --parallel "$(nproc)"
}
