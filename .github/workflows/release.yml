# Attaches the site and the command to a GitHub release, so that using Eight needs no Rust.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

concurrency:
  group: release-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # The size budget is close, so the site is built by the compiler that it was measured with.
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      # Only root can install WebKit. The script knows its package's name on each Ubuntu.
      - run: sudo env "PATH=$PATH" sh scripts/tools.sh webkit
      # This builds dist/ once, so what is packaged is what was tested.
      - run: make test-all package
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: |
            target/packages/eight-site-*.zip
            target/packages/eight.html
          if-no-files-found: error

  command:
    strategy:
      matrix:
        include:
          # A program that is linked with musl runs on any Linux, however old its C library is.
          - { system: linux-x64, runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { system: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-x64, runner: macos-latest, target: x86_64-apple-darwin }
          - { system: windows-x64, runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      SYSTEM: ${{ matrix.system }}
      TARGET: ${{ matrix.target }}
      # Otherwise the Windows program would need the Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95.0 --profile minimal --target "$TARGET" --no-self-update && rustup default 1.95.0
      - run: cargo install --locked --path . --target "$TARGET" --root target/installed
      # The Intel program is built on an Arm machine, which may not be able to run it.
      - name: Solve a board
        if: matrix.system != 'macos-x64'
        run: test "$(target/installed/bin/eight --board 23415x768)" = ullddrurdllurdruldr
      - name: Gather the licences of Eight and of everything that is linked into it
        run: |
          mkdir -p target/download/licences
          cp LICENSE-MIT LICENSE-APACHE target/download/
          cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" target/download/licences/rust.html
          cargo vendor --quiet --locked --versioned-dirs target/vendor
          cargo tree --locked --target "$TARGET" --edges normal,no-proc-macro --prefix none |
            tail -n +2 | cut -d ' ' -f 1,2 | sort -u | while read -r name version; do
              crate=$name-${version#v}
              mkdir "target/download/licences/$crate"
              find "target/vendor/$crate" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
                -exec cp -R {} "target/download/licences/$crate/" \;
              if [ -z "$(ls "target/download/licences/$crate")" ]; then
                echo "::error::$crate has no licence file to ship."
                exit 1
              fi
            done
      - name: Add the licence of musl
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq musl
          cp /usr/share/doc/musl/copyright target/download/licences/musl.txt
      - name: Make the archive
        run: |
          folder=eight-${GITHUB_REF_NAME#v}-$SYSTEM
          cd target
          cp installed/bin/* download/
          mv download "$folder"
          mkdir archives
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$folder.zip" "$folder"
          else
            tar -czf "archives/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: command-${{ matrix.system }}
          path: target/archives/*
          if-no-files-found: error

  # Only this job may write to the repository, and it runs none of the project's code.
  release:
    needs: [site, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      # The release exists already if the tag was made on GitHub's Releases page.
      - name: Attach the files to the tag's release
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" files/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" files/* --verify-tag --title "Eight ${GITHUB_REF_NAME#v}" \
              --notes "CHANGELOG.md says what has changed, and docs/hosting.md says which file to download."
          fi
