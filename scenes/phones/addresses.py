"""Where on the home network the phones' server listens."""

import errno
import os
import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from game.errors import BadInput

# The same port is used each time where possible, since a browser keeps a phone's secret by address and port.
_USUAL_PORTS = range(9090, 9100)
# Virtual machines, containers and VPNs have addresses too, but phones are seldom on their networks.
_VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "tun",
    "utun",
    "wg",
    "tailscale",
)

_NO_NETWORK = "This computer is not on a network. Connect it to the same Wi-Fi as the phones, and try again."


class Address(NamedTuple):
    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> "Address":
        """From HOST:PORT, as `--listen` takes it."""
        try:
            parts = urlsplit(f"//{text.strip()}")
            if parts.hostname and parts.port is not None and not parts.path:
                return cls(parts.hostname, parts.port)
        except ValueError:
            pass
        raise BadInput(f"--listen must be like 192.168.1.20:9090, with a port up to 65535, not {text!r}")

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Listener(NamedTuple):
    socket: socket.socket
    address: Address  # the one to give to phones
    host_headers: frozenset[str]  # all that a browser may call this server


def own_addresses() -> list[str]:
    """The IPv4 addresses at which a phone might reach this computer, likeliest first. Nothing is sent."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(sign in adapter.nice_name.lower() for sign in _VIRTUAL_ADAPTERS)
        for each in adapter.ips:
            if (
                isinstance(each.ip, str)
                and not (ip := ip_address(each.ip)).is_loopback
                and not ip.is_link_local
            ):
                found.append((virtual, not ip.is_private, not each.ip.startswith("192.168."), each.ip))
    return list(dict.fromkeys(host for *_, host in sorted(found)))


def listen_at_home(host: str | None = None) -> Listener:
    """Listen on one of this computer's addresses, at the first of the usual ports that is free."""
    host = host or next(iter(own_addresses()), None)
    if host is None:
        raise BadInput(_NO_NETWORK)
    for port in _USUAL_PORTS:
        try:
            return _listen(Address(host, port))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise _cannot_listen(Address(host, port), error) from error
    raise BadInput(
        f"Ports {_USUAL_PORTS[0]} to {_USUAL_PORTS[-1]} are all in use. Close any other copies of Ninefold, "
        "or start it with --phones --listen HOST:PORT."
    )


def listen(address: Address) -> Listener:
    """Listen just where the player has asked. Port 0 means any that is free."""
    try:
        return _listen(address)
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(address, error) from error


def _listen(address: Address) -> Listener:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    listening = socket.create_server(address, family=family)
    bound, port = listening.getsockname()[:2]
    hosts = [address.host, bound]
    if ip_address(bound).is_unspecified:
        hosts = [*own_addresses(), "127.0.0.1", "localhost"]
    elif ip_address(bound).is_loopback:
        hosts.append("localhost")
    headers = {str(Address(host, port)) for host in hosts}
    headers |= {header.removesuffix(":80") for header in headers}  # a browser leaves out the default port
    return Listener(listening, Address(hosts[0], port), frozenset(headers))


def _cannot_listen(address: Address, error: Exception) -> BadInput:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        cure = "that port is in use. Close the program that has it, or give --listen another port"
    elif number == errno.EACCES:
        cure = "this user may not open that port. Give --listen a port above 1023"
    elif number is None or number < 0 or number == errno.EADDRNOTAVAIL:
        cure = "that is not an address of this computer. Leave out --listen, and Ninefold finds one"
    else:
        cure = f"{os.strerror(number)}. Check that this computer is on the network"
    return BadInput(f"Phones cannot be served at {address}: {cure}.")
