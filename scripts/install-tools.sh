#!/bin/sh
# Installs the programs that the tests drive, where they are missing, and fails if it cannot.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

debian=""
has chromium || has chromium-browser || has google-chrome || debian="$debian chromium"
# The tests run much faster in this, but Ubuntu does not package it.
if grep -qsx ID=debian /etc/os-release; then
  has chromium-headless-shell || debian="$debian chromium-headless-shell"
fi
has firefox-esr || has firefox || debian="$debian firefox-esr"
has WebKitWebDriver || debian="$debian webkit2gtk-driver"
has Xvfb || debian="$debian xvfb"
has nginx || debian="$debian nginx-light"
has jq || debian="$debian jq"
has pdftotext || debian="$debian poppler-utils"
if [ -n "$debian" ]; then
  has apt-get || { echo "Install these, then try again:$debian" >&2; exit 1; }
  sudo=""
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq
  # shellcheck disable=SC2086
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $debian >/dev/null
fi

conda=""
has actionlint || conda="$conda actionlint"
has geckodriver || conda="$conda geckodriver"
has npm || conda="$conda nodejs"
if [ -n "$conda" ]; then
  manager=$(command -v micromamba || command -v mamba || command -v conda) ||
    { echo "Install micromamba, or these, then try again:$conda" >&2; exit 1; }
  action=create
  [ ! -d .tools/conda-meta ] || action=install
  # shellcheck disable=SC2086
  "$manager" $action --yes --quiet --prefix "$PWD/.tools" --override-channels -c conda-forge $conda
fi
