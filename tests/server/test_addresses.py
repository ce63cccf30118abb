from ifaddr import IP, Adapter

from supperclub.server.addresses import lan_urls, ranked


def adapter(name, *addresses):
    return Adapter(name, name, [IP(address, 24, name) for address in addresses])


def test_a_physical_adapter_comes_before_virtual_ones_and_loopback_is_left_out():
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        adapter("eth1", "169.254.3.3"),
        adapter("wlp3s0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    assert ranked(adapters) == ["192.168.1.20", "172.17.0.1", "172.20.0.1"]


def test_a_server_on_loopback_offers_no_lan_address():
    assert lan_urls("127.0.0.1", 8000) == ()
    assert lan_urls("192.168.1.20", 8000) == ("http://192.168.1.20:8000",)
