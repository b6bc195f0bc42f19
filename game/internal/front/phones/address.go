package phones

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An adapter is one of the laptop's network interfaces, with its addresses.
type adapter struct {
	net.Interface
	addresses []netip.Addr
}

// laptopAdapters lists what the system has now. An adapter that cannot be asked is no way in, so it is left out.
func laptopAdapters() []adapter {
	interfaces, _ := net.Interfaces()
	adapters := make([]adapter, len(interfaces))
	for i, each := range interfaces {
		adapters[i].Interface = each
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters[i].addresses = append(adapters[i].addresses, prefix.Addr())
			}
		}
	}
	return adapters
}

// rankWays returns the IPv4 addresses, with the one that the room's phones most likely share first. A laptop on no
// network has only its loopback address.
func rankWays(adapters []adapter) []string {
	type candidate struct {
		host string
		rank []int
	}
	var candidates []candidate
	for _, a := range adapters {
		if a.Flags&net.FlagRunning == 0 {
			continue
		}
		for _, address := range a.addresses {
			if reachable(address) {
				candidates = append(candidates, candidate{address.String(), a.rank(address)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return slices.Compare(a.rank, b.rank) })
	var ways []string
	for _, c := range candidates {
		ways = append(ways, c.host)
	}
	if len(ways) == 0 {
		return []string{"127.0.0.1"}
	}
	return ways
}

var (
	homeRouters = netip.MustParsePrefix("192.168.0.0/16")
	// On an IPv6-only network, such as some phones' hotspots, a laptop gives itself an IPv4 address from this range
	// (464XLAT, RFC 7335). The address never leaves the laptop.
	internalOnly = netip.MustParsePrefix("192.0.0.0/24")
)

// reachable reports whether another device could connect to the server at this address.
func reachable(address netip.Addr) bool {
	return address.Is4() && !address.IsLoopback() && !internalOnly.Contains(address)
}

// rank lists what counts against an address, the gravest first.
func (a adapter) rank(address netip.Addr) []int {
	faults := []bool{
		a.virtual(),
		address.IsLinkLocalUnicast(), // no router answered
		!address.IsPrivate(),
		!a.named("wl", "wi-fi", "wifi") && a.Name != "en0",
		!homeRouters.Contains(address),
	}
	rank := make([]int, len(faults))
	for i, fault := range faults {
		if fault {
			rank[i] = 1
		}
	}
	return rank
}

// virtual reports whether the adapter leads to a VPN, a container or a virtual machine.
func (a adapter) virtual() bool {
	// Windows calls these adapters "Ethernet 2", but VirtualBox, VMware, Hyper-V and TAP have their own hardware prefixes.
	madeUp := slices.ContainsFunc([]string{"0a:00:27", "00:50:56", "00:15:5d", "00:ff:"}, func(prefix string) bool {
		return strings.HasPrefix(a.HardwareAddr.String(), prefix)
	})
	tunnel := a.Flags&net.FlagPointToPoint != 0 || len(a.HardwareAddr) == 0
	return cmp.Or(madeUp, tunnel, strings.Contains(strings.ToLower(a.Name), "vpn"), a.named(
		"docker", "br-", "bridge", "veth", "virbr", "lxc", "lxd", "cni", "podman", "vmnet", "vmware", "vbox", "virtualbox",
		"tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier", "feth", "ham",
	))
}

func (a adapter) named(prefixes ...string) bool {
	name := strings.ToLower(a.Name)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
