package phones

import (
	"net"
	"net/netip"
	"slices"
	"testing"
)

// madeUp returns a running adapter. One with no hardware address is a tunnel.
func madeUp(name, hardware string, addresses ...string) adapter {
	a := adapter{Interface: net.Interface{Name: name, Flags: net.FlagUp | net.FlagRunning}}
	a.HardwareAddr, _ = net.ParseMAC(hardware)
	for _, address := range addresses {
		a.addresses = append(a.addresses, netip.MustParseAddr(address))
	}
	return a
}

func TestTheRoomsOwnNetworkComesFirst(t *testing.T) {
	const card = "3c:22:fb:01:02:03"
	loopback := madeUp("lo", "", "127.0.0.1", "::1")
	unplugged := madeUp("eth0", card, "192.168.0.9")
	unplugged.Flags = net.FlagUp
	for name, c := range map[string]struct {
		adapters []adapter
		want     []string
	}{
		"Linux with containers and a VPN": {
			[]adapter{
				loopback, madeUp("docker0", card, "172.17.0.1"), madeUp("virbr0", card, "192.168.122.1"),
				madeUp("tailscale0", "", "100.101.102.103"), madeUp("wlp3s0", card, "fe80::1", "10.0.0.7"),
			},
			[]string{"10.0.0.7", "192.168.122.1", "172.17.0.1", "100.101.102.103"},
		},
		"Windows with virtual machines": {
			[]adapter{
				madeUp("Ethernet 2", "0a:00:27:00:00:05", "192.168.56.1"), madeUp("vEthernet (WSL)", card, "172.29.0.1"),
				madeUp("Ethernet", card, "169.254.3.4"), madeUp("Wi-Fi", card, "192.168.1.20"),
			},
			[]string{"192.168.1.20", "169.254.3.4", "192.168.56.1", "172.29.0.1"},
		},
		"a Mac on a phone's hotspot, with a dock and a VPN": {
			[]adapter{madeUp("utun4", "", "10.8.0.2"), madeUp("en7", card, "192.168.4.2"), madeUp("en0", card, "172.20.10.2")},
			[]string{"172.20.10.2", "192.168.4.2", "10.8.0.2"},
		},
		"a campus with public addresses": {
			[]adapter{madeUp("ProtonVPN", card, "10.2.0.2"), madeUp("WLAN", card, "198.51.100.7")},
			[]string{"198.51.100.7", "10.2.0.2"},
		},
		"a Mac on an IPv6-only hotspot": {
			[]adapter{loopback, madeUp("en0", card, "2001:db8::2", "192.0.0.2")},
			[]string{"127.0.0.1"},
		},
		"the same with a cable to a campus": {
			[]adapter{madeUp("en0", card, "192.0.0.2"), madeUp("en7", card, "198.51.100.7")},
			[]string{"198.51.100.7"},
		},
		"no network": {[]adapter{loopback, unplugged}, []string{"127.0.0.1"}},
	} {
		if got := rankWays(c.adapters); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
