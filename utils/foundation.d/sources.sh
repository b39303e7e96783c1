# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Gets the archives of Debian 13's source packages that sources.sha256 lists.

# download FILE CHECKSUM: every release of Debian shares one pool, so the system's mirror has it.
download() {
  local package=${1%%_*} mirror
  mirror=$(distribution_sources | awk '$3 !~ /-/ { print $2; exit }')
  [[ -n $mirror ]] || die "none of apt's sources is a mirror of Debian; use --sources=FOLDER"
  /usr/lib/apt/apt-helper -o Acquire::Retries=3 download-file \
    "${mirror%/}/pool/main/${package:0:1}/$package/$1" "$archives/$1" "SHA256:$2" ||
    die "could not download $1; with no network, put it in a folder and use --sources=FOLDER"
}

has_checksum() {
  [[ -f $1 ]] && sha256sum --check --status <<<"$2  $1"
}

# pinned PREFIX: prints the checksums and names of the archives whose names start so.
pinned() {
  grep "  $1" "$recipe/sources.sha256"
}

# fetch_archives PREFIX
fetch_archives() {
  local checksum file
  mkdir -p "$archives"
  while read -r checksum file; do
    if has_checksum "$archives/$file" "$checksum"; then
      continue
    elif [[ -n $local_sources ]]; then
      [[ -f $local_sources/$file ]] || die "$local_sources lacks $file"
      has_checksum "$local_sources/$file" "$checksum" ||
        die "$local_sources/$file is not Debian's file, whose SHA-256 is $checksum"
      cp "$local_sources/$file" "$archives"
    else
      download "$file" "$checksum"
    fi
  done < <(pinned "$1")
}

fetch_sources() {
  fetch_archives gnustep
}

# Debian has libdispatch only as one folder of Swift's source, and the rest stays packed.
fetch_dispatch() {
  local file
  fetch_archives swiftlang
  file=$(pinned swiftlang | awk '{ print $2 }')
  rm -rf "$work/libdispatch"
  mkdir "$work/libdispatch"
  tar --extract --no-same-owner --strip-components=2 --file "$archives/$file" \
    --directory "$work/libdispatch" --wildcards 'swiftlang-*/swift-corelibs-libdispatch'
}

# unpack_source PACKAGE: leaves a fresh copy in the work folder, and goes there.
unpack_source() {
  local file
  file=$(grep -o "$1_.*" "$recipe/sources.sha256")
  rm -rf "${work:?}/$1"
  mkdir "$work/$1"
  cd "$work/$1" || exit
  tar --extract --no-same-owner --strip-components=1 --file "$archives/$file"
}
