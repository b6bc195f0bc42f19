package identity_test

import (
	"testing"

	"supersimbros/game/internal/rules/identity"
)

func TestANameMustShowSomething(t *testing.T) {
	for _, typed := range []string{
		"\u3164", "\u2800", "\u115f\u1160", "\uffa0 \uffa0", "\u0301", "\u0301\u0308 \u20dd", "\ufe0f", "\u034f", "\u200b",
		"\u3164\u200d\u3164", "\U000e0041", "\u17b4",
	} {
		if name, err := identity.ParseName(typed); err == nil {
			t.Errorf("%+q gives the name %+q", typed, name)
		}
	}
	for typed, want := range map[string]identity.Name{
		"": "", " \t": "", "Ana\u3164": "Ana", "\u2800 A\u034fna": "Ana", "🦈": "🦈", "❤\ufe0f": "❤\ufe0f", "?": "?", "민준": "민준",
		"علی\u200cرضا": "علی\u200cرضا",
	} {
		if name, err := identity.ParseName(typed); name != want || err != nil {
			t.Errorf("%+q gives %+q, %v", typed, name, err)
		}
	}
}

func TestNamesOfOnePerson(t *testing.T) {
	for names, want := range map[[2]identity.Name]bool{
		{" ana ", "ANA"}: true, {"José", "JOSE\u0301"}: true, {"Ana", "A\u200dna"}: true, {"Ana", "Ana\ufe0f"}: true,
		{"Ana", "An\u3164a \u2800"}: true, {"\u3164", "\u3164"}: true,
		{"José", "Jose"}: false, {"", ""}: false, {"\u3164", "\u2800"}: false,
	} {
		if names[0].Is(names[1]) != want {
			t.Errorf("%+q: want %v", names, want)
		}
	}
}

func TestNearNames(t *testing.T) {
	for names, want := range map[[2]identity.Name]bool{
		{"\u0410na", "Ana"}: true, {"\u0430n\u0430", "Ana"}: true, {"\u0412en", "ben"}: true, {"\u0422\u041e\u041c", "Tom"}: true,
		{"Eli", "EIi"}: true, {"Bob", "B0b"}: true, {"Tom", "Torn"}: true, {"𝐀𝐧𝐚", "Ana"}: true,
		{"Anna", "Ana"}: true, {"Martin", "Martín"}: true, {"Zoë", "Zoe"}: true, {"Ben", "Benjamin"}: true, {"Sarha", "Sarah"}: true,
		{"Ben", "Ken"}: false, {"Ana", "Ada"}: false, {"Tim", "Tom"}: false, {"Jo", "Mo"}: false,
		{"🦈", "🦖"}: false, {"Оля", "Юля"}: false, {"", ""}: false,
	} {
		if identity.NearNames(names[0], names[1]) != want || identity.NearNames(names[1], names[0]) != want {
			t.Errorf("%+q: want %v", names, want)
		}
	}
}
