package wording

// NoNetwork is the advice when the laptop has no address that a phone can reach. A hotspot that gives out only IPv6
// addresses looks the same as no network.
const NoNetwork = "No phone can reach this address. Put this laptop on a Wi-Fi network. " +
	"If it is on a phone's hotspot already, try another phone's."

// ConnectingAdvice lists what keeps phones out of the room, the likeliest cause first. system is a runtime.GOOS.
func ConnectingAdvice(system string) []string {
	firewall := "Allow the game in this laptop's firewall."
	switch system {
	case "windows":
		// Windows asks only once, and remembers any answer but an administrator's yes as a block.
		firewall = "In Windows, open “Allow an app through firewall”, and tick Private and Public for the game."
	case "darwin":
		firewall = "The firewall may be asking behind the game. Cmd+F leaves the full screen."
	}
	return []string{
		"Use this laptop's Wi-Fi, with no VPN. On a guest network, try a hotspot.",
		firewall,
		"On Android, allow the browser “Nearby devices”. In Safari, go on past the warning.",
	}
}
