# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Fetches Debian's packages with an apt state of our own, so that the system's is not touched.

private_apt() {
  apt-get --config-file "$work/apt/apt.conf" "$@"
}

# Prints the distribution's own entries of the system's sources.
distribution_sources() {
  local codename
  # shellcheck source=/dev/null
  codename=$(source /etc/os-release && echo "${VERSION_CODENAME:-}")
  # shellcheck disable=SC2016 # apt expands these.
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' | sort -u |
    awk -v suites="^($codename|(old)*stable|testing|unstable|sid)(-updates|-security)?$" \
      '$2 ~ suites && $3 ~ /^(main|universe)$/ { print "deb " $0 }'
}

prepare_private_apt() {
  local state=$work/apt
  rm -rf "$state"
  mkdir -p "$state"/{lists/partial,cache/archives/partial,sources.list.d,downloads}
  distribution_sources >"$state/sources.list"
  [[ -s $state/sources.list ]] || die "none of apt's sources is for this distribution"
  # The system's hooks would act on the system's caches.
  cat >"$state/apt.conf" <<END
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
Dir::Etc::SourceList "$state/sources.list";
Dir::Etc::SourceParts "$state/sources.list.d";
Dir::State::Lists "$state/lists";
Dir::Cache "$state/cache";
Acquire::Languages "none";
Acquire::Retries "3";
END
  # Nothing is installed for another CPU.
  [[ $preset == native ]] || cat >>"$state/apt.conf" <<END
APT::Architecture "arm64";
#clear APT::Architectures;
APT::Architectures { "arm64"; };
Dir::State::status "/dev/null";
END
  private_apt update
}

# unpack_packages DIRECTORY PACKAGE...
unpack_packages() (
  local directory=$1 archive
  shift
  rm -rf "$directory"
  mkdir -p "$directory/usr/lib"
  ln -s usr/lib "$directory/lib"
  cd "$work/apt/downloads" || exit
  private_apt download "$@"
  for archive in *.deb; do
    dpkg-deb --fsys-tarfile "$archive" | tar --extract --keep-directory-symlink -C "$directory"
    rm "$archive"
  done
)

# Where missing libraries go. Foundation loads them from there, so they stay.
private_root() {
  echo "$prefix/lib/herald/debian"
}

private_library_directory() {
  echo "$(private_root)/usr/lib/$cpu-linux-gnu"
}

unpack_missing_libraries() {
  local root unpacked=$work/apt/unpacked packages link target
  root=$(private_root)
  prepare_private_apt
  # The C and C++ libraries come with the compiler, and the packages' programs are not needed.
  packages=$(private_apt install --simulate --no-install-recommends "${missing_libraries[@]}" |
    awk '$1 == "Inst" && $2 ~ /^(lib|zlib|nettle)/ { print $2 }' |
    grep -vE '^lib(c6|c-|crypt|gcc|stdc|nsl|tirpc)')
  # shellcheck disable=SC2086 # One word for each package.
  unpack_packages "$unpacked" $packages
  find "$unpacked" -name '*.pc' -type f -exec sed -i -E "s,(=|-I|-L)/usr,\1$root/usr,g" {} +
  # A development package's libfoo.so points into its run-time package, which may be the system's.
  while read -r link; do
    target=$(realpath --canonicalize-missing "$link")
    target=${target#"$unpacked"}
    [[ ! -e $unpacked$target ]] || target=$root$target
    ln -sfn "$target" "$link"
  done < <(find "$unpacked" -name '*.so' -type l)
  # The cross compiler's C library lacks iconv's modules. Under an emulator, GCONV_PATH names these.
  if [[ -n $emulator ]]; then
    unpack_packages "$work/apt/libc" libc6
    mv "$work/apt/libc/usr/lib/$cpu-linux-gnu/gconv" "$unpacked"
  fi
  # An installed Foundation may be using the files that are there.
  mkdir -p "$root"
  rsync --recursive --links --perms --delay-updates "$unpacked/" "$root"
  rm -rf "$work/apt"
}
