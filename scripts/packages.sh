# shellcheck shell=sh
# Installs system packages, with whichever package manager there is. Other scripts source this.

have() { command -v "$1" >/dev/null 2>&1; }

package_manager() {
	case "$(uname -s)" in
	MINGW* | MSYS*) have pacman && echo msys2 ;;
	Darwin) have brew && echo brew ;;
	*) for manager in apt-get dnf pacman brew; do have "$manager" && echo "$manager" && break; done ;;
	esac || true
}

say_and_run() {
	echo "+ $*" >&2
	"$@" >&2
}

as_root() {
	if [ "$(id -u)" = 0 ]; then
		say_and_run "$@"
	elif have sudo; then
		say_and_run sudo "$@"
	else
		echo "There is no sudo here. Run this as root, then try again: $*" >&2
		return 1
	fi
}

# install_packages NAME...
install_packages() {
	case "$(package_manager)" in
	apt-get)
		# One unreachable source fails the update, and the packages may well come from another.
		as_root apt-get update -qq || true
		as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
		;;
	dnf) as_root dnf install -y "$@" ;;
	pacman) as_root pacman -S --needed --noconfirm "$@" ;;
	msys2) say_and_run pacman -S --needed --noconfirm "$@" ;;
	brew) say_and_run brew install "$@" ;;
	esac
}
