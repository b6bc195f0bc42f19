package sitetest

import (
	"errors"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/parse"
)

// Receipt returns that of a contest on 17 December 2026, in which Ana threw. It is the same every time. Each pick is
// written as "Ana=Heat". If there is a change, it alters the terms before they are pledged.
func Receipt(t testing.TB, mode contest.Mode, change func(*draw.Terms), picks ...string) draw.Receipt {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var parsed []house.Pick
	for _, text := range picks {
		pick, err := parse.Argument(text)
		must(err)
		parsed = append(parsed, pick)
	}
	films, err := house.Merge(parsed)
	must(err)
	c, err := contest.New(t.Context(), films, contest.Options{Mode: mode}, 0)
	must(err)
	terms := draw.Terms{Night: 20261217, Attempt: 1, Films: films, Setup: c.Setup}
	if change != nil {
		change(&terms)
	}
	d, nonce := draw.New(terms, draw.Secret(strings.Repeat("5", 64))), draw.Nonce(strings.Repeat("a", 32))
	must(d.Throw("Ana", draw.Commit(d.Pledge(), nonce)))
	d.Close()
	revealErr := d.Reveal("Ana", nonce)
	receipt, err := d.Receipt()
	must(errors.Join(revealErr, err))
	return receipt
}
