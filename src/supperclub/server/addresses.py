"""The addresses at which friends on the same network can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|lx[cd]|cni|podman|bridge|awdl|llw)"
    r"|virtual|vmware|hyper-v|vpn|wsl|tailscale|wireguard|loopback|bluetooth",
    re.IGNORECASE,
)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_urls(host: str, port: int) -> tuple[str, ...]:
    if host in EVERYWHERE:
        return tuple(url_of(address, port) for address in ranked(ifaddr.get_adapters()))
    return () if host in ("localhost", "::1") or host.startswith("127.") else (url_of(host, port),)


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """IPv4 addresses, with a physical adapter's on a home network first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(each.ip))
        for adapter in adapters
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
