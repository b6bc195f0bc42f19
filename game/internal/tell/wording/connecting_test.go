package wording

import (
	"strings"
	"testing"
)

func TestAdviceOnConnectingFitsTheLaptopsSystem(t *testing.T) {
	for system, own := range map[string][]string{
		"windows": {"Allow an app through firewall", "Private and Public"},
		"darwin":  {"firewall", "Cmd+F"},
		"linux":   {"firewall"},
	} {
		advice := strings.Join(ConnectingAdvice(system), " ")
		for _, want := range append(own, "VPN", "guest network", "hotspot", "Nearby devices", "Safari") {
			if !strings.Contains(advice, want) {
				t.Errorf("%s: no %q in %q", system, want, advice)
			}
		}
		if strings.Contains(advice, "F11") || system != "windows" && strings.Contains(advice, "Windows") {
			t.Errorf("%s gets another system's advice: %q", system, advice)
		}
	}
}
